import type { PerSide } from '../../side';
import { raceWinner, type Race } from './scoreboard';

/** The serve comes round again within four points, or four games. */
const CYCLE = 4;
const NEGLIGIBLE = 1e-13;

/** A race between unequal sides: of points for a game, or of games for a set. */
export interface Contest extends Race {
  /** Home's chance of the next point or game, after `played` of them. */
  next(played: number): number;
  /** The same for the one that settles it at `suddenAt` all. */
  sudden(played: number): number;
}

type RaceChance = (home: number, visitor: number, played: number) => number;

/** Home's chance of winning the race from any score, each worked out once. */
export function raceChance(contest: Contest): RaceChance {
  const { target, suddenAt } = contest;
  const known = new Map<number, number>();
  const chance: RaceChance = (home, visitor, played) => {
    const winner = raceWinner(contest, home, visitor);
    if (winner) return winner === 'home' ? 1 : 0;
    if (home === visitor) {
      if (home === suddenAt) return contest.sudden(played);
      if (suddenAt === null && home >= target - 1) return deuceChance(contest, played);
    }
    // Past the target only the lead matters, which keeps the table finite.
    const surplus = Math.max(0, Math.min(home, visitor) - target);
    const key = ((home - surplus) * (target + 2) + visitor - surplus) * CYCLE + (played % CYCLE);
    let value = known.get(key);
    if (value === undefined) {
      const next = contest.next(played);
      value =
        next * chance(home + 1, visitor, played + 1) +
        (1 - next) * chance(home, visitor + 1, played + 1);
      known.set(key, value);
    }
    return value;
  };
  return chance;
}

/** Level and needing two in a row: two shared pairs bring back the same score and server. */
function deuceChance(contest: Contest, played: number): number {
  const pair = (from: number): { won: number; lost: number } => {
    const first = contest.next(from);
    const second = contest.next(from + 1);
    return { won: first * second, lost: (1 - first) * (1 - second) };
  };
  const early = pair(played);
  const late = pair(played + 2);
  const shared = 1 - early.won - early.lost;
  const won = early.won + shared * late.won;
  return won / (won + early.lost + shared * late.lost);
}

export interface Finish extends PerSide<number> {
  readonly chance: number;
}

/** Every score at which the race can end, until what is left of an endless one is negligible. */
export function finishesOf(contest: Contest, from: PerSide<number>): Finish[] {
  const finishes: Finish[] = [];
  let open = new Map([[from.home, 1]]);
  for (let played = 0, left = 1; left > NEGLIGIBLE; played++) {
    const reached = new Map<number, number>();
    const total = from.home + from.visitor + played;
    for (const [home, chance] of open) {
      const level = home === contest.suddenAt && total === 2 * home;
      const next = level ? contest.sudden(played) : contest.next(played);
      reached.set(home + 1, (reached.get(home + 1) ?? 0) + chance * next);
      reached.set(home, (reached.get(home) ?? 0) + chance * (1 - next));
    }
    open = new Map();
    left = 0;
    for (const [home, chance] of reached) {
      const visitor = total + 1 - home;
      if (raceWinner(contest, home, visitor)) {
        finishes.push({ home, visitor, chance });
      } else {
        open.set(home, chance);
        left += chance;
      }
    }
  }
  return finishes;
}
