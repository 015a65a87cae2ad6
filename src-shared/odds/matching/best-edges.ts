import type { Blossoms } from './blossoms';
import type { Slacks } from './slacks';
import { lowestBit, VertexSet } from './vertex-set';

const NONE = -1;

/** The edges that would be the first to go tight if the duals moved. Of equals, the first seen. */
export class BestEdges {
  /**
   * By vertex or blossom: the least slack of its edges to outer blossoms, and that edge. An edge
   * here is a place in the table of costs: its row is the outer vertex that it was seen from.
   */
  readonly bestSlacks: Float64Array;
  readonly bestEdges: Int32Array;
  /** The vertices of outer blossoms, and the others that have no label of their own. */
  readonly outer: VertexSet;
  readonly unreached: VertexSet;
  /** From the highest number down: a new blossom's best edge to each other outer one, as two vertices. */
  private bestLists: (number[] | undefined)[] = [];
  /** While that is being found: the best edge so far to each, and its slack. */
  private readonly nearTo: Int32Array;
  private readonly farTo: Int32Array;
  private readonly slacksTo: Float64Array;

  constructor(
    private readonly slacks: Slacks,
    private readonly blossoms: Blossoms,
  ) {
    const { size } = slacks;
    const [whole, reals] = [new Int32Array(6 * size), new Float64Array(4 * size)];
    this.bestEdges = whole.subarray(0, 2 * size);
    this.nearTo = whole.subarray(2 * size, 4 * size);
    this.farTo = whole.subarray(4 * size);
    this.bestSlacks = reals.subarray(0, 2 * size);
    this.slacksTo = reals.subarray(2 * size).fill(Infinity);
    this.outer = new VertexSet(size);
    this.unreached = new VertexSet(size);
  }

  clear(): void {
    this.bestSlacks.fill(Infinity);
    this.bestLists = [];
  }

  forget(each: number): void {
    this.bestSlacks[each] = Infinity;
  }

  /** The next vertex, `from` one up `to` another, to which an outer one has a new tight edge. */
  nextTight(vertex: number, from: number, to: number): number {
    return this.tightOuter(vertex, from, this.tightUnreached(vertex, from, to));
  }

  /** The first unreached vertex with a tight edge to this one, or `to`. It notes the best on the way. */
  private tightUnreached(vertex: number, from: number, to: number): number {
    const { bestEdges, bestSlacks, unreached } = this;
    const { width, duals, costs } = this.slacks;
    const dual = duals[vertex] ?? 0;
    const row = vertex * width;
    for (let base = from & ~31; base < to; base += 32) {
      for (let bits = unreached.word(base, from, to); bits !== 0; bits &= bits - 1) {
        const other = base + lowestBit(bits);
        const slack = dual + (duals[other] ?? 0) + (costs[row + other] ?? 0);
        if (slack <= 0) return other;
        if (slack >= (bestSlacks[other] ?? 0)) continue;
        bestEdges[other] = row + other;
        bestSlacks[other] = slack;
      }
    }
    return to;
  }

  /** The same among other outer blossoms, whose edges count for this vertex's own. */
  private tightOuter(vertex: number, from: number, to: number): number {
    const { bestEdges, bestSlacks, outer } = this;
    const { width, duals, costs } = this.slacks;
    const { tops } = this.blossoms;
    const dual = duals[vertex] ?? 0;
    const row = vertex * width;
    const own = tops[vertex] ?? 0;
    let least = bestSlacks[own] ?? 0;
    let edge = bestEdges[own] ?? NONE;
    for (let base = from & ~31; base < to; base += 32) {
      const others = outer.word(base, from, to) & this.blossoms.outside(own, base);
      for (let bits = others; bits !== 0; bits &= bits - 1) {
        const other = base + lowestBit(bits);
        const slack = dual + (duals[other] ?? 0) + (costs[row + other] ?? 0);
        // That ends the stage or makes a new blossom, so what has been noted is not needed.
        if (slack <= 0) return other;
        if (slack >= least) continue;
        least = slack;
        edge = row + other;
      }
    }
    bestSlacks[own] = least;
    bestEdges[own] = edge;
    return to;
  }

  /** Works out a new outer blossom's best edges from those of its children. */
  gather(blossom: number): void {
    const { bestLists, blossoms, outer } = this;
    const { size } = blossoms;
    for (const child of blossoms.childrenOf(blossom)) {
      const known = child < size ? undefined : bestLists[2 * size - 1 - child];
      if (child < size) this.offerAll(child);
      else if (known?.length) this.offerListed(known);
      else for (const vertex of blossoms.leaves(child)) this.offerAll(vertex);
      if (known) known.length = 0;
      this.forget(child);
    }
    const best: number[] = (bestLists[2 * size - 1 - blossom] = []);
    this.forget(blossom);
    this.slacksTo[blossom] = Infinity;
    for (let base = 0; base < size; base += 32) {
      const others = outer.word(base, 0, size) & blossoms.outside(blossom, base);
      for (let bits = others; bits !== 0; bits &= bits - 1) {
        this.keep(blossom, base + lowestBit(bits), best);
      }
    }
    for (let other = blossoms.lowest; other < 2 * size; other++) this.keep(blossom, other, best);
  }

  private keep(blossom: number, other: number, best: number[]): void {
    const slack = this.slacksTo[other] ?? 0;
    if (slack === Infinity) return;
    const near = this.nearTo[other] ?? 0;
    const far = this.farTo[other] ?? 0;
    this.slacksTo[other] = Infinity;
    best.push(near, far);
    if (slack >= (this.bestSlacks[blossom] ?? 0)) return;
    this.bestEdges[blossom] = near * this.slacks.width + far;
    this.bestSlacks[blossom] = slack;
  }

  private offerListed(list: readonly number[]): void {
    for (let place = 0; place < list.length; place += 2) {
      this.offer(list[place] ?? 0, list[place + 1] ?? 0);
    }
  }

  /** `offer`, for every edge of a vertex that leads to another outer blossom. */
  private offerAll(vertex: number): void {
    const { size, bye, byes } = this.slacks;
    const { tops } = this.blossoms;
    const own = tops[vertex] ?? 0;
    if (vertex === bye) {
      for (const other of byes) if (this.outer.has(other)) this.offer(vertex, other);
      return;
    }
    for (let base = 0; base < size; base += 32) {
      const others = this.outer.word(base, 0, size) & this.blossoms.outside(own, base);
      for (let bits = others; bits !== 0; bits &= bits - 1)
        this.offer(vertex, base + lowestBit(bits));
    }
  }

  /** Keeps an edge if it is the best so far to the blossom that it leads to. */
  private offer(near: number, far: number): void {
    const { width, duals, costs } = this.slacks;
    const top = this.blossoms.tops[far] ?? 0;
    const slack = (duals[near] ?? 0) + (duals[far] ?? 0) + (costs[near * width + far] ?? 0);
    if (slack >= (this.slacksTo[top] ?? 0)) return;
    this.nearTo[top] = near;
    this.farTo[top] = far;
    this.slacksTo[top] = slack;
  }
}
