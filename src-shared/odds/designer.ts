import { sum } from '../dice/distribution';
import { dialOf, effortOf, variations, type Dial } from '../handicap/space';
import { meetingChance, type Meeting } from '../match/terms';
import { other, perSide, SIDES, withSide, type PerSide, type Side } from '../side';
import type { Field, Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';

export interface Design {
  readonly handicaps: PerSide<Settings>;
  /** Home's. */
  readonly chance: number;
  /** How far that is from the target, either way. */
  readonly miss: number;
  /** The changes from where the sides started, as `effortOf` counts them. */
  readonly effort: number;
  /** The keys of the settings that it changes. */
  readonly changed: readonly string[];
}

/** Misses that differ by less than this are the same miss, rounded differently. */
export const SAME_MISS = 1e-12;

type Judge = (handicaps: PerSide<Settings>) => number;

/**
 * Searches every pair of handicaps for Home's chance of `target`, starting from those in the
 * meeting. Returns the closest design for each effort and each set of settings changed.
 */
export function searchDesigns(
  sport: Sport,
  meeting: Meeting,
  target: number,
  report?: (progress: number) => void,
): Design[] {
  const { fields } = sport.handicap;
  const from = meeting.handicaps;
  const judge: Judge = (handicaps) => meetingChance(sport, { ...meeting, handicaps });
  const best = new Map<string, Design>();

  function consider(handicaps: PerSide<Settings>): void {
    const chance = judge(handicaps);
    const miss = Math.abs(chance - target);
    const effort = effortOf(sport, from, handicaps);
    const changed = fields
      .map(({ key }) => key)
      .filter((key) => SIDES.some((side) => handicaps[side][key] !== from[side][key]));
    const kind = `${effort} ${changed.join()}`;
    const rival = best.get(kind);
    if (rival && Math.abs(miss - rival.miss) <= SAME_MISS) {
      if (distance(fields, from, handicaps) >= distance(fields, from, rival.handicaps)) return;
    } else if (rival && miss > rival.miss) {
      return;
    }
    best.set(kind, { handicaps, chance, miss, effort, changed });
  }

  const dial = dialOf(sport);
  const others = fields.filter((field) => field !== dial);
  const choices = perSide((side) => variations(from[side], others));
  for (const [index, home] of choices.home.entries()) {
    for (const visitor of choices.visitor) {
      const pair = { home, visitor };
      consider(pair);
      if (dial) dialled(dial, pair, target, judge).forEach(consider);
    }
    report?.((index + 1) / choices.home.length);
  }
  return [...best.values()];
}

/** How far the numbers have moved, which settles a tie between two designs. */
function distance(
  fields: readonly Field[],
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

/** Each side's best turns of the dial, with the other side's left alone or taken away. */
function dialled(
  dial: Dial,
  pair: PerSide<Settings>,
  target: number,
  judge: Judge,
): PerSide<Settings>[] {
  const turned = (base: PerSide<Settings>, side: Side, value: number): PerSide<Settings> =>
    withSide(base, side, { ...base[side], [dial.key]: value });

  return SIDES.flatMap((side) => {
    const rival = other(side);
    const bases = [pair];
    if (pair[rival][dial.key] !== dial.least) bases.push(turned(pair, rival, dial.least));
    return bases.flatMap((base) => {
      const reaches = (value: number): boolean => {
        const chance = judge(turned(base, side, value));
        return side === 'home' ? chance >= target : chance <= target;
      };
      return crossing(dial, reaches).map((value) => turned(base, side, value));
    });
  });
}

/** The values on either side of the first that reaches the target, found by halving. */
function crossing({ least, most }: Dial, reaches: (value: number) => boolean): number[] {
  if (reaches(least)) return [least];
  let [short, enough] = [least, most];
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    if (reaches(middle)) enough = middle;
    else short = middle;
  }
  return [short, enough];
}
