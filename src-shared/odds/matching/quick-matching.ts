import { at } from '../../base/arrays';
import type { MatchingSolver, PairCosts } from '../../tournament/play/matching';
import { BestEdges } from './best-edges';
import { Blossoms, round } from './blossoms';
import { endAt, Slacks, vertexAt } from './slacks';
import { lowestBit, VertexSet } from './vertex-set';

/**
 * The matching that `libraryMatching` gives, several times sooner. A Swiss round has many equally
 * good pairings, and which is picked moves the odds. So this takes the very steps of that library
 * (Edmonds' algorithm, after Joris van Rantwijk), on typed arrays.
 */
export const quickMatching: MatchingSolver = (pairs) => new MatchingSearch(pairs).solve();

const NONE = -1;
/** A tree's vertices are outer and inner by turns, from its unmatched root. */
const [FREE, OUTER, INNER] = [0, 1, 2];
/** By label: which way a vertex's dual goes when the duals move. */
const RISES = [0, -1, 1];
/** Marks an outer blossom that a walk towards the roots has passed. */
const PASSED = 5;

class MatchingSearch {
  private readonly size: number;
  private readonly slacks: Slacks;
  private readonly blossoms: Blossoms;
  private readonly best: BestEdges;
  /** By vertex or blossom, as are the rest. */
  private readonly labels: Int32Array;
  /** The end through which it got its label. */
  private readonly labelEnds: Int32Array;
  private readonly duals: Float64Array;
  private readonly unmatched: VertexSet;
  /** Outer vertices whose edges are still to be followed. */
  private queue: number[] = [];
  /** The blossoms made while only tight edges are followed. Null while best edges are kept too. */
  private tentative: number[] | null = null;
  /** Whether the last stage had to look beyond the tight edges. The next then most likely will. */
  private tightened = false;

  constructor(pairs: PairCosts) {
    const { size, duals } = (this.slacks = new Slacks(pairs));
    this.size = size;
    this.duals = duals;
    this.blossoms = new Blossoms(size);
    this.best = new BestEdges(this.slacks, this.blossoms);
    this.unmatched = new VertexSet(size);
    this.unmatched.fill(true);
    const both = new Int32Array(4 * size);
    this.labels = both.subarray(0, 2 * size);
    this.labelEnds = both.subarray(2 * size);
  }

  solve(): number[] {
    const { size, labels, duals, blossoms } = this;
    while (this.addPair()) {
      for (let blossom = blossoms.lowest; blossom < 2 * size; blossom++) {
        const spent = labels[blossom] === OUTER && duals[blossom] === 0;
        if (spent && this.isOutermost(blossom)) this.expand(blossom, 'spent');
      }
    }
    const mates: number[] = [];
    for (let vertex = 0; vertex < this.slacks.bye; vertex++) {
      const end = blossoms.mates[vertex] ?? NONE;
      mates.push(end === NONE ? NONE : vertexAt(end));
    }
    return mates;
  }

  /** One stage: grows trees from the unmatched vertices until two meet. False if none can. */
  private addPair(): boolean {
    if (!this.tightened && this.addTightPair()) return true;
    this.tightened = false;
    this.best.clear();
    if (!this.plantTrees()) return false;
    do {
      while (this.queue.length > 0) if (this.follow(this.queue.pop() ?? 0)) return true;
    } while (this.tighten());
    return false;
  }

  /** Most stages need no change of the duals, and so none of the best edges that decide one. */
  private addTightPair(): boolean {
    if (this.addPlainPair()) return true;
    const tentative: number[] = (this.tentative = []);
    this.plantTrees();
    while (this.queue.length > 0) if (this.followTight(this.queue.pop() ?? 0)) return true;
    for (const blossom of tentative.reverse()) this.expand(blossom, 'undone');
    this.tentative = null;
    return false;
  }

