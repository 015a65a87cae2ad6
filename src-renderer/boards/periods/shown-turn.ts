import type { Side } from '../../../src-shared/side';
import type { BoxScore, RollLine } from '../../../src-shared/sports/paper';
import type { HeadStart, Turn } from '../../../src-shared/sports/periods/game';
import type { PeriodState } from '../../../src-shared/sports/periods/play';
import type { Step, Timeline } from '../../../src-shared/sports/sport';

/** The turn on the table. A finished one stays there until the next side rolls. */
export interface ShownTurn<T extends Turn = Turn> {
  /** Its first place in the log, which tells one turn from another. */
  readonly id: number;
  readonly side: Side;
  readonly periodLabel: string;
  readonly steps: readonly Step<PeriodState<HeadStart, T>>[];
  readonly rolls: readonly RollLine[];
  readonly points: number;
  /** Null once it is over. */
  readonly going: T | null;
  readonly totalOnly: boolean;
}

export function shownTurn<T extends Turn>(
  { state, steps }: Timeline<PeriodState<HeadStart, T>>,
  box: BoxScore,
): ShownTurn<T> {
  const id = Math.max(
    steps.findLastIndex(({ before }) => before.fresh),
    0,
  );
  const { side, period } = steps[id]?.before ?? state;
  const periods = box.sections.flatMap((part) => (part.kind === 'periods' ? part.periods : []));
  const { rolls = [], points = null } = periods[period]?.sides[side] ?? {};
  return {
    id,
    side,
    periodLabel: periods[period]?.label ?? '',
    steps: steps.slice(id),
    rolls,
    points: points ?? 0,
    going: steps.length === 0 || !state.fresh ? state.turn : null,
    totalOnly: steps[id]?.entry.kind === 'total',
  };
}

/** One roll in a scorer's shorthand. Null faces are still to be rolled. */
export interface NotedRoll {
  readonly faces: readonly (number | null)[];
  readonly mark: string;
  readonly scored: boolean;
}

export function pointsOf({ before, after }: Step<PeriodState>): number {
  return after.totals[before.side] - before.totals[before.side];
}

/** What the announcer says. A `loud` call is for a score. */
export interface Announcement {
  readonly text: string;
  readonly detail: string;
  readonly loud: boolean;
}
