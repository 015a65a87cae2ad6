import { z } from 'zod';
import { LIMITS } from './limits';
import { ok, refuse, type Result } from './result';

/** Control characters, and invisible marks that could hide or reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export function tidyName(text: string): string {
  return text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNPRINTABLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

/** Tidies the name of a team, tournament or preset. `taken` holds the `nameKey`s in use. */
export function parseName(
  text: string,
  what: string,
  taken: { has(key: string): boolean } = new Set(),
): Result<string> {
  const name = tidyName(text);
  if (name === '') return refuse(`The ${what} needs a name.`);
  const length = [...name].length;
  if (length > LIMITS.nameLength) {
    return refuse(`This name has ${length} characters; the most is ${LIMITS.nameLength}.`);
  }
  if (taken.has(name.toLowerCase())) return refuse(`There is already a ${what} called “${name}”.`);
  return ok(name);
}

/** `name`, or "name 2", "name 3"… if it is taken, cut to fit the limit. */
export function freeName(name: string, taken: { has(key: string): boolean }): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${copy}`;
    const stem = [...name].slice(0, LIMITS.nameLength - suffix.length).join('');
    const candidate = stem.trimEnd() + suffix;
    if (!taken.has(nameKey(candidate))) return candidate;
  }
}

export const nameSchema = z
  .string()
  .min(1)
  .refine(
    (name) => name.length <= LIMITS.nameLength || [...name].length <= LIMITS.nameLength,
    `A name has at most ${LIMITS.nameLength} characters.`,
  );