  /** Often the first vertex to be followed leads straight to another unmatched one. */
  private addPlainPair(): boolean {
    const { mates, tops } = this.blossoms;
    let vertex = this.size - 1;
    while (vertex > 0 && mates[vertex] !== NONE) vertex--;
    if (vertex <= 0 || tops[vertex] !== vertex) return false;
    const [other] = this.slacks.tightTo(vertex);
    if (other === undefined || tops[other] !== other || mates[other] !== NONE) return false;
    mates[vertex] = endAt(other, vertex);
    mates[other] = endAt(vertex, other);
    this.unmatched.delete(vertex);
    this.unmatched.delete(other);
    // No blossom was reached, so none is spent.
    this.labels.fill(FREE, this.blossoms.lowest);
    return true;
  }

  /** False if there are not two unmatched vertices to join. */
  private plantTrees(): boolean {
    const { size, labels, labelEnds, unmatched } = this;
    const { tops } = this.blossoms;
    this.queue = [];
    this.best.outer.fill(false);
    this.best.unreached.fill(true);
    let roots = 0;
    labels.fill(FREE);
    for (let base = 0; base < size; base += 32) {
      for (let bits = unmatched.word(base, 0, size); bits !== 0; bits &= bits - 1) {
        const vertex = base + lowestBit(bits);
        const top = tops[vertex] ?? 0;
        roots++;
        labels[vertex] = labels[top] = OUTER;
        labelEnds[vertex] = labelEnds[top] = NONE;
        this.enqueue(top);
      }
    }
    return roots > 1;
  }

  /** Follows an outer vertex's tight edges. True if that has matched one more pair. */
  private followTight(vertex: number): boolean {
    const { tops } = this.blossoms;
    for (const other of this.slacks.tightTo(vertex)) {
      if (tops[other] !== tops[vertex] && this.cross(vertex, other)) return true;
    }
    return false;
  }

  /** `followTight`, which also notes the best of the other edges. */
  private follow(vertex: number): boolean {
    const { size } = this;
    if (vertex !== this.slacks.bye) return this.followTo(vertex, 0, size);
    for (const other of this.slacks.byes) if (this.followTo(vertex, other, other + 1)) return true;
    return false;
  }

  private followTo(vertex: number, from: number, to: number): boolean {
    for (let other = from; other < to; other++) {
      other = this.best.nextTight(vertex, other, to);
      if (other < to && this.cross(vertex, other)) return true;
    }
    return false;
  }

  /** Goes along an edge with no slack. True if that has matched one more pair. */
  private cross(vertex: number, other: number): boolean {
    const { labels } = this;
    const end = endAt(other, vertex);
    const label = labels[this.blossoms.tops[other] ?? 0];
    if (label === FREE) {
      this.label(other, INNER, end ^ 1);
    } else if (label === OUTER) {
      const base = this.commonBase(vertex, other);
      if (base === NONE) {
        this.augment(end & ~1);
        this.augment(end | 1);
        return true;
      }
      this.shrink(base, end >> 1);
    } else if (labels[other] === FREE) {
      labels[other] = INNER;
      this.best.unreached.delete(other);
      this.labelEnds[other] = end ^ 1;
    }
    return false;
  }

  /** Moves the duals until an edge has no slack or an inner blossom opens. False if none can. */
  private tighten(): boolean {
    const { size, labels, duals, blossoms } = this;
    const { bestEdges, bestSlacks, outer, unreached } = this.best;
    const { tops, parents, lowest } = blossoms;
    let change = Infinity;
    let holder = NONE;
    let opening = NONE;
    for (let base = 0; base < size; base += 32) {
      for (let bits = unreached.word(base, 0, size); bits !== 0; bits &= bits - 1) {
        const vertex = base + lowestBit(bits);
        const slack = bestSlacks[vertex] ?? 0;
        if (slack >= change || labels[tops[vertex] ?? 0] !== FREE) continue;
        change = slack;
        holder = vertex;
      }
    }
    // Between two outer blossoms the slack goes twice as fast.
    for (let base = 0; base < size; base += 32) {
      for (let bits = outer.word(base, 0, size); bits !== 0; bits &= bits - 1) {
        const vertex = base + lowestBit(bits);
        const half = (bestSlacks[vertex] ?? 0) / 2;
        if (half >= change || parents[vertex] !== NONE) continue;
        change = half;
        holder = vertex;
      }
    }
    for (let blossom = lowest; blossom < 2 * size; blossom++) {
      const half = (bestSlacks[blossom] ?? 0) / 2;
      if (half >= change || labels[blossom] !== OUTER || parents[blossom] !== NONE) continue;
      change = half;
      holder = blossom;
    }
    for (let blossom = lowest; blossom < 2 * size; blossom++) {
      const dual = duals[blossom] ?? 0;
      if (dual >= change || labels[blossom] !== INNER || !this.isOutermost(blossom)) continue;
      change = dual;
      opening = blossom;
    }
    if (change === Infinity) return false;
    this.tightened = true;
    if (change !== 0) this.moveDuals(change);
    if (opening !== NONE) {
      this.expand(opening, 'inner');
    } else {
      const edge = bestEdges[holder] ?? 0;
      const [near, far] = [Math.floor(edge / this.slacks.width), edge % this.slacks.width];
      this.queue.push(outer.has(far) ? Math.min(near, far) : near);
    }
    return true;
  }

