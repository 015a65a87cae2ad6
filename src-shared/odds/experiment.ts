import { deriveSeed } from '../dice/seeded';
import { playOut } from '../match/answer';
import { openingSide, type Matchup } from '../match/terms';
import type { Sport } from '../sports/core/sport';
import type { TallyMeasures } from './theory';

/** How many matches ended on each value. */
export type Counts = ReadonlyMap<number, number>;

/** The totals from simulated matches, played roll by roll through the same engine as any match. */
export interface Experiment {
  readonly seed: number;
  readonly matches: number;
  readonly homeWins: number;
  readonly draws: number;
  readonly overtimes: number;
  readonly counts: TallyMeasures<Counts>;
}

export const EXPERIMENT_SIZES = [10, 100, 1000, 10_000, 100_000, 1_000_000] as const;

export function newExperiment(seed: number): Experiment {
  const none: Counts = new Map();
  const counts = { home: none, visitor: none, margin: none };
  return { seed, matches: 0, homeWins: 0, draws: 0, overtimes: 0, counts };
}

/** A match's dice depend on the seed and its number alone, so the size of a batch changes nothing. */
export function withMoreMatches(
  sport: Sport,
  matchup: Matchup,
  soFar: Experiment,
  more: number,
): Experiment {
  const home = new Map(soFar.counts.home);
  const visitor = new Map(soFar.counts.visitor);
  const margin = new Map(soFar.counts.margin);
  let { homeWins, draws, overtimes } = soFar;
  const matches = soFar.matches + more;
  for (let match = soFar.matches; match < matches; match++) {
    const seed = deriveSeed(soFar.seed, match);
    const opening = sport.start({ ...matchup, first: openingSide(sport, seed) });
    const score = sport.score(playOut(sport, opening, seed));
    if (score.winner === 'home') homeWins++;
    if (score.winner === null) draws++;
    if (score.overtimes > 0) overtimes++;
    count(home, score.tally.home);
    count(visitor, score.tally.visitor);
    const more = score.tally.home - score.tally.visitor;
    count(margin, sport.lowWins ? 0 - more : more);
  }
  return {
    seed: soFar.seed,
    matches,
    homeWins,
    draws,
    overtimes,
    counts: { home, visitor, margin },
  };
}

function count(counts: Map<number, number>, value: number): void {
  counts.set(value, (counts.get(value) ?? 0) + 1);
}
