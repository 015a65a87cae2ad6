import { at, sum } from '../../base/arrays';
import type { Effort } from './effort';
import { END, mergeEdges, type TurnEdge, type TurnGraph } from './graph';

/**
 * A turn's edges, rewritten so that chance can be followed through them one score at a time: an
 * edge that scores nothing always leads to a position later in `order`.
 */
export interface TurnFlow {
  readonly order: readonly number[];
  readonly edges: TurnGraph['edges'];
  /** The most that can still be scored from each position, which may be `Infinity`. */
  readonly most: readonly number[];
}

export function flowOf({ edges: thrown }: TurnGraph, effort: Effort): TurnFlow {
  const order = finishingOrder(thrown, ({ points }) => points === 0).reverse();
  const rank = new Int32Array(order.length);
  order.forEach((position, place) => (rank[position] = place));
  const edges = [...thrown];
  for (const position of order) {
    // Gaussian elimination: an edge that leads back is replaced by the edges of where it leads.
    const leadsBack = ({ to, points }: TurnEdge): boolean =>
      points === 0 && to !== END && at(rank, to) < at(rank, position);
    let own = at(edges, position);
    for (let back = own.filter(leadsBack); back.length > 0; back = own.filter(leadsBack)) {
      const first = back.reduce((a, b) => (at(rank, a.to) < at(rank, b.to) ? a : b));
      const onward = at(edges, first.to).map((edge) => ({
        ...edge,
        chance: edge.chance * first.chance,
      }));
      effort.spend(30 * (own.length + onward.length));
      own = mergeEdges([...own.filter((edge) => edge !== first), ...onward]);
    }
    // A throw that changes nothing is simply made again.
    const moving = own.filter(({ to, points }) => to !== position || points > 0);
    const all = moving.length < own.length ? sum(moving.map(({ chance }) => chance)) : 1;
    edges[position] = moving.map(({ to, points, chance }) => ({
      to,
      points,
      chance: chance / all,
    }));
  }

  // Every circuit that is left scores, so a position is bounded only if it leads to none.
  const most = edges.map(() => Infinity);
  for (const position of finishingOrder(edges, () => true)) {
    most[position] = at(edges, position).reduce(
      (high, { to, points }) => Math.max(high, points + (to === END ? 0 : at(most, to))),
      0,
    );
  }
  return { order, edges, most };
}

/** The positions, each after all that it leads to by `follows`, circuits aside. */
function finishingOrder(edges: TurnGraph['edges'], follows: (edge: TurnEdge) => boolean): number[] {
  const order: number[] = [];
  const seen = new Set([END]);
  // Not by recursion, since a turn can be thousands of positions deep.
  const pending = edges.map((_, position) => ({ position, done: false })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { position, done } = next;
    if (done) order.push(position);
    if (seen.has(position)) continue;
    seen.add(position);
    pending.push({ position, done: true });
    for (const edge of at(edges, position)) {
      if (follows(edge) && !seen.has(edge.to)) pending.push({ position: edge.to, done: false });
    }
  }
  return order;
}
