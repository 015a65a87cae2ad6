import type { Badge } from '../teams/team';

/** What lists show of a tournament. It is stored apart, so that starting up reads no bracket. */
export interface TournamentSummary {
  readonly id: string;
  readonly name: string;
  readonly sport: string;
  /** In words: "Double knockout". */
  readonly format: string;
  readonly teams: number;
  readonly played: number;
  /** Played, and still expected. */
  readonly total: number;
  /** The matches in play at its tables. Only if it has tables to play at. */
  readonly seated?: number;
  readonly finished: boolean;
  readonly champion: Badge | null;
  /** The id of the tournament that it was duplicated from, results and all. */
  readonly copyOf: string | null;
  readonly updatedAt: number;
}
