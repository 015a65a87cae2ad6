import type { Entry } from '../../match/log';
import { other, withSide, type PerSide, type Side } from '../../side';
import type { Settings } from '../settings';
import type { Prompt, Terms } from '../sport';
import type { HeadStart, PeriodGame, Turn } from './game';

/** A finished turn. Each links to the one before, so that a step copies nothing. */
export interface PastTurn<T extends Turn = Turn> {
  readonly period: number;
  readonly side: Side;
  readonly points: number;
  /** Null when only the total was recorded. */
  readonly turn: T | null;
  readonly earlier: PastTurn<T> | null;
}

export interface PeriodState<Handicap = HeadStart, T extends Turn = Turn> {
  readonly terms: Terms<Settings, Handicap>;
  readonly period: number;
  /** Who opened this period. */
  readonly opener: Side;
  readonly side: Side;
  /** Null when the game is over. */
  readonly turn: T | null;
  /** Whether the turn has had no roll yet. */
  readonly fresh: boolean;
  /** Head starts and the turn in progress included. */
  readonly totals: PerSide<number>;
  readonly past: PastTurn<T> | null;
}

export function start<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  terms: Terms<Settings, H>,
): PeriodState<H, T> {
  const totals = { home: terms.handicaps.home.start, visitor: terms.handicaps.visitor.start };
  return openPeriod(game, terms, 0, totals, null);
}

export function prompt({ side, turn }: PeriodState): Prompt | null {
  return turn && { kind: 'dice', side, count: turn.wanted };
}

export function apply<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  state: PeriodState<H, T>,
  entry: Entry,
): PeriodState<H, T> {
  const { terms, period, opener, side, turn: before, past } = state;
  if (before && entry.kind === 'total') {
    return endTurn(game, state, scored(state, entry.total), entry.total, null);
  }
  if (!before || entry.kind !== 'dice') throw new Error('That entry was not asked for.');
  const turn = game.roll(before, entry.dice);
  const totals = scored(state, turn.points - before.points);
  if (turn.wanted === 0 || (side === 'home' && hasWalkedOff(game, period, totals))) {
    return endTurn(game, state, totals, turn.points, turn);
  }
  return { terms, period, opener, side, turn, fresh: false, totals, past };
}

function scored({ totals, side }: PeriodState, points: number): PerSide<number> {
  return points === 0 ? totals : withSide(totals, side, totals[side] + points);
}

function hasWalkedOff(
  game: PeriodGame<HeadStart, Turn>,
  period: number,
  totals: PerSide<number>,
): boolean {
  return game.walkOff !== undefined && canEnd(game, period) && totals.home > totals.visitor;
}

function endTurn<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  { terms, period, opener, side, past: earlier }: PeriodState<H, T>,
  totals: PerSide<number>,
  points: number,
  turn: T | null,
): PeriodState<H, T> {
  const past = { period, side, points, turn, earlier };
  if (side === opener && !hasWalkedOff(game, period, totals)) {
    const next = other(side);
    const reply = game.begin(terms.handicaps[next], period);
    return { terms, period, opener, side: next, turn: reply, fresh: true, totals, past };
  }
  if (canEnd(game, period) && totals.home !== totals.visitor) {
    return { terms, period, opener, side, turn: null, fresh: false, totals, past };
  }
  return openPeriod(game, terms, period + 1, totals, past);
}

function openPeriod<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  terms: Terms<Settings, H>,
  period: number,
  totals: PerSide<number>,
  past: PastTurn<T> | null,
): PeriodState<H, T> {
  const opener = game.opener(period, totals, terms.first);
  const turn = game.begin(terms.handicaps[opener], period);
  return { terms, period, opener, side: opener, turn, fresh: true, totals, past };
}

/** Whether a lead at the end of this period wins the game. */
export function canEnd(game: PeriodGame<HeadStart, Turn>, period: number): boolean {
  return period >= game.regulation - 1;
}

/** What the side to play must still score to lead, if nothing but overtime follows its turn. */
export function neededToWin(game: PeriodGame<HeadStart, Turn>, state: PeriodState): number | null {
  const { side, opener, period, totals, turn } = state;
  if (!turn || side === opener || !canEnd(game, period)) return null;
  return totals[other(side)] - totals[side] + 1;
}

/** The finished turns, in the order played. */
export function pastTurns<T extends Turn>(state: PeriodState<HeadStart, T>): PastTurn<T>[] {
  const turns: PastTurn<T>[] = [];
  for (let past = state.past; past; past = past.earlier) turns.push(past);
  return turns.reverse();
}
