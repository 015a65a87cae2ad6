import { FACES, sum } from '../dice/distribution';
import type { PerSide } from '../side';
import type { Field, Settings, SettingValue } from '../sports/settings';
import type { Sport } from '../sports/sport';

/** All the handicaps that a sport's fields allow, and how far apart two of them are. */

function valuesOf(field: Field): SettingValue[] {
  switch (field.kind) {
    case 'faces':
      return Array.from({ length: 2 ** FACES.length }, (_, bits) =>
        FACES.filter((face) => bits & (1 << (face - 1))).join(''),
      );
    case 'flag':
      return [false, true];
    case 'number':
      return Array.from({ length: field.most - field.least + 1 }, (_, step) => field.least + step);
    case 'choice':
      return field.options.map(({ value }) => value);
  }
}

/** `base` with every combination of values in the given fields. */
export function variations(base: Settings, fields: readonly Field[]): Settings[] {
  return fields.reduce(
    (all, field) =>
      all.flatMap((settings) =>
        valuesOf(field).map((next) => ({ ...settings, [field.key]: next })),
      ),
    [base],
  );
}

export type Dial = Field & { readonly kind: 'number' };

const SHORTEST_DIAL = 20;

/**
 * The long number field of a sport that has one, such as a head start of 0 to 99. More of it never
 * hurts a side, and giving it to both sides only cancels out.
 */
export function dialOf(sport: Sport): Dial | undefined {
  return sport.handicap.fields.find(
    (field): field is Dial => field.kind === 'number' && field.most - field.least >= SHORTEST_DIAL,
  );
}

/**
 * How much there is to remember at the table: 1 for each setting changed and each face added or
 * dropped, and 1 more for new faces that do not run up from 1.
 */
export function effortOf(sport: Sport, from: PerSide<Settings>, to: PerSide<Settings>): number {
  return sum(
    sport.handicap.fields.map(
      (field) =>
        fieldEffort(field, from.home[field.key], to.home[field.key]) +
        fieldEffort(field, from.visitor[field.key], to.visitor[field.key]),
    ),
  );
}

function fieldEffort(field: Field, from?: SettingValue, to?: SettingValue): number {
  if (from === to) return 0;
  if (field.kind !== 'faces') return 1;
  const [before, after] = [String(from), String(to)];
  const toggled = FACES.filter((face) => before.includes(`${face}`) !== after.includes(`${face}`));
  return toggled.length + (FACES.join('').startsWith(after) ? 0 : 1);
}
