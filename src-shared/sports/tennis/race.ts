import type { PerSide } from '../../base/side';
import { raceWinner, type Race } from './scoreboard';

/** The order of serving repeats every four points, or every four games. */
const CYCLE = 4;
const NEGLIGIBLE = 1e-13;

/** A race (of points for a game, or of games for a set) with Home's chance at each step. */
export interface RaceOdds extends Race {
  /** Home's chance of the next point or game, after `played` of them. */
  next(played: number): number;
  /** Home's chance of the deciding point or game, played when both sides have `suddenAt`. */
  sudden(played: number): number;
}

type RaceChance = (home: number, visitor: number, played: number) => number;

/** Home's chance of winning the race from any score, each worked out once. */
export function raceChance(race: RaceOdds): RaceChance {
  const { target, suddenAt } = race;
  const known = new Map<number, number>();
  const chance: RaceChance = (home, visitor, played) => {
    const winner = raceWinner(race, home, visitor);
    if (winner) return winner === 'home' ? 1 : 0;
    if (home === visitor) {
      if (home === suddenAt) return race.sudden(played);
      if (suddenAt === null && home >= target - 1) return deuceChance(race, played);
    }
    // Past the target only the lead matters, which keeps the table finite.
    const surplus = Math.max(0, Math.min(home, visitor) - target);
    const key = ((home - surplus) * (target + 2) + visitor - surplus) * CYCLE + (played % CYCLE);
    let value = known.get(key);
    if (value === undefined) {
      const next = race.next(played);
      value =
        next * chance(home + 1, visitor, played + 1) +
        (1 - next) * chance(home, visitor + 1, played + 1);
      known.set(key, value);
    }
    return value;
  };
  return chance;
}

/** Home's chance from deuce. Two pairs that are split bring back the same score and server. */
function deuceChance(race: RaceOdds, played: number): number {
  const pair = (from: number): { won: number; lost: number } => {
    const first = race.next(from);
    const second = race.next(from + 1);
    return { won: first * second, lost: (1 - first) * (1 - second) };
  };
  const early = pair(played);
  const late = pair(played + 2);
  const shared = 1 - early.won - early.lost;
  const won = early.won + shared * late.won;
  return won / (won + early.lost + shared * late.lost);
}

export interface RaceFinish extends PerSide<number> {
  readonly chance: number;
}

/** Every score at which the race can end, until what is left of an endless one is negligible. */
export function finishesOf(race: RaceOdds, from: PerSide<number>): RaceFinish[] {
  const finishes: RaceFinish[] = [];
  let open = new Map([[from.home, 1]]);
  for (let played = 0, left = 1; left > NEGLIGIBLE; played++) {
    const reached = new Map<number, number>();
    const total = from.home + from.visitor + played;
    for (const [home, chance] of open) {
      const level = home === race.suddenAt && total === 2 * home;
      const next = level ? race.sudden(played) : race.next(played);
      reached.set(home + 1, (reached.get(home + 1) ?? 0) + chance * next);
      reached.set(home, (reached.get(home) ?? 0) + chance * (1 - next));
    }
    open = new Map();
    left = 0;
    for (const [home, chance] of reached) {
      const visitor = total + 1 - home;
      if (raceWinner(race, home, visitor)) {
        finishes.push({ home, visitor, chance });
      } else {
        open.set(home, chance);
        left += chance;
      }
    }
  }
  return finishes;
}
