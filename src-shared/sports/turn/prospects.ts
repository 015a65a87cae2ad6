import { at, sum } from '../../base/arrays';
import type { Distribution } from '../../dice/distribution';
import { GAME_LIMITS } from '../definition/limits';
import { UnsolvableTurn, type Effort } from './effort';
import type { TurnFlow } from './flow';
import { END } from './graph';

/** The points still to come in a turn. The first and last values are possible. */
export interface Prospects extends Distribution {
  /** Any amount can be scored, so the tail has been cut. */
  readonly boundless: boolean;
}

/** A boundless turn is followed until less than this is left, and to at least this score. */
const CUT = { chance: 1e-15, score: 99 };

/** The chance of being in each position with one score, and of having finished on it. */
interface ScoreLayer {
  readonly playing: Float64Array;
  finished: number;
  /** All that came from lower scores. */
  arrived: number;
}

/**
 * Follows a turn from one position to its end. `onScore` hears the chance of each way of scoring
 * `points` when `score` have been scored so far.
 */
export function pointsFrom(
  { order, edges, most }: TurnFlow,
  start: number,
  effort: Effort | null,
  onScore?: (score: number, points: number, chance: number) => void,
): Prospects {
  const layers: (ScoreLayer | undefined)[] = [];
  function newLayer(score: number): ScoreLayer {
    if (score > GAME_LIMITS.matchScore) throw new UnsolvableTurn({ kind: 'score' });
    effort?.spend(4 * order.length);
    while (layers.length < score) layers.push(undefined);
    return (layers[score] = { playing: new Float64Array(order.length), finished: 0, arrived: 0 });
  }
  const stillToCome = (score: number): number =>
    layers.slice(score).reduce((all, layer) => all + (layer?.arrived ?? 0), 0);

  const boundless = at(most, start) === Infinity;
  const chances: number[] = [];
  newLayer(0).playing[start] = 1;
  for (let score = 0; score < layers.length; score++) {
    const layer = layers[score];
    if (
      layer &&
      boundless &&
      score > CUT.score &&
      layer.arrived < CUT.chance &&
      stillToCome(score) < CUT.chance
    )
      break;
    for (const position of layer ? order : []) {
      const share = layer?.playing[position] ?? 0;
      if (share === 0) continue;
      const own = at(edges, position);
      effort?.spend(2 * own.length);
      for (const { to, points, chance } of own) {
        const target = layers[score + points] ?? newLayer(score + points);
        const moved = share * chance;
        if (to === END) target.finished += moved;
        else target.playing[to] = (target.playing[to] ?? 0) + moved;
        target.arrived += moved;
        if (points > 0) onScore?.(score, points, moved);
      }
    }
    chances.push(layer?.finished ?? 0);
    layers[score] = undefined;
  }
  return prospectsOf(chances, boundless);
}

/**
 * The points to come from every position at once, for the odds through a match. It costs about as
 * much as one `pointsFrom`, but far more memory. No tail is cut before `length`.
 */
export function pointsFromEach(
  { order, edges, most }: TurnFlow,
  length: number,
): (position: number) => Prospects {
  const backwards = order.toReversed();
  const layers: Float64Array[] = [];
  const totals = new Float64Array(order.length);
  const last = Math.max(length, ...most.filter(Number.isFinite));
  // Rounding keeps a sum from showing that as little as the usual cut is left.
  const unfinished = (total: number): boolean => total < 1 - 100 * CUT.chance;
  for (
    let score = 0;
    score <= GAME_LIMITS.matchScore && (score <= last || totals.some(unfinished));
    score++
  ) {
    const layer = new Float64Array(order.length);
    layers.push(layer);
    for (const position of backwards) {
      if (score > (most[position] ?? 0)) continue;
      let all = 0;
      for (const { to, points, chance } of edges[position] ?? []) {
        if (points > score) continue;
        all +=
          chance * (to === END ? Number(points === score) : (layers[score - points]?.[to] ?? 0));
      }
      layer[position] = all;
      totals[position] = (totals[position] ?? 0) + all;
    }
  }
  return (position) =>
    prospectsOf(
      layers.map((layer) => layer[position] ?? 0),
      most[position] === Infinity,
    );
}

/** From the chance of each score from 0. Scaled to sum to 1, so that rounding does not build up. */
function prospectsOf(chances: readonly number[], boundless: boolean): Prospects {
  const least = chances.findIndex((chance) => chance > 0);
  const possible = chances.slice(least, chances.findLastIndex((chance) => chance > 0) + 1);
  const all = sum(possible);
  return { least, chances: Float64Array.from(possible, (chance) => chance / all), boundless };
}
