import type { PerSide } from '../../base/side';
import { ordinal } from '../../base/words';
import type { Score } from '../core/sport';
import type { PeriodGame } from './game';
import { leaderIn, type PeriodState } from './play';

/** "1st", "2nd", "OT", "2OT" */
export function periodLabel(game: PeriodGame, period: number): string {
  const extra = period - game.regulation + 1;
  if (extra < 1 || game.words.numbersOn) return ordinal(period + 1);
  return `${extra === 1 ? '' : extra}${game.words.badge}`;
}

/** "1st half", "overtime", "2nd overtime", "10th inning" */
export function periodName(game: PeriodGame, period: number): string {
  const { words, regulation } = game;
  const extra = period - regulation + 1;
  if (extra < 1 || words.numbersOn) return `${ordinal(period + 1)} ${words.period.one}`;
  return extra === 1 ? words.overtime : `${ordinal(extra)} ${words.overtime}`;
}

export function makeScoreline(totals: PerSide<number>): string {
  return `${totals.home}-${totals.visitor}`;
}

export function score(game: PeriodGame, state: PeriodState): Score {
  const { totals, turn, period, side } = state;
  const periods = [];
  for (let index = 0; index <= period; index++) {
    periods.push({ label: periodLabel(game, index), home: 0, visitor: 0 });
  }
  const current = periods[period];
  if (current && turn) current[side] = turn.points;
  for (let past = state.past; past; past = past.earlier) {
    const column = periods[past.period];
    if (column) column[past.side] = past.points;
  }
  return {
    finished: !turn,
    winner: turn ? null : leaderIn(game, totals),
    scoreline: makeScoreline(totals),
    totals,
    tally: totals,
    overtimes: Math.max(0, period - game.regulation + 1),
    periods,
  };
}
