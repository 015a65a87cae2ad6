import { sum } from '../base/arrays';
import type { PerSide } from '../base/side';
import { FACES } from '../dice/distribution';
import type { SettingField, Settings, SettingValue } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';

/** All the handicaps that a sport's fields allow, and how far apart two of them are. */

function valuesOf(field: SettingField): SettingValue[] {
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
export function variations(base: Settings, fields: readonly SettingField[]): Settings[] {
  return fields.reduce(
    (all, field) =>
      all.flatMap((settings) =>
        valuesOf(field).map((next) => ({ ...settings, [field.key]: next })),
      ),
    [base],
  );
}

const MOST_TRIED = 64;

/**
 * The handicaps worth trying for one side: every combination where those are few, or else one
 * field at a time, at values that lie closer together near the least.
 */
export function triedVariations(
  sport: Sport,
  base: Settings,
  fields: readonly SettingField[],
): Settings[] {
  const combinations = fields.reduce((all, field) => all * valuesOf(field).length, 1);
  const each = Math.floor(MOST_TRIED / fields.length) - 1;
  function spaced(all: readonly Settings[]): Settings[] {
    const places = Array.from({ length: each + 1 }, (_, step) =>
      Math.max(step, Math.round((all.length - 1) * (step / each) ** 2)),
    );
    return all.filter((_, place) => places.includes(place));
  }
  const tried =
    combinations <= MOST_TRIED
      ? variations(base, fields)
      : [base, ...fields.flatMap((field) => spaced(variations(base, [field])))];
  return tried.filter((handicap) => !sport.handicap.check?.(handicap));
}

/** The fields of whole steps. */
export function coarseFieldsOf(sport: Sport): SettingField[] {
  return sport.handicap.fields.filter(({ fine }) => !fine);
}

/** The fields of steps between those. Each has many values, and is searched alone. */
export function fineFieldsOf(sport: Sport): SettingField[] {
  return sport.handicap.fields.filter(({ fine }) => fine);
}

export type WideField = SettingField & { readonly kind: 'number' };

const LEAST_WIDE_RANGE = 20;

/**
 * The last number field with a wide range, such as a head start of 0 to 99, if there is one. More
 * of it never hurts a side, so it can be searched by halving, and only one side needs any.
 */
export function wideFieldOf(sport: Sport): WideField | undefined {
  return coarseFieldsOf(sport).findLast(
    (field): field is WideField =>
      field.kind === 'number' && field.most - field.least >= LEAST_WIDE_RANGE,
  );
}

/**
 * How complicated a change of handicaps is for the players: 1 for each setting changed and each
 * face added or dropped, and 1 more for new faces that do not run up from 1.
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

function fieldEffort(field: SettingField, from?: SettingValue, to?: SettingValue): number {
  if (from === to) return 0;
  if (field.kind !== 'faces') return 1;
  const [before, after] = [String(from), String(to)];
  const toggled = FACES.filter((face) => before.includes(`${face}`) !== after.includes(`${face}`));
  return toggled.length + (FACES.join('').startsWith(after) ? 0 : 1);
}

export function usesHouseRule(sport: Sport, { home, visitor }: PerSide<Settings>): boolean {
  const { defaults, fields } = sport.handicap;
  return fields.some(
    ({ key, houseRule }) =>
      houseRule && (home[key] !== defaults[key] || visitor[key] !== defaults[key]),
  );
}
