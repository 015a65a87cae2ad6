import { at, sum } from '../../base/arrays';
import { other, perSide, SIDES, type PerSide } from '../../base/side';
import type { Habit } from './styles';
import {
  bestSpend,
  landingOf,
  ROLLS,
  type Power,
  type RollChances,
  type Stroke,
  type StrokeLimits,
  type TennisTables,
} from './tables';

/** Solves one point exactly, for any tables and any two players. */

export interface TennisPlayer {
  readonly habit: Habit;
  /** The totals of its returns, lowest first, with all that is added to them. */
  readonly returns: RollChances;
}

/** One decision between hard and soft. Chances are the chooser's, of winning the point. */
export interface Decision extends Readonly<Record<Power, number>> {
  /** How often the style picks hard. */
  readonly hardShare: number;
  readonly chance: number;
}

export interface Tactics {
  readonly 'first-serve': Decision;
  readonly 'second-serve': Decision;
  /** The decision for a shot, indexed by the bonus held. */
  readonly shots: readonly Decision[];
  /** The chance of the point when facing a ball, by its number. */
  readonly facing: readonly number[];
}

const SETTLED = 1e-15;
/** At least one shot in 216 goes out, so by this pass only rounding can still be moving. */
const MOST_PASSES = 8000;

/** Each pass looks one shot further ahead. Every shot may end the rally, so the passes settle. */
export function solvePoint(tables: TennisTables, players: PerSide<TennisPlayer>): PerSide<Tactics> {
  const missed = new Array<number>(Math.max(tables.hard.high, tables.soft.high) + 1).fill(0);
  let tactics = perSide((side) => replyTo(tables, players[side], missed));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const last = tactics;
    const next = perSide((side) => replyTo(tables, players[side], last[other(side)].facing));
    tactics = next;
    const moved = SIDES.some((side) =>
      next[side].facing.some((chance, ball) => {
        return Math.abs(chance - at(last[side].facing, ball)) > SETTLED;
      }),
    );
    if (!moved) break;
  }
  return tactics;
}

function replyTo(
  tables: TennisTables,
  { habit, returns }: TennisPlayer,
  opponent: readonly number[],
): Tactics {
  const decide = (stroke: Stroke, bonus: number, afterMiss: number): Decision => {
    const hard = strokeChance(opponent, tables.hard, ROLLS.hard, stroke, bonus, afterMiss);
    const soft = strokeChance(opponent, tables.soft, ROLLS.soft, stroke, bonus, afterMiss);
    const hardShare = habit?.[stroke] ?? Number(hard >= soft);
    return { hard, soft, hardShare, chance: hardShare * hard + (1 - hardShare) * soft };
  };
  const lowest = Math.min(tables.hard.low, tables.soft.low);
  const [highest] = at(returns, returns.length - 1);
  const shots: Decision[] = [];
  for (let bonus = 0; bonus <= highest - lowest; bonus++) shots.push(decide('shot', bonus, 0));
  const facing = opponent.map((_, ball) => {
    let total = 0;
    if (ball < lowest) return total;
    for (const [reach, chance] of returns) {
      if (reach >= ball) total += chance * at(shots, reach - ball).chance;
    }
    return total;
  });
  const second = decide('second-serve', 0, 0);
  const first = decide('first-serve', 0, second.chance);
  return { 'first-serve': first, 'second-serve': second, shots, facing };
}

function strokeChance(
  opponent: readonly number[],
  limits: StrokeLimits,
  rolls: RollChances,
  stroke: Stroke,
  bonus: number,
  afterMiss: number,
): number {
  let total = 0;
  for (const [roll, chance] of rolls) {
    const ball = roll + bestSpend(limits, roll, bonus);
    total += chance * ballChance(opponent, limits, stroke, ball, afterMiss);
  }
  return total;
}

/** The hitter's chance of the point with a ball, given the opponent's `facing`. */
export function ballChance(
  opponent: readonly number[],
  limits: StrokeLimits,
  stroke: Stroke,
  ball: number,
  afterMiss: number,
): number {
  const landing = landingOf(limits, stroke, ball);
  if (landing === 'in') return 1 - at(opponent, ball);
  return landing === 'ace' ? 1 : afterMiss;
}

/** The mean number of rolls in a point between two equal players who never mix their strokes. */
export function rollsAPoint(tables: TennisTables, tactics: Tactics, returns: RollChances): number {
  // The rolls still to come when facing each ball, found by looking one shot further each pass.
  let facing = tactics.facing.map(() => 0);
  const rollsOf = (stroke: Stroke, { hardShare }: Decision, bonus: number, miss = 0): number => {
    const power = hardShare === 1 ? 'hard' : 'soft';
    const later = ROLLS[power].map(([roll, chance]) => {
      const ball = roll + bestSpend(tables[power], roll, bonus);
      const landing = landingOf(tables[power], stroke, ball);
      if (landing === 'ace') return 0;
      return chance * (landing === 'in' ? at(facing, ball) : miss);
    });
    return 1 + sum(later);
  };
  for (let gained = 1; gained > 1e-6;) {
    const shots = tactics.shots.map((shot, bonus) => rollsOf('shot', shot, bonus));
    const next = facing.map((_, ball) => {
      return 1 + sum(returns.map(([reach, chance]) => chance * (shots[reach - ball] ?? 0)));
    });
    gained = sum(next) - sum(facing);
    facing = next;
  }
  const second = rollsOf('second-serve', tactics['second-serve'], 0);
  return rollsOf('first-serve', tactics['first-serve'], 0, second);
}
