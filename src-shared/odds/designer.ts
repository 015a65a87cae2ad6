import { sum } from '../base/arrays';
import { other, perSide, SIDES, withSide, type PerSide, type Side } from '../base/side';
import { rungOf, strengthLadder, type Rung } from '../handicap/ladder';
import { finelyTuned } from '../handicap/strengthen';
import {
  coarseFieldsOf,
  effortOf,
  triedVariations,
  wideFieldOf,
  type WideField,
} from '../handicap/variations';
import { matchupChance, matchupChances, type Matchup } from '../match/terms';
import type { SettingField, Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';

export interface Design extends Rung {
  /** How far its `chance` is from the target, either way. */
  readonly miss: number;
  /** The changes from where the sides started, as `effortOf` counts them. */
  readonly effort: number;
  /** The keys of the settings that it changes. */
  readonly changed: readonly string[];
  /** Whether it gives a side a head start, or more of one. */
  readonly addsHeadStart: boolean;
}

/** Misses that differ by less than this count as equal: the difference is rounding error. */
export const SAME_MISS = 1e-12;

/** Fine settings are tried on top of this many changes to the others, or fewer. */
const MOST_BEFORE_FINE = 1;

type ChanceFor = (handicaps: PerSide<Settings>) => number;

/**
 * Searches for the handicaps that bring Home's chance closest to `target`, starting from those of
 * the matchup. Returns the closest design for each effort and each set of settings changed.
 */
export function searchDesigns(
  sport: Sport,
  matchup: Matchup,
  target: number,
  report?: (progress: number) => void,
): Design[] {
  const { fields } = sport.handicap;
  const from = matchup.handicaps;
  const chanceFor: ChanceFor = (handicaps) => matchupChance(sport, { ...matchup, handicaps });
  const best = new Map<string, Design>();

  function consider(handicaps: PerSide<Settings>): void {
    const rung = rungOf(handicaps, matchupChances(sport, { ...matchup, handicaps }));
    const miss = Math.abs(rung.chance - target);
    const effort = effortOf(sport, from, handicaps);
    const changed = fields
      .map(({ key }) => key)
      .filter((key) => SIDES.some((side) => handicaps[side][key] !== from[side][key]));
    const addsHeadStart = fields.some(
      ({ key, headStart }) =>
        headStart && SIDES.some((side) => Number(handicaps[side][key]) > Number(from[side][key])),
    );
    const kind = `${effort} ${changed.join()} ${addsHeadStart}`;
    const rival = best.get(kind);
    if (rival && Math.abs(miss - rival.miss) <= SAME_MISS) {
      if (distance(fields, from, handicaps) >= distance(fields, from, rival.handicaps)) return;
    } else if (rival && miss > rival.miss) {
      return;
    }
    best.set(kind, { ...rung, miss, effort, changed, addsHeadStart });
  }

  const wideField = wideFieldOf(sport);
  const others = coarseFieldsOf(sport).filter((field) => field !== wideField);
  const choices = perSide((side) => triedVariations(sport, from[side], others));
  for (const [index, home] of choices.home.entries()) {
    for (const visitor of choices.visitor) {
      const pair = { home, visitor };
      consider(pair);
      if (wideField) closestValues(wideField, pair, target, chanceFor).forEach(consider);
      if (effortOf(sport, from, pair) > MOST_BEFORE_FINE) continue;
      for (const side of SIDES) {
        const tuned = finelyTuned(sport, { ...matchup, handicaps: pair }, side, target);
        for (const { handicaps } of tuned) consider(handicaps);
      }
    }
    report?.((index + 1) / choices.home.length);
  }
  const steps = strengthLadder(sport, matchup.rules, matchup.styles);
  for (const { handicaps } of steps.around(target)) consider(handicaps);
  return [...best.values()];
}

/** How far the numbers have moved, which settles a tie between two designs. */
function distance(
  fields: readonly SettingField[],
  from: PerSide<Settings>,
  to: PerSide<Settings>,
): number {
  const numbers = fields.filter(({ kind }) => kind === 'number');
  return sum(
    numbers.flatMap(({ key }) =>
      SIDES.map((side) => Math.abs(Number(to[side][key]) - Number(from[side][key]))),
    ),
  );
}

/**
 * For each side, the values of the wide number field that come closest to the target. The other
 * side's value is either kept or set to its least.
 */
function closestValues(
  wideField: WideField,
  pair: PerSide<Settings>,
  target: number,
  chanceFor: ChanceFor,
): PerSide<Settings>[] {
  const withValue = (base: PerSide<Settings>, side: Side, value: number): PerSide<Settings> =>
    withSide(base, side, { ...base[side], [wideField.key]: value });

  return SIDES.flatMap((side) => {
    const rival = other(side);
    const bases = [pair];
    if (pair[rival][wideField.key] !== wideField.least)
      bases.push(withValue(pair, rival, wideField.least));
    return bases.flatMap((base) => {
      const reaches = (value: number): boolean => {
        const chance = chanceFor(withValue(base, side, value));
        return side === 'home' ? chance >= target : chance <= target;
      };
      return crossing(wideField, reaches).map((value) => withValue(base, side, value));
    });
  });
}

/** The first value that reaches the target and the one before it, found by binary search. */
function crossing({ least, most }: WideField, reaches: (value: number) => boolean): number[] {
  if (reaches(least)) return [least];
  let [short, enough] = [least, most];
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    if (reaches(middle)) enough = middle;
    else short = middle;
  }
  return [short, enough];
}
