import { at } from '../../base/arrays';
import { memo } from '../../base/memo';
import { certain, fromPairs, type Distribution } from '../../dice/distribution';
import { Effort } from './effort';
import { flowOf, type TurnFlow } from './flow';
import { END, exploreTurn, meanLength, positionKey, type TurnGraph } from './graph';
import type { TurnPlan } from './plan';
import { pointsFrom, pointsFromEach, type Prospects } from './prospects';
import type { GameTurn } from './turn';

/** The exact odds of one plan's turns. */
export interface SolvedTurn {
  readonly graph: TurnGraph;
  /** What a whole turn scores. */
  readonly points: Prospects;
  /** The mean number of throws in a whole turn, and of dice thrown. */
  readonly length: { readonly rolls: number; readonly dice: number };
  /** What solving it took, in `Effort`'s units. */
  readonly effort: number;
  prospects(turn: GameTurn): Prospects;
  /** The points to come in a turn that stops as soon as it has scored `needed` more. */
  stoppingAt(turn: GameTurn, needed: number): Distribution;
}

const solved = new WeakMap<TurnPlan, SolvedTurn>();

let turnsSolved = 0;

/** Only the turns of the matches in hand keep the odds from all their positions. */
const fromEach = memo(
  ({ id }: { id: number; flow: TurnFlow; points: Prospects }) => id,
  ({ flow, points }) => pointsFromEach(flow, points.least + points.chances.length),
  4,
);

/** Throws `UnsolvableTurn` for a turn that cannot end, or is past a limit. */
export function solveTurn(plan: TurnPlan): SolvedTurn {
  const turn = solved.get(plan) ?? solve(plan);
  solved.set(plan, turn);
  return turn;
}

function solve(plan: TurnPlan): SolvedTurn {
  const effort = new Effort();
  const graph = exploreTurn(plan, effort);
  const length = meanLength(graph, effort);
  const flow = flowOf(graph, effort);
  const points = pointsFrom(flow, 0, effort);

  const id = turnsSolved++;

  function positionOf(turn: GameTurn): number {
    const position = graph.indexes.get(positionKey(turn));
    if (position === undefined) throw new Error('No dice lead to that position.');
    return position;
  }
  const from = memo(
    (position: number) => position,
    (position): Prospects => {
      if (position === 0) return points;
      // A turn's last throw speaks for itself, which spares short turns the rest of the work.
      const edges = at(flow.edges, position);
      if (edges.some(({ to }) => to !== END)) return fromEach({ id, flow, points })(position);
      return { ...fromPairs(edges.map((edge) => [edge.points, edge.chance])), boundless: false };
    },
  );
  /** By the score so far, the chance of going on to score each number of points in one throw. */
  const leapsFrom = memo(
    (position: number) => position,
    (position) => {
      const leaps = { from: [] as (Map<number, number> | undefined)[], longest: 0 };
      pointsFrom(flow, position, null, (score, scored, chance) => {
        const own = (leaps.from[score] ??= new Map<number, number>());
        own.set(scored, (own.get(scored) ?? 0) + chance);
        leaps.longest = Math.max(leaps.longest, scored);
      });
      return leaps;
    },
    4,
  );

  function stoppingAt(turn: GameTurn, needed: number): Distribution {
    if (needed <= 0) return certain(0);
    const position = positionOf(turn);
    const whole = from(position);
    if (needed >= whole.least + whole.chances.length) return whole;
    // Below the target, the turn ends as it would anyway. It passes the target in just one throw.
    const leaps = leapsFrom(position);
    const chances = new Float64Array(needed + leaps.longest);
    if (needed > whole.least)
      chances.set(whole.chances.subarray(0, needed - whole.least), whole.least);
    for (let score = Math.max(0, needed - leaps.longest); score < needed; score++) {
      for (const [scored, chance] of leaps.from[score] ?? []) {
        const total = score + scored;
        if (total >= needed) chances[total] = (chances[total] ?? 0) + chance;
      }
    }
    const least = chances.findIndex((chance) => chance > 0);
    return {
      least,
      chances: chances.subarray(least, chances.findLastIndex((chance) => chance > 0) + 1),
    };
  }

  const prospects = (turn: GameTurn): Prospects => from(positionOf(turn));
  return { graph, points, length, effort: effort.spent, prospects, stoppingAt };
}
