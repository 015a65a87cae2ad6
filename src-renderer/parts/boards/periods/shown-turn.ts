import type { Side } from '../../../../src-shared/base/side';
import type { BoxScore, RollLine } from '../../../../src-shared/sports/core/paper';
import type { Step, Timeline } from '../../../../src-shared/sports/core/sport';
import type { PeriodState } from '../../../../src-shared/sports/periods/play';
import type { GameTurn } from '../../../../src-shared/sports/turn/turn';

export type GameState = PeriodState;

/** The turn that the board shows. A finished one stays until the next side rolls. */
export interface ShownTurn {
  /** The index of its first entry in the log, which tells one turn from another. */
  readonly id: number;
  readonly side: Side;
  readonly period: number;
  readonly periodLabel: string;
  readonly steps: readonly Step<GameState>[];
  readonly rolls: readonly RollLine[];
  readonly points: number;
  /** Null once it is over. */
  readonly inProgress: GameTurn | null;
  /** The turn before each of its rolls, and after the last. */
  readonly positions: readonly GameTurn[];
  readonly totalOnly: boolean;
}

export function shownTurn({ state, steps }: Timeline<GameState>, box: BoxScore): ShownTurn {
  const id = Math.max(
    steps.findLastIndex(({ before }) => before.fresh),
    0,
  );
  const { side, period } = steps[id]?.before ?? state;
  const periods = box.sections.flatMap((part) => (part.kind === 'periods' ? part.periods : []));
  const { rolls = [], points = null } = periods[period]?.sides[side] ?? {};
  const inProgress = steps.length === 0 || !state.fresh ? state.turn : null;
  const totalOnly = steps[id]?.entry.kind === 'total';
  return {
    id,
    side,
    period,
    periodLabel: periods[period]?.label ?? '',
    steps: steps.slice(id),
    rolls,
    points: points ?? 0,
    inProgress,
    positions: positionsOf(inProgress ?? state.past?.turn ?? steps[id]?.before.turn ?? null),
    totalOnly,
  };
}

/** A turn as it stood at its start and after each roll. */
export function positionsOf(latest: GameTurn | null): GameTurn[] {
  const positions: GameTurn[] = [];
  for (let turn = latest; turn; turn = turn.earlier) positions.push(turn);
  return positions.reverse();
}

/** One roll in a scorer's shorthand. Null faces are still to be rolled. */
export interface NotedRoll {
  readonly faces: readonly (number | null)[];
  readonly mark: string;
  readonly scored: boolean;
}

/** What the announcer says. A `loud` call is for a score. */
export interface Announcement {
  readonly text: string;
  readonly detail: string;
  readonly loud: boolean;
}
