import { at } from '../../base/arrays';
import { countFaces } from './face-counts';
import type { PlannedRoll, PlannedRow, TurnPlan } from './plan';
import { TurnPosition, type PositionMove } from './position';
import { keptDice, rerollsFor, scoresDieByDie, valueOf } from './read-dice';

/** One side's turn in one period, finished or in progress. */
export interface GameTurn {
  readonly plan: TurnPlan;
  readonly position: TurnPosition;
  readonly points: number;
  /** The dice to roll next, or 0 when the turn is over. */
  readonly wanted: number;
  /** How many of those are of another colour. */
  readonly coloured: number;
  /** The roll that the next dice are for. Once the turn is over, the last one made. */
  readonly roll: PlannedRoll;
  /** The part of the plan that is being played, and how often its roll has been made in full. */
  readonly part: number;
  readonly made: number;
  /** Whether a row called this roll. If so, `made` includes the roll that led to it. */
  readonly called: boolean;
  /** Whether the next dice are a re-roll. */
  readonly rerolling: boolean;
  /** The dice that wait to be read with that re-roll. None wait where each scores by itself. */
  readonly held: readonly number[];
  readonly counters: readonly number[];
  /** The row that the last dice came up on. */
  readonly row: PlannedRow | null;
  /** The turn before those dice. */
  readonly earlier: GameTurn | null;
}

const NO_DICE: readonly number[] = [];

export function beginTurn(plan: TurnPlan): GameTurn {
  const roll = at(plan.rolls, at(plan.parts, 0).roll);
  const position = TurnPosition.opening(plan);
  return {
    plan,
    position,
    points: 0,
    wanted: roll.dice,
    coloured: roll.reroll?.coloured ?? 0,
    roll,
    part: 0,
    made: 0,
    called: false,
    rerolling: false,
    held: NO_DICE,
    counters: position.place.counters,
    row: null,
    earlier: null,
  };
}

/** The turn after the dice that it wanted. Play and the odds both go through here. */
export function rollTurn(turn: GameTurn, dice: readonly number[]): GameTurn {
  const { roll, held } = turn;
  if (dice.length <= 2 && roll.reroll === null && roll.values === null) {
    return moveOn(turn, turn.position.readFew(dice), 0);
  }
  const rerolling = roll.reroll && !turn.rerolling ? awaitReroll(turn, dice) : null;
  if (rerolling) return rerolling;
  const kept = keptDice(roll, countFaces(dice) + (held.length > 0 ? countFaces(held) : 0));
  const move = roll.values ? turn.position.pass() : turn.position.read(kept);
  return moveOn(turn, move, roll.values ? valueOf(roll.values, kept) : 0);
}

/** Null if no die earns a re-roll. */
function awaitReroll(turn: GameTurn, dice: readonly number[]): GameTurn | null {
  const { roll } = turn;
  const { reroll, values } = roll;
  if (!reroll) return null;
  const held: number[] | null = scoresDieByDie(roll) ? null : [];
  const replaces = reroll.to === 'replace';
  let { points } = turn;
  let wanted = 0;
  let place = 0;
  for (const face of dice) {
    const again = rerollsFor(reroll, face, place++);
    wanted += again;
    if (replaces && again) continue;
    if (held) held.push(face);
    else points += values?.[face] ?? 0;
  }
  if (wanted === 0) return null;
  // Written out, since a spread is several times slower and simulations make millions of these.
  return {
    plan: turn.plan,
    position: turn.position,
    points,
    wanted,
    coloured: 0,
    roll,
    part: turn.part,
    made: turn.made,
    called: turn.called,
    rerolling: true,
    held: held ?? NO_DICE,
    counters: turn.counters,
    row: null,
    earlier: turn,
  };
}

function moveOn(
  turn: GameTurn,
  { to: position, row, points }: PositionMove,
  scored: number,
): GameTurn {
  const { roll, place } = position;
  return {
    plan: turn.plan,
    position,
    points: turn.points + scored + points,
    wanted: roll ? roll.dice : 0,
    coloured: roll?.reroll ? roll.reroll.coloured : 0,
    roll: roll ?? turn.roll,
    part: place.part,
    made: place.part === turn.part ? turn.made + (turn.called ? 0 : 1) : 0,
    called: place.called,
    rerolling: false,
    held: NO_DICE,
    counters: place.counters,
    row,
    earlier: turn,
  };
}
