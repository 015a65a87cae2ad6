import { at } from '../../base/arrays';

const NONE = -1;

/**
 * A matching and its blossoms: odd cycles that count as one vertex. Blossoms are numbered after the
 * vertices. An "end" is `2 * edge` or the next, so `end ^ 1` is the edge's other end.
 */
export class Blossoms {
  /** By vertex: the far end of its matched edge. */
  readonly mates: Int32Array;
  /** By vertex: the outermost blossom that holds it, or itself. */
  readonly tops: Int32Array;
  readonly parents: Int32Array;
  readonly bases: Int32Array;
  /** Round each cycle from its base, and the ends that join each child to the next. */
  readonly children: number[][] = [];
  readonly links: number[][] = [];
  /** Every number in use, from `lowest` up, is below twice the vertices. */
  lowest: number;
  private readonly unused: number[] = [];

  constructor(
    readonly size: number,
    private readonly ends: Int32Array,
  ) {
    const all = new Int32Array(6 * size).fill(NONE);
    this.mates = all.subarray(0, size);
    this.tops = all.subarray(size, 2 * size);
    this.parents = all.subarray(2 * size, 4 * size);
    this.bases = all.subarray(4 * size);
    this.lowest = 2 * size;
    for (let vertex = 0; vertex < size; vertex++) this.tops[vertex] = this.bases[vertex] = vertex;
  }

  /** Adds a blossom's vertices to a list. */
  leaves(blossom: number, into: number[] = []): number[] {
    if (blossom < this.size) into.push(blossom);
    else for (const child of this.childrenOf(blossom)) this.leaves(child, into);
    return into;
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
    const { mates, ends, parents } = this;
    const [children, links] = [this.childrenOf(blossom), this.linksOf(blossom)];
    let holder = vertex;
    while (parents[holder] !== blossom) holder = at(parents, holder);
    this.rebase(holder, vertex);
    const start = children.indexOf(holder);
    // The way round that reaches the base in an even number of steps.
    const [step, back] = start & 1 ? [1, 0] : [-1, 1];
    for (let place = start & 1 ? start - children.length : start; place !== 0; place += 2 * step) {
      const end = round(links, place + step - back) ^ back;
      const near = ends[end] ?? NONE;
      const far = ends[end ^ 1] ?? NONE;
      this.rebase(round(children, place + step), near);
      this.rebase(round(children, place + 2 * step), far);
      mates[near] = end ^ 1;
      mates[far] = end;
    }
    this.setCycle(blossom, rotated(children, start), rotated(links, start));
    this.bases[blossom] = this.bases[holder] ?? NONE;
  }

  private setCycle(blossom: number, children: number[], links: number[]): void {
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
