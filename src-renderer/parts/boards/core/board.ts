import type { Component } from 'svelte';
import type { PerSide } from '../../../../src-shared/base/side';
import type { Sport, Timeline } from '../../../../src-shared/sports/core/sport';
import type { Badge } from '../../../../src-shared/teams/team';

/** A board draws a match, without controls. It scales to its container (`container-type: size`). */
export interface BoardProps<State = unknown> {
  sport: Sport;
  timeline: Timeline<State>;
  /** Drawn in the colours given: see `toldApart`. */
  teams: PerSide<Badge>;
  /** Nobody is at home, so neither side is called Home or Visitors. */
  neutral?: boolean;
  notes?: PerSide<TeamNotes>;
}

/** Where a team stands in its tournament. */
export interface TeamNotes {
  readonly seed: number | null;
  /** Its wins and losses before this match, such as "3–1", or empty. */
  readonly record: string;
}

export type Board = Component<BoardProps>;
