import type { Edges } from '../../tournament/play/matching';

// One search runs at a time, and each takes over the memory of the last.
let reals = new Float64Array(0);
let whole = new Int32Array(0);

/** A graph's edges by vertex, and how much slack the duals leave each. An edge with none is tight. */
export class Slacks {
  readonly size: number;
  readonly ends: Int32Array;
  /** By vertex, and then by blossom. Call `moved` after changing them. */
  readonly duals: Float64Array;
  /** A vertex's edges have the places from `size * vertex` up to its limit, in the next three. */
  readonly limits: Int32Array;
  readonly farEnds: Int32Array;
  readonly others: Int32Array;
  readonly doubledWeights: Float64Array;
  /** Likewise the far ends of its tight edges, up to `tightLimit`. */
  readonly tightEnds: Int32Array;
  private readonly tightLimits: Int32Array;
  private readonly weights: Float64Array;

  constructor({ count, ends, weights }: Edges) {
    let size = 0;
    let heaviest = 0;
    for (let edge = 0; edge < count; edge++) {
      size = Math.max(size, (ends[2 * edge] ?? 0) + 1, (ends[2 * edge + 1] ?? 0) + 1);
      if ((weights[edge] ?? 0) > heaviest) heaviest = weights[edge] ?? 0;
    }
    const places = size * size;
    if (reals.length < places + 2 * size) {
      reals = new Float64Array(places + 2 * size);
      whole = new Int32Array(3 * places + 2 * size);
    }
    this.size = size;
    this.ends = ends;
    this.weights = weights;
    this.duals = reals.subarray(places, places + 2 * size).fill(heaviest);
    this.doubledWeights = reals;
    this.farEnds = whole;
    this.others = whole.subarray(places);
    this.tightEnds = whole.subarray(2 * places);
    this.limits = whole.subarray(3 * places);
    this.tightLimits = whole.subarray(3 * places + size, 3 * places + 2 * size).fill(-1);
    this.list(count);
  }

  of(edge: number): number {
    const { duals, ends } = this;
    const both = (duals[ends[2 * edge] ?? 0] ?? 0) + (duals[ends[2 * edge + 1] ?? 0] ?? 0);
    return both - 2 * (this.weights[edge] ?? 0);
  }

  moved(): void {
    this.tightLimits.fill(-1);
  }

  /** Lists a vertex's tight edges, if the duals have moved since it last did. */
  tightLimit(vertex: number): number {
    const known = this.tightLimits[vertex] ?? -1;
    if (known >= 0) return known;
    const { duals, others, doubledWeights, farEnds, tightEnds } = this;
    const dual = duals[vertex] ?? 0;
    const limit = this.limits[vertex] ?? 0;
    let found = this.size * vertex;
    for (let place = found; place < limit; place++) {
      if (dual + (duals[others[place] ?? 0] ?? 0) > (doubledWeights[place] ?? 0)) continue;
      tightEnds[found++] = farEnds[place] ?? 0;
    }
    return (this.tightLimits[vertex] = found);
  }

  private list(count: number): void {
    const { size, ends, weights, limits, farEnds, others, doubledWeights } = this;
    for (let vertex = 0; vertex < size; vertex++) limits[vertex] = size * vertex;
    for (let edge = 0; edge < count; edge++) {
      const first = ends[2 * edge] ?? 0;
      const second = ends[2 * edge + 1] ?? 0;
      const from = limits[first] ?? 0;
      const back = limits[second] ?? 0;
      limits[first] = from + 1;
      limits[second] = back + 1;
      farEnds[from] = 2 * edge + 1;
      farEnds[back] = 2 * edge;
      others[from] = second;
      others[back] = first;
      doubledWeights[from] = doubledWeights[back] = 2 * (weights[edge] ?? 0);
    }
  }
}