  private moveDuals(change: number): void {
    const { size, labels, duals } = this;
    const { bestSlacks } = this.best;
    const { tops, lowest } = this.blossoms;
    for (let vertex = 0; vertex < size; vertex++) {
      const rise = (RISES[labels[tops[vertex] ?? 0] ?? 0] ?? 0) * change;
      duals[vertex] = (duals[vertex] ?? 0) + rise;
      // The other end of a best edge is outer, and so falls.
      bestSlacks[vertex] = (bestSlacks[vertex] ?? 0) + rise - change;
    }
    for (let blossom = lowest; blossom < 2 * size; blossom++) {
      if (!this.isOutermost(blossom)) continue;
      const rise = (RISES[labels[blossom] ?? 0] ?? 0) * change;
      duals[blossom] = (duals[blossom] ?? 0) - rise;
      bestSlacks[blossom] = (bestSlacks[blossom] ?? 0) + rise - change;
    }
    this.slacks.moved();
  }

  private isOutermost(blossom: number): boolean {
    return this.blossoms.bases[blossom] !== NONE && this.blossoms.parents[blossom] === NONE;
  }

  /** Labels a vertex and its blossom. An inner one's mate becomes outer. */
  private label(vertex: number, label: number, end: number): void {
    const { labels, labelEnds, blossoms } = this;
    const top = blossoms.tops[vertex] ?? 0;
    labels[vertex] = labels[top] = label;
    labelEnds[vertex] = labelEnds[top] = end;
    this.best.forget(vertex);
    this.best.forget(top);
    if (label === OUTER) {
      this.enqueue(top);
    } else {
      this.best.unreached.delete(vertex);
      const mate = blossoms.mates[blossoms.bases[top] ?? 0] ?? 0;
      this.label(vertexAt(mate), OUTER, mate ^ 1);
    }
  }

  private enqueue(blossom: number): void {
    if (blossom < this.size) this.makeOuter(blossom);
    else for (const vertex of this.blossoms.leaves(blossom)) this.makeOuter(vertex);
  }

  private makeOuter(vertex: number): void {
    this.queue.push(vertex);
    this.best.outer.add(vertex);
    this.best.unreached.delete(vertex);
  }

  /** The blossom one step nearer the root. */
  private above(blossom: number): number {
    return this.blossoms.tops[vertexAt(this.labelEnds[blossom] ?? 0)] ?? 0;
  }

  /** Where the paths from two outer vertices to their roots join, or `NONE` in different trees. */
  private commonBase(first: number, second: number): number {
    const { labels, labelEnds } = this;
    const { tops, bases } = this.blossoms;
    const passed: number[] = [];
    let walking = tops[first] ?? NONE;
    let waiting = tops[second] ?? NONE;
    while (walking !== NONE && labels[walking] !== PASSED) {
      passed.push(walking);
      labels[walking] = PASSED;
      const next = labelEnds[walking] === NONE ? NONE : this.above(this.above(walking));
      walking = waiting === NONE ? next : waiting;
      if (waiting !== NONE) waiting = next;
    }
    for (const blossom of passed) labels[blossom] = OUTER;
    return walking === NONE ? NONE : (bases[walking] ?? NONE);
  }

