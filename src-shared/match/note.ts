import { z } from 'zod';

/** The most characters in a match's note. */
export const NOTE_LENGTH = 1000;

/** Control characters, and invisible marks that could reorder the text around a note. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export const noteSchema = z
  .string()
  .min(1)
  .refine(
    (note) => [...note].length <= NOTE_LENGTH,
    `A note has at most ${NOTE_LENGTH} characters.`,
  );

/** What was typed, with plain line ends and nothing unprintable. It may still be too long. */
export function tidyNote(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(UNPRINTABLE, '')
    .trim();
}

/** A match with as much of `text` as a note holds, or with no note if the text is blank. */
export function withNote<T extends { readonly note?: string }>(match: T, text: string): T {
  const note = [...tidyNote(text)].slice(0, NOTE_LENGTH).join('').trimEnd();
  const noted: { note?: string } = { ...match, note };
  if (note === '') delete noted.note;
  return noted as T;
}

/** The lines of a note that say anything. */
export function paragraphsOf(note = ''): string[] {
  return tidyNote(note)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
