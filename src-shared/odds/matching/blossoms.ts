import { at } from '../../base/arrays';
import { vertexAt } from './slacks';

const NONE = -1;

/**
 * A matching and its blossoms: odd cycles that count as one vertex. Blossoms are numbered after the
 * vertices.
 */
export class Blossoms {
  /** By vertex: the far end of its matched edge. */
  readonly mates: Int32Array;
  /** By vertex: the outermost blossom that holds it, or itself. */
  readonly tops: Int32Array;
  readonly parents: Int32Array;
  readonly bases: Int32Array;
  /** Round each cycle from its base, and the ends that join each child to the next. */
  private readonly children: number[][] = [];
  private readonly links: number[][] = [];
  private readonly vertices: (number[] | null)[] = [];
  /** By vertex or blossom: its vertices, in the words of a `VertexSet`. */
  private readonly members: Int32Array;
  private readonly words: number;
  /** Every number in use, from `lowest` up, is below twice the vertices. */
  lowest: number;
  private readonly unused: number[] = [];

  constructor(readonly size: number) {
    const words = (this.words = (size + 31) >> 5);
    const all = new Int32Array(6 * size + 2 * size * words).fill(NONE, 0, 6 * size);
    this.members = all.subarray(6 * size);
    this.mates = all.subarray(0, size);
    this.tops = all.subarray(size, 2 * size);
    this.parents = all.subarray(2 * size, 4 * size);
    this.bases = all.subarray(4 * size, 6 * size);
    this.lowest = 2 * size;
    for (let vertex = 0; vertex < size; vertex++) {
      this.tops[vertex] = this.bases[vertex] = vertex;
      this.members[vertex * words + (vertex >> 5)] = 1 << vertex;
    }
  }

  /** Of the 32 vertices from `base`, those that are not in a blossom. */
  outside(blossom: number, base: number): number {
    return ~(this.members[blossom * this.words + (base >> 5)] ?? 0);
  }

  /** A blossom's vertices, in the order of its cycle. */
  leaves(blossom: number): readonly number[] {
    if (blossom < this.size) return [blossom];
    return (this.vertices[2 * this.size - 1 - blossom] ??= this.gather(blossom));
  }

  childrenOf(blossom: number): number[] {
    return this.children[2 * this.size - 1 - blossom] ?? [];
  }

  linksOf(blossom: number): number[] {
    return this.links[2 * this.size - 1 - blossom] ?? [];
  }

  /** Makes a blossom. Its vertices keep their `tops` until the caller changes them. */
  add(base: number, children: number[], links: number[]): number {
    const blossom = this.unused.pop() ?? --this.lowest;
    this.bases[blossom] = base;
    for (const child of children) this.parents[child] = blossom;
    const { members, words } = this;
    for (let word = 0; word < words; word++) {
      let bits = 0;
      for (const child of children) bits |= members[child * words + word] ?? 0;
      members[blossom * words + word] = bits;
    }
    this.setCycle(blossom, children, links);
    return blossom;
  }

  remove(blossom: number): void {
    this.bases[blossom] = NONE;
    this.unused.push(blossom);
  }

  /** Swaps matched and unmatched edges inside a blossom, so that `vertex` becomes its base. */
  rebase(blossom: number, vertex: number): void {
    if (blossom < this.size) return;
    const { mates, parents } = this;
    const [children, links] = [this.childrenOf(blossom), this.linksOf(blossom)];
    let holder = vertex;
    while (parents[holder] !== blossom) holder = at(parents, holder);
    this.rebase(holder, vertex);
    const start = children.indexOf(holder);
    // The way round that reaches the base in an even number of steps.
    const [step, back] = start & 1 ? [1, 0] : [-1, 1];
    for (let place = start & 1 ? start - children.length : start; place !== 0; place += 2 * step) {
      const end = round(links, place + step - back) ^ back;
      const near = vertexAt(end);
      const far = vertexAt(end ^ 1);
      this.rebase(round(children, place + step), near);
      this.rebase(round(children, place + 2 * step), far);
      mates[near] = end ^ 1;
      mates[far] = end;
    }
    this.setCycle(blossom, rotated(children, start), rotated(links, start));
    this.bases[blossom] = this.bases[holder] ?? NONE;
  }

  private gather(blossom: number): number[] {
    const vertices: number[] = [];
    for (const child of this.childrenOf(blossom)) {
      if (child < this.size) vertices.push(child);
      else for (const vertex of this.leaves(child)) vertices.push(vertex);
    }
    return vertices;
  }

  private setCycle(blossom: number, children: number[], links: number[]): void {
    this.vertices[2 * this.size - 1 - blossom] = null;
    this.children[2 * this.size - 1 - blossom] = children;
    this.links[2 * this.size - 1 - blossom] = links;
  }
}

/** An item of a cycle. Negative places count from the end. */
export function round(cycle: readonly number[], place: number): number {
  return cycle[place < 0 ? place + cycle.length : place] ?? NONE;
}

function rotated(cycle: number[], start: number): number[] {
  return start === 0 ? cycle : cycle.slice(start).concat(cycle.slice(0, start));
}
