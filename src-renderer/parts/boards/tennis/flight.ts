import {
  other,
  perSide,
  withSide,
  type PerSide,
  type Side,
} from '../../../../src-shared/base/side';
import { seededFraction } from '../../../../src-shared/dice/seeded';
import { playOf, type Hit, type Return } from '../../../../src-shared/sports/tennis/play';
import { serverOf } from '../../../../src-shared/sports/tennis/scoreboard';
import type { ShownPoint } from './point';

/** In metres from the middle of the net. Home plays from the left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const COURT = { baseline: 11.885, service: 6.4, singles: 4.115, doubles: 5.485 };
/** The ground that is drawn, run-off included. */
export const GROUND: Spot = { x: 15, y: 7.2 };

/** The head of Home's racket, from the player. */
export const RACKET: Spot = { x: 1.6, y: 0.7 };

interface Flight {
  /** Its place in the log, so that each flight is animated once. */
  readonly place: number;
  readonly from: Spot;
  readonly via: Spot;
  readonly to: Spot;
  /** How high it looks, from 0 along the ground to 1 for a soft lob. */
  readonly loft: number;
  /** The number on the ball. */
  readonly ball: number | null;
}

export interface CourtScene {
  readonly players: PerSide<Spot>;
  readonly flight: Flight;
  /** The path of the last stroke, to where it came down. */
  readonly trail: { readonly from: Spot; readonly to: Spot; readonly good: boolean } | null;
}

function forwards(side: Side): number {
  return side === 'home' ? 1 : -1;
}

function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a ball gets to after its bounce, at a distance from the net. */
function afterBounce(from: Spot, bounce: Spot, depth: number): Spot {
  const x = Math.sign(bounce.x) * depth;
  const { y } = between(from, bounce, (x - from.x) / (bounce.x - from.x));
  const edge = GROUND.y - 1.8;
  return { x, y: Math.min(edge, Math.max(-edge, y)) };
}

/** Where a player's racket is. With a `way` of -1, where the player is, given the racket. */
function racketOf(side: Side, from: Spot, way = 1): Spot {
  const sign = way * forwards(side);
  return { x: from.x + sign * RACKET.x, y: from.y + sign * RACKET.y };
}

function flightOf(place: number, from: Spot, to: Spot, ball: number | null, loft = 0): Flight {
  return { place, from, via: between(from, to, 0.7), to, loft, ball };
}

/** Points are served from the right and the left in turn, and always across the court. */
function beforeServe({ opening: { score } }: ShownPoint, place: number): CourtScene {
  const server = serverOf(score);
  const hand = (score.points.home + score.points.visitor) % 2 === 0 ? 1 : -1;
  const players = perSide((side) => ({
    x: -forwards(side) * (COURT.baseline + 1.5),
    y: forwards(side) * hand * (side === server ? 1.9 : 3),
  }));
  const held = racketOf(server, players[server]);
  return { players, flight: flightOf(place, held, held, null), trail: null };
}

/** A higher number lands deeper. How wide it goes means nothing, and only adds variety. */
function bounceOf({ side, stroke, limits, ball, landing }: Hit, from: Spot, place: number): Spot {
  const serving = stroke !== 'shot';
  const [near, far] = serving ? [2.6, COURT.service] : [4.5, COURT.baseline];
  const { low, high } = limits;
  const across = -(Math.sign(from.y) || 1);
  const y = across * (0.9 + seededFraction(place, 'width') * (COURT.singles - 1.6));
  if (landing === 'net') return { x: -forwards(side) * 0.95, y: (from.y + y) / 2 };
  const long = far + 1.1 + Math.min(ball - high, 4) * 0.2;
  const depth =
    landing === 'out' ? long : near + ((far - 0.8 - near) * (ball - low)) / Math.max(high - low, 1);
  return { x: forwards(side) * depth, y };
}

function afterHit({ players, flight }: CourtScene, hit: Hit, place: number): CourtScene {
  const from = flight.to;
  const bounce = bounceOf(hit, from, place);
  const loft = hit.landing === 'net' ? 0.15 : hit.power === 'soft' ? 1 : 0.4;
  const direct = flightOf(place, from, bounce, hit.ball, loft);
  const through = { ...direct, via: bounce, to: afterBounce(from, bounce, GROUND.x - 1) };
  const trail = { from, to: bounce, good: hit.landing === 'in' || hit.landing === 'ace' };
  if (hit.landing !== 'ace') return { players, flight: direct, trail };
  return { players: wrongFooted(players, other(hit.side), through.to), flight: through, trail };
}

/** Moves a player out of reach of the ball, to show why it was not returned. */
function wrongFooted(players: PerSide<Spot>, side: Side, ball: Spot): PerSide<Spot> {
  const y = ball.y - (Math.sign(ball.y) || 1) * 2.8;
  return withSide(players, side, { x: -forwards(side) * (COURT.baseline + 0.6), y });
}

function afterReturn(scene: CourtScene, { side, margin }: Return, place: number): CourtScene {
  const { players, flight, trail } = scene;
  const bounce = flight.to;
  const from = trail?.from ?? flight.from;
  if (margin < 0) {
    const to = afterBounce(from, bounce, GROUND.x - 1);
    const past = flightOf(place, bounce, to, flight.ball);
    return { players: wrongFooted(players, side, to), flight: past, trail };
  }
  // The bigger the bonus, the earlier the ball is taken.
  const depth = Math.max(Math.abs(bounce.x) + 0.8, COURT.baseline - 0.4 - margin * 0.6);
  const to = afterBounce(from, bounce, depth);
  const moved = perSide((who) =>
    who === side
      ? racketOf(side, to, -1)
      : { x: -forwards(who) * (COURT.baseline + 1.2), y: players[who].y / 3 },
  );
  return { players: moved, flight: flightOf(place, bounce, to, null), trail };
}

export function courtOf(point: ShownPoint): CourtScene {
  let scene = beforeServe(point, -1);
  for (const [index, step] of point.steps.entries()) {
    const place = point.place + index;
    const play = playOf(step);
    if (play?.kind === 'hit') scene = afterHit(scene, play, place);
    else if (play?.kind === 'return') scene = afterReturn(scene, play, place);
    else if (!play && step.before.stroke === 'second-serve') scene = beforeServe(point, place);
  }
  return scene;
}
