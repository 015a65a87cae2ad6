import { other, perSide, type Side } from '../../base/side';
import { counted, formatChance } from '../../base/words';
import type { MatchCount } from '../core/sport';
import { endingOf, playOf, pointWinner, type PointEnding, type TennisStep } from './play';
import { afterPoint, prizeOf, serverOf, type TennisScore } from './scoreboard';

/** A finished point. */
export interface FinishedPoint {
  readonly before: TennisScore;
  readonly after: TennisScore;
  readonly server: Side;
  readonly winner: Side;
  readonly ending: PointEnding;
  readonly secondServe: boolean;
  /** The receiver would have won the game with it. */
  readonly breakPoint: boolean;
  /** Balls that landed in, the serve included. */
  readonly rally: number;
}

export function pointsOf(steps: readonly TennisStep[]): FinishedPoint[] {
  const points: FinishedPoint[] = [];
  let secondServe = false;
  for (const step of steps) {
    const { terms, score: before, stroke, rally } = step.before;
    secondServe ||= stroke === 'second-serve';
    const winner = pointWinner(step);
    if (!winner) continue;
    const server = serverOf(before);
    const ending = endingOf(playOf(step));
    const atStake = prizeOf(before, afterPoint(terms, before, other(server)));
    points.push({
      before,
      after: step.after.score,
      server,
      winner,
      ending,
      secondServe,
      breakPoint: before.game.kind === 'game' && atStake !== 'point',
      rally: ending === 'ace' ? 1 : rally,
    });
    secondServe = false;
  }
  return points;
}

type PointTest = (point: FinishedPoint, side: Side) => boolean;

const wins: PointTest = (point, side) => point.winner === side;
const serves: PointTest = (point, side) => point.server === side;

function countRow(label: string, points: readonly FinishedPoint[], test: PointTest): MatchCount {
  const count = (side: Side): number => points.filter((point) => test(point, side)).length;
  return { kind: 'sum', label, values: perSide(count) };
}

function shareRow(
  label: string,
  points: readonly FinishedPoint[],
  among: PointTest,
  test: PointTest,
): MatchCount {
  const tried = perSide((side) => points.filter((point) => among(point, side)));
  return {
    kind: 'share',
    label,
    values: perSide((side) => tried[side].filter((point) => test(point, side)).length),
    tries: perSide((side) => tried[side].length),
  };
}

/** "7", "12/16 (75%)", "9 shots" */
export function formatRow(row: MatchCount, side: Side): string {
  const value = row.values[side];
  if (row.kind === 'sum') return String(value);
  if (row.kind === 'best') return value === 0 ? '–' : counted(value, 'shot');
  const tries = row.tries[side];
  return tries === 0 ? '0/0' : `${value}/${tries} (${formatChance(value / tries)})`;
}

/** The statistics that need only the winner of each point. */
export function scoreRows(points: readonly FinishedPoint[], hasGames: boolean): MatchCount[] {
  const mayBreak: PointTest = (point, side) => point.breakPoint && !serves(point, side);
  const endsOwnGame: PointTest = (point, side) =>
    point.before.game.kind === 'game' &&
    prizeOf(point.before, point.after) !== 'point' &&
    serves(point, side);
  const games = [
    shareRow('Service games won', points, endsOwnGame, wins),
    shareRow('Break points won', points, mayBreak, wins),
  ];
  return [
    countRow('Points won', points, wins),
    shareRow('Points won on serve', points, serves, wins),
    ...(hasGames ? games : []),
  ];
}

/** The statistics that need the dice, for the points that were rolled. */
export function diceRows(points: readonly FinishedPoint[]): MatchCount[] {
  const wonBy = (label: string, ending: PointEnding): MatchCount =>
    countRow(label, points, (point, side) => point.ending === ending && wins(point, side));
  const lostBy = (label: string, ending: PointEnding): MatchCount =>
    countRow(label, points, (point, side) => point.ending === ending && !wins(point, side));
  const firstIn: PointTest = (point, side) => serves(point, side) && !point.secondServe;
  const second: PointTest = (point, side) => serves(point, side) && point.secondServe;
  const longest = perSide((side) => {
    const won = points.filter((point) => wins(point, side));
    return won.reduce((most, point) => Math.max(most, point.rally), 0);
  });
  return [
    wonBy('Aces', 'ace'),
    wonBy('Other unreturned serves', 'unreturned'),
    lostBy('Double faults', 'double-fault'),
    shareRow('First serves in', points, serves, firstIn),
    shareRow('Points won on first serve', points, firstIn, wins),
    shareRow('Points won on second serve', points, second, wins),
    wonBy('Winners', 'winner'),
    lostBy('Net errors', 'net'),
    lostBy('Out errors', 'out'),
    { kind: 'best', label: 'Longest rally won', values: longest },
  ];
}
