import { sum } from '../base/arrays';
import { other, SIDES } from '../base/side';
import type { Results } from '../base/words';
import type { GameResult } from '../records/results';

export interface SeasonRating extends Results {
  /** About 0 to 1, and 0.5 for an average team. */
  readonly rating: number;
  /** The mean rating of the opponents that it played: the strength of its schedule. */
  readonly opponents: number;
}

export const UNRATED: SeasonRating = { wins: 0, draws: 0, losses: 0, rating: 0.5, opponents: 0.5 };

interface RatedTeamRecord {
  wins: number;
  draws: number;
  losses: number;
  rating: number;
  readonly met: RatedTeamRecord[];
}

const TOLERANCE = 1e-10;
const MOST_PASSES = 5000;

/**
 * Colley's ratings, by team id. A team's rating is its share of wins, with each game worth as much
 * as the opponent is rated: (1 + (wins − losses) / 2 + its opponents' ratings) / (2 + games).
 * Scores play no part, so it suits every game, and nothing is gained by running one up.
 * A match that was not played says nothing of strength, and is left out.
 */
export function seasonRatings(results: readonly GameResult[]): Map<string, SeasonRating> {
  const records = new Map<string, RatedTeamRecord>();
  const recordOf = (id: string): RatedTeamRecord => {
    const record = records.get(id) ?? { wins: 0, draws: 0, losses: 0, rating: 0.5, met: [] };
    records.set(id, record);
    return record;
  };
  for (const { teams, winner, forfeit } of results) {
    if (forfeit) continue;
    for (const side of SIDES) {
      const record = recordOf(teams[side].id);
      record[winner === null ? 'draws' : winner === side ? 'wins' : 'losses']++;
      record.met.push(recordOf(teams[other(side)].id));
    }
  }

  // Each pass solves every team's equation from the others' ratings so far, which converges.
  const faced = ({ met }: RatedTeamRecord): number => sum(met.map(({ rating }) => rating));
  for (let pass = 0, change = Infinity; change > TOLERANCE && pass < MOST_PASSES; pass++) {
    change = 0;
    for (const record of records.values()) {
      const { wins, losses, met } = record;
      const rating = (1 + (wins - losses) / 2 + faced(record)) / (2 + met.length);
      change = Math.max(change, Math.abs(rating - record.rating));
      record.rating = rating;
    }
  }

  // Rounded, so that teams with the same results are level whatever order they were solved in.
  const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;
  return new Map(
    [...records].map(([id, record]) => {
      const { wins, draws, losses, rating, met } = record;
      const opponents = rounded(faced(record) / met.length);
      return [id, { wins, draws, losses, rating: rounded(rating), opponents }];
    }),
  );
}
