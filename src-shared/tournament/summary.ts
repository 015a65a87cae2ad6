import type { Badge } from '../library/team';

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
  readonly finished: boolean;
  readonly champion: Badge | null;
  readonly updatedAt: number;
}
