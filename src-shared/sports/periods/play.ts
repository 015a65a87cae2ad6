import { leader, other, swapped, withSide, type PerSide, type Side } from '../../base/side';
import type { Entry } from '../core/log';
import type { Settings } from '../core/settings';
import type { Prompt, Terms } from '../core/sport';
import { rollTurn, type GameTurn } from '../turn/turn';
import type { GameHandicap, PeriodRules } from './game';

/** A finished turn. Each links to the one before, so that a step copies nothing. */
export interface PastTurn {
  readonly period: number;
  readonly side: Side;
  readonly points: number;
  /** Null when only the total was recorded. */
  readonly turn: GameTurn | null;
  readonly earlier: PastTurn | null;
}

export interface PeriodState {
  readonly terms: Terms<Settings, GameHandicap>;
  readonly period: number;
  /** Who opened this period. */
  readonly opener: Side;
  readonly side: Side;
  /** Null when the match is over. */
  readonly turn: GameTurn | null;
  /** Whether the turn has had no roll yet. */
  readonly fresh: boolean;
  /** The score, including head starts and the turn in progress. */
  readonly totals: PerSide<number>;
  readonly past: PastTurn | null;
}

export function start(game: PeriodRules, terms: Terms<Settings, GameHandicap>): PeriodState {
  return openPeriod(game, terms, 0, startingTotals(game, terms.handicaps), null);
}

/** Where low wins, a side's head start goes on the other side's score. */
export function startingTotals(
  { lowWins }: PeriodRules,
  { home, visitor }: PerSide<GameHandicap>,
): PerSide<number> {
  const starts = { home: home.start, visitor: visitor.start };
  return lowWins ? swapped(starts) : starts;
}

/** The side with the better score, or null when they are level. */
export function leaderIn({ lowWins }: PeriodRules, totals: PerSide<number>): Side | null {
  return leader(lowWins ? swapped(totals) : totals);
}

/** Whether level scores at the end of regulation are a draw. */
export function drawStands(
  { draws }: PeriodRules,
  { mustSettle }: Pick<Terms, 'mustSettle'>,
): boolean {
  return draws && !mustSettle;
}

export function prompt({ side, turn }: PeriodState): Prompt | null {
  if (!turn) return null;
  const { wanted: count, coloured } = turn;
  return coloured ? { kind: 'dice', side, count, coloured } : { kind: 'dice', side, count };
}

export function apply(game: PeriodRules, state: PeriodState, entry: Entry): PeriodState {
  const { terms, period, opener, side, turn: before, past } = state;
  if (before && entry.kind === 'total') {
    return endTurn(game, state, scored(state, entry.total), entry.total, null);
  }
  if (!before || entry.kind !== 'dice') throw new Error('That entry was not asked for.');
  const turn = rollTurn(before, entry.dice);
  const totals = scored(state, turn.points - before.points);
  if (turn.wanted === 0 || (side !== opener && hasWalkedOff(game, period, totals, side))) {
    return endTurn(game, state, totals, turn.points, turn);
  }
  return { terms, period, opener, side, turn, fresh: false, totals, past };
}

function scored({ totals, side }: PeriodState, points: number): PerSide<number> {
  return points === 0 ? totals : withSide(totals, side, totals[side] + points);
}

function hasWalkedOff(
  game: PeriodRules,
  period: number,
  totals: PerSide<number>,
  second: Side,
): boolean {
  return game.walkOff !== undefined && canEnd(game, period) && leader(totals) === second;
}

function endTurn(
  game: PeriodRules,
  { terms, period, opener, side, past: earlier }: PeriodState,
  totals: PerSide<number>,
  points: number,
  turn: GameTurn | null,
): PeriodState {
  const past = { period, side, points, turn, earlier };
  if (side === opener && !hasWalkedOff(game, period, totals, other(side))) {
    const next = other(side);
    const reply = game.begin(terms.handicaps[next], period, next, terms.rules);
    return { terms, period, opener, side: next, turn: reply, fresh: true, totals, past };
  }
  if (canEnd(game, period) && (totals.home !== totals.visitor || drawStands(game, terms))) {
    return { terms, period, opener, side, turn: null, fresh: false, totals, past };
  }
  return openPeriod(game, terms, period + 1, totals, past);
}

function openPeriod(
  game: PeriodRules,
  terms: Terms<Settings, GameHandicap>,
  period: number,
  totals: PerSide<number>,
  past: PastTurn | null,
): PeriodState {
  const opener = game.opener(period, totals, terms.first);
  const turn = game.begin(terms.handicaps[opener], period, opener, terms.rules);
  return { terms, period, opener, side: opener, turn, fresh: true, totals, past };
}

/** Whether a lead at the end of this period wins the match. */
export function canEnd(game: PeriodRules, period: number): boolean {
  return period >= game.regulation - 1;
}

/** What the side to play must still score to lead, if nothing but overtime follows its turn. */
export function neededToWin(game: PeriodRules, state: PeriodState): number | null {
  const { side, opener, period, totals, turn } = state;
  if (!turn || side === opener || !canEnd(game, period)) return null;
  return totals[other(side)] - totals[side] + 1;
}

/** The finished turns, in the order played. */
export function pastTurns(state: PeriodState): PastTurn[] {
  const turns: PastTurn[] = [];
  for (let past = state.past; past; past = past.earlier) turns.push(past);
  return turns.reverse();
}
