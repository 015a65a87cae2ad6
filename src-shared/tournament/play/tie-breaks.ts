import { sum } from '../../base/arrays';
import type { Scoring } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { isAmongTied, type TieBreak } from '../setup/format';

/** One meeting of a table, as one of its teams saw it. */
export interface Encounter {
  readonly opponent: EntrantKey;
  readonly result: 'win' | 'draw' | 'loss';
  /** Null if no score counts for it, as after a walkover. */
  readonly score: { readonly scored: number; readonly conceded: number } | null;
}

/** What tie-breaks go by, and where they say which one decided. */
export interface Tied {
  readonly entrant: EntrantKey;
  readonly encounters: Encounter[];
  buchholz: number;
  /** What set it apart from the entrants level with it. */
  decidedBy: TieBreak | 'seed' | null;
}

/** Runs of equal measure, highest first, each in the order it had. */
export function split<T>(all: readonly T[], measure: (each: T) => number): T[][] {
  const runs = new Map<number, T[]>();
  for (const each of all) {
    const value = measure(each);
    const run = runs.get(value);
    if (run) run.push(each);
    else runs.set(value, [each]);
  }
  return [...runs].sort(([a], [b]) => b - a).map(([, run]) => run);
}

/** Orders entrants that are level on points, given in seed order. By share, totals go by the match. */
export function untie<T extends Tied>(
  tied: T[],
  tieBreaks: readonly TieBreak[],
  scoring: Scoring,
): T[] {
  if (tied.length === 1) return tied;
  const [tieBreak, ...later] = tieBreaks;
  for (const standing of tied) standing.decidedBy = tieBreak ?? 'seed';
  if (!tieBreak) return tied;
  const amongTied = isAmongTied(tieBreak);
  const keys = amongTied && new Set(tied.map(({ entrant }) => entrant));
  const runs = split(tied, ({ encounters, buchholz }) => {
    if (tieBreak === 'buchholz') return buchholz;
    const counting = keys ? encounters.filter(({ opponent }) => keys.has(opponent)) : encounters;
    const measure = MEASURES[tieBreak](counting, scoring);
    // Where low wins, what was scored is a mean already.
    const isTotal = tieBreak === 'difference' || (tieBreak === 'scored' && !scoring.lowWins);
    return scoring.byShare && isTotal ? measure / Math.max(counting.length, 1) : measure;
  });
  const afresh = amongTied && runs.length > 1;
  return runs.flatMap((run) => untie(run, afresh ? tieBreaks : later, scoring));
}

type EncounterMeasure = (encounters: readonly Encounter[], scoring: Scoring) => number;

/** How far ahead it finished in all. Higher is better, even where the lower score wins. */
export const differenceIn: EncounterMeasure = (encounters, { lowWins }) =>
  sum(
    encounters.map(({ score }) =>
      !score ? 0 : lowWins ? score.conceded - score.scored : score.scored - score.conceded,
    ),
  );

/** Where the lower score wins this goes by the mean, or a walkover would be a perfect round. */
export const scoringIn: EncounterMeasure = (encounters, { lowWins }) => {
  const scores = encounters.flatMap(({ score }) => score?.scored ?? []);
  if (!lowWins) return sum(scores);
  return scores.length === 0 ? -Number.MAX_SAFE_INTEGER : -sum(scores) / scores.length;
};

const MEASURES: Readonly<Record<Exclude<TieBreak, 'buchholz'>, EncounterMeasure>> = {
  // Points above or below those of a draw, since the tied entrants need not all have met.
  'head-to-head': (encounters, { points }) =>
    sum(encounters.map(({ result }) => points[result] - points.draw)),
  'head-to-head-difference': differenceIn,
  'head-to-head-scored': scoringIn,
  difference: differenceIn,
  scored: scoringIn,
};