  /** Swaps matched and unmatched edges from one end of an edge to its root. */
  private augment(near: number): void {
    const { labelEnds, blossoms } = this;
    for (let vertex = vertexAt(near), mate = near ^ 1; ;) {
      const outer = blossoms.tops[vertex] ?? 0;
      this.unmatched.delete(blossoms.bases[outer] ?? 0);
      blossoms.rebase(outer, vertex);
      blossoms.mates[vertex] = mate;
      if (labelEnds[outer] === NONE) return;
      const inner = this.above(outer);
      const end = labelEnds[inner] ?? 0;
      const entry = vertexAt(end ^ 1);
      blossoms.rebase(inner, entry);
      blossoms.mates[entry] = end;
      vertex = vertexAt(end);
      mate = end ^ 1;
    }
  }

  /** Makes a blossom of the cycle that an edge closes. */
  private shrink(base: number, edge: number): void {
    const { labels, labelEnds, blossoms } = this;
    const { tops } = blossoms;
    const root = tops[base] ?? 0;
    const children: number[] = [];
    const links = [2 * edge];
    for (let child = tops[vertexAt(2 * edge)] ?? 0; child !== root; child = this.above(child)) {
      children.push(child);
      links.push(labelEnds[child] ?? 0);
    }
    children.push(root);
    children.reverse();
    links.reverse();
    for (let child = tops[vertexAt(2 * edge + 1)] ?? 0; child !== root; child = this.above(child)) {
      children.push(child);
      links.push((labelEnds[child] ?? 0) ^ 1);
    }
    const blossom = blossoms.add(base, children, links);
    labels[blossom] = OUTER;
    labelEnds[blossom] = labelEnds[root] ?? NONE;
    this.duals[blossom] = 0;
    for (const vertex of blossoms.leaves(blossom)) {
      if (labels[tops[vertex] ?? 0] === INNER) this.makeOuter(vertex);
      tops[vertex] = blossom;
    }
    if (this.tentative) this.tentative.push(blossom);
    else this.best.gather(blossom);
  }

  /** Opens a blossom. One whose dual is spent takes those inside it that are spent too. */
  private expand(blossom: number, why: 'spent' | 'inner' | 'undone'): void {
    const { blossoms } = this;
    for (const child of blossoms.childrenOf(blossom)) {
      blossoms.parents[child] = NONE;
      if (child < this.size) blossoms.tops[child] = child;
      else if (why === 'spent' && this.duals[child] === 0) this.expand(child, why);
      else for (const vertex of blossoms.leaves(child)) blossoms.tops[vertex] = child;
    }
    if (why === 'inner') this.relabel(blossom);
    this.labels[blossom] = NONE;
    this.best.forget(blossom);
    blossoms.remove(blossom);
  }

  /** Carries a tree on through the children of an inner blossom that has been opened. */
  private relabel(blossom: number): void {
    const { labels, labelEnds, blossoms } = this;
    const [children, links] = [blossoms.childrenOf(blossom), blossoms.linksOf(blossom)];
    let end = at(labelEnds, blossom);
    const entry = at(blossoms.tops, vertexAt(end ^ 1));
    const start = children.indexOf(entry);
    const [step, back] = start & 1 ? [1, 0] : [-1, 1];
    for (let place = start & 1 ? start - children.length : start; place !== 0; place += 2 * step) {
      const link = round(links, place - back);
      labels[vertexAt(end ^ 1)] = labels[vertexAt(link ^ back ^ 1)] = FREE;
      this.label(vertexAt(end ^ 1), INNER, end);
      end = round(links, place + step - back) ^ back;
    }
    const first = at(children, 0);
    labels[vertexAt(end ^ 1)] = labels[first] = INNER;
    labelEnds[vertexAt(end ^ 1)] = labelEnds[first] = end;
    this.best.forget(first);
    this.best.unreached.delete(vertexAt(end ^ 1));
    for (let place = step; round(children, place) !== entry; place += step) {
      const child = round(children, place);
      if (labels[child] === OUTER) continue;
      const reached = blossoms.leaves(child).find((vertex) => labels[vertex] !== FREE);
      if (reached === undefined) continue;
      labels[reached] = labels[vertexAt(at(blossoms.mates, at(blossoms.bases, child)))] = FREE;
      this.label(reached, INNER, at(labelEnds, reached));
    }
  }
}
