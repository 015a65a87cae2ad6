import type { Side } from '../../../../src-shared/base/side';
import type { Timeline } from '../../../../src-shared/sports/core/sport';
import { pointWinner, type TennisStep } from '../../../../src-shared/sports/tennis/play';
import type { TennisState } from '../../../../src-shared/sports/tennis/rally';

/** The point on the board. A finished one stays up until the next serve is called. */
export interface ShownPoint {
  /** The place of its first step in the log. */
  readonly place: number;
  readonly opening: TennisState;
  readonly steps: readonly TennisStep[];
  /** The state that it has reached; null once it is over. */
  readonly open: TennisState | null;
  readonly winner: Side | null;
}

/** The step that ended the last finished point. */
export function lastPointOf({ steps }: Timeline<TennisState>): TennisStep | undefined {
  return steps.findLast(pointWinner);
}

export function shownPoint({ state, steps }: Timeline<TennisState>): ShownPoint {
  const last = steps.at(-1);
  const place = steps.findLastIndex((step) => step !== last && pointWinner(step)) + 1;
  const winner = last ? pointWinner(last) : null;
  const opening = steps[place]?.before ?? state;
  return { place, opening, steps: steps.slice(place), open: winner ? null : state, winner };
}
