import type { PairCosts } from '../../tournament/play/matching';

// An edge is its two vertices packed in one number, the lower first. An "end" is twice that for the
// lower vertex, and one more for the higher. So `end ^ 1` is the edge's other end.

const VERTEX_BITS = 12;
const VERTEX_MASK = 2 ** VERTEX_BITS - 1;

/** The end at `to` of the edge between two vertices. */
export function endAt(to: number, from: number): number {
  return to < from ? ((to << VERTEX_BITS) | from) << 1 : (((from << VERTEX_BITS) | to) << 1) | 1;
}

export function vertexAt(end: number): number {
  return (end >> (end & 1 ? 1 : VERTEX_BITS + 1)) & VERTEX_MASK;
}

/** How much of each edge's cost the duals of its vertices leave. An edge with no slack is tight. */
export class Slacks {
  /** How many vertices there are, and the length of a row of `costs`. */
  readonly size: number;
  readonly width: number;
  readonly costs: Float64Array;
  /** By vertex, and then by blossom. Call `moved` after changing them. */
  readonly duals: Float64Array;
  /** This vertex tries `byes` in turn, where the others try everyone in order. */
  readonly bye: number;
  readonly byes: readonly number[];
  /** By vertex, once asked for. */
  private tight: (number[] | undefined)[];

  constructor({ players, byes, costs }: PairCosts) {
    const size = (this.size = byes.length > 0 ? players + 1 : players);
    const width = (this.width = players + 1);
    this.bye = players;
    let cheapest = Infinity;
    // No cost is below 0.
    for (let from = 0; from < size && cheapest > 0; from++) {
      for (let place = from * width + from + 1; place < (from + 1) * width; place++) {
        if ((costs[place] ?? 0) < cheapest) cheapest = costs[place] ?? 0;
      }
    }
    this.byes = byes;
    this.costs = costs;
    this.duals = new Float64Array(2 * size).fill(cheapest < Infinity ? -cheapest / 2 : 0);
    this.tight = new Array<undefined>(size);
  }

  moved(): void {
    this.tight = new Array<undefined>(this.size);
  }

  /** The vertices to which one has a tight edge. */
  tightTo(vertex: number): readonly number[] {
    return (this.tight[vertex] ??= this.findTight(vertex));
  }

  private findTight(vertex: number): number[] {
    const { size, duals, costs } = this;
    const dual = duals[vertex] ?? 0;
    const row = vertex * this.width;
    const found: number[] = [];
    for (let other = 0; other < size; other++) {
      if (dual + (duals[other] ?? 0) + (costs[row + other] ?? 0) <= 0) found.push(other);
    }
    return vertex === this.bye && found.length > 1 ? this.inByeOrder(found) : found;
  }

  private inByeOrder(vertices: readonly number[]): number[] {
    return this.byes.filter((vertex) => vertices.includes(vertex));
  }
}
