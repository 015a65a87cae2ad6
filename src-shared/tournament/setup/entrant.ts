import type { Badge, Team } from '../../teams/team';

/** A team as it is put forward. A plain `Team` will do. */
export interface Applicant extends Team {
  /** Its region in a knockout. Give one to every team or to none. */
  readonly region?: string | null;
  /** Its group in a league. Give one to every team or to none. */
  readonly group?: string | null;
  /**
   * Over the whole field or within its region; list order decides where it is left out.
   * Two teams of a knockout with the same seed and region meet in a play-in. Where there are
   * no regions and three or more share a seed, seeds only rank the teams.
   */
  readonly seed?: number | null;
}

/** A small whole number that an entrant is given once. The plan and the journal name it by this. */
export type EntrantKey = number;

/** A team in one tournament. It is a copy, so changing the team in the library leaves it alone. */
export interface Entrant extends Team {
  readonly key: EntrantKey;
  /** From 1, over the whole field. No two are equal. */
  readonly seed: number;
  /** The seed that a bracket shows: within the region, and shared by a play-in pair. */
  readonly line: number;
  readonly region: string | null;
  /** Only where the groups were named, and not dealt by seed. */
  readonly group?: string;
  /** Those whose place it took over after they had played, earliest first. */
  readonly former?: readonly FormerTeam[];
}

export interface FormerTeam extends Badge {
  /** The meetings that it played, by their dice seeds: one that is replayed is no longer its own. */
  readonly played: readonly number[];
}
