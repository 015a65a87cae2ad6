import { at } from '../../base/arrays';
import type { Edges, MatchingSolver } from '../../tournament/play/matching';
import { Blossoms, round } from './blossoms';
import { Slacks } from './slacks';

/**
 * The matching that `libraryMatching` gives, several times sooner. A Swiss round has many equally
 * good pairings, and which is picked moves the odds. So this takes the very steps of that library
 * (Edmonds' algorithm, after Joris van Rantwijk), on typed arrays.
 */
export const quickMatching: MatchingSolver = (edges) => new MatchingSearch(edges).solve();

const NONE = -1;
/** A tree's vertices are outer and inner by turns, from its unmatched root. */
const [FREE, OUTER, INNER] = [0, 1, 2];
/** Marks an outer blossom that a walk towards the roots has passed. */
const PASSED = 5;

class MatchingSearch {
  private readonly size: number;
  private readonly ends: Int32Array;
  private readonly slacks: Slacks;
  private readonly blossoms: Blossoms;
  /** By vertex or blossom, as are the rest. */
  private readonly labels: Int32Array;
  /** The end through which it got its label. */
  private readonly labelEnds: Int32Array;
  /** Its edge of least slack to an outer blossom, and that slack. */
  private readonly bestEdges: Int32Array;
  private readonly bestSlacks: Float64Array;
  private readonly duals: Float64Array;
  /** From the highest number down: a new blossom's best edge to each other outer one. */
  private bestLists: (number[] | undefined)[] = [];
  /** While that is being found: the best edge so far to each, and its slack. */
  private readonly edgesTo: Int32Array;
  private readonly slacksTo: Float64Array;
  /** Outer vertices whose edges are still to be followed. */
  private queue: number[] = [];
  /** The blossoms made while only tight edges are followed. Null while best edges are kept too. */
  private tentative: number[] | null = null;

  constructor(edges: Edges) {
    const { size, ends, duals } = (this.slacks = new Slacks(edges));
    this.size = size;
    this.ends = ends;
    this.duals = duals;
    this.blossoms = new Blossoms(size, ends);
    const whole = new Int32Array(8 * size);
    this.labels = whole.subarray(0, 2 * size);
    this.labelEnds = whole.subarray(2 * size, 4 * size);
    this.bestEdges = whole.subarray(4 * size, 6 * size);
    this.edgesTo = whole.subarray(6 * size);
    const reals = new Float64Array(4 * size);
    this.bestSlacks = reals.subarray(0, 2 * size);
    this.slacksTo = reals.subarray(2 * size);
  }

  solve(): number[] {
    const { size, ends, labels, duals, blossoms } = this;
    while (this.addPair()) {
      for (let blossom = blossoms.lowest; blossom < 2 * size; blossom++) {
        const spent = labels[blossom] === OUTER && duals[blossom] === 0;
        if (spent && this.isOutermost(blossom)) this.expand(blossom, 'spent');
      }
    }
    const mates: number[] = [];
    for (const end of blossoms.mates) mates.push(end === NONE ? NONE : (ends[end] ?? NONE));
    return mates;
  }

  /** One stage: grows trees from the unmatched vertices until two meet. False if none can. */
  private addPair(): boolean {
    // Most stages need no change of the duals, and so none of the best edges that decide one.
    const tentative: number[] = (this.tentative = []);
    if (!this.plantTrees()) return false;
    while (this.queue.length > 0) if (this.followTight(this.queue.pop() ?? 0)) return true;
    for (const blossom of tentative.reverse()) this.expand(blossom, 'undone');

    this.tentative = null;
    this.bestEdges.fill(NONE);
    this.bestSlacks.fill(Infinity);
    this.bestLists = [];
    this.plantTrees();
    do {
      while (this.queue.length > 0) if (this.follow(this.queue.pop() ?? 0)) return true;
    } while (this.tighten());
    return false;
  }

  /** False if every vertex is matched. */
  private plantTrees(): boolean {
    const { size, labels, labelEnds } = this;
    const { mates, tops } = this.blossoms;
    const queue: number[] = (this.queue = []);
    labels.fill(FREE);
    for (let vertex = 0; vertex < size; vertex++) {
      if (mates[vertex] !== NONE) continue;
      const top = tops[vertex] ?? 0;
      labels[vertex] = labels[top] = OUTER;
      labelEnds[vertex] = labelEnds[top] = NONE;
      if (top === vertex) queue.push(vertex);
      else this.blossoms.leaves(top, queue);
    }
    return queue.length > 0;
  }

  /** Follows an outer vertex's tight edges. True if that has matched one more pair. */
  private followTight(vertex: number): boolean {
    const { ends, slacks } = this;
    const { tops } = this.blossoms;
    const limit = slacks.tightLimit(vertex);
    for (let place = this.size * vertex; place < limit; place++) {
      const end = slacks.tightEnds[place] ?? 0;
      if (tops[ends[end] ?? 0] !== tops[vertex] && this.cross(vertex, end)) return true;
    }
    return false;
  }

  /** `followTight`, which also notes the best of the other edges. */
  private follow(vertex: number): boolean {
    const { limits, farEnds } = this.slacks;
    const limit = limits[vertex] ?? 0;
    for (let place = this.size * vertex; (place = this.nextTight(vertex, place)) < limit; place++) {
      if (this.cross(vertex, farEnds[place] ?? 0)) return true;
    }
    return false;
  }

  /** The place of a vertex's next tight edge out of its blossom. It notes the best on the way. */
  private nextTight(vertex: number, from: number): number {
    const { duals, labels, bestEdges, bestSlacks } = this;
    const { limits, farEnds, others, doubledWeights } = this.slacks;
    const { tops } = this.blossoms;
    const dual = duals[vertex] ?? 0;
    const limit = limits[vertex] ?? 0;
    const own = tops[vertex] ?? 0;
    for (let place = from; place < limit; place++) {
      const other = others[place] ?? 0;
      const top = tops[other] ?? 0;
      if (top === own) continue;
      const slack = dual + (duals[other] ?? 0) - (doubledWeights[place] ?? 0);
      if (slack <= 0) return place;
      // An outer blossom's edge counts for this one. The mask spares a branch that is hard to predict.
      const outer = 0 - ((labels[top] ?? 0) & OUTER);
      const holder = other ^ ((other ^ own) & outer);
      if (slack < (bestSlacks[holder] ?? 0) && (outer !== 0 || labels[other] === FREE)) {
        bestEdges[holder] = (farEnds[place] ?? 0) >> 1;
        bestSlacks[holder] = slack;
      }
    }
    return limit;
  }

  /** Goes along an edge with no slack. True if that has matched one more pair. */
  private cross(vertex: number, end: number): boolean {
    const { labels } = this;
    const other = this.ends[end] ?? 0;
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
      this.labelEnds[other] = end ^ 1;
    }
    return false;
  }

  /** Moves the duals until an edge has no slack or an inner blossom opens. False if none can. */
  private tighten(): boolean {
    const { size, ends, labels, duals, bestEdges, bestSlacks, blossoms } = this;
    const { tops, parents, lowest } = blossoms;
    let change = Infinity;
    let edge = NONE;
    let opening = NONE;
    for (let vertex = 0; vertex < size; vertex++) {
      const slack = bestSlacks[vertex] ?? 0;
      if (slack < change && labels[tops[vertex] ?? 0] === FREE) {
        change = slack;
        edge = bestEdges[vertex] ?? NONE;
      }
    }
    for (let each = 0; each < 2 * size; each = each === size - 1 ? lowest : each + 1) {
      const half = (bestSlacks[each] ?? 0) / 2;
      if (half < change && labels[each] === OUTER && parents[each] === NONE) {
        change = half;
        edge = bestEdges[each] ?? NONE;
      }
    }
    for (let blossom = lowest; blossom < 2 * size; blossom++) {
      const dual = duals[blossom] ?? 0;
      if (dual < change && labels[blossom] === INNER && this.isOutermost(blossom)) {
        change = dual;
        opening = blossom;
      }
    }
    if (change === Infinity) return false;
    if (change !== 0) this.moveDuals(change);
    if (opening !== NONE) {
      this.expand(opening, 'inner');
    } else {
      const first = ends[2 * edge] ?? 0;
      this.queue.push(labels[tops[first] ?? 0] === FREE ? (ends[2 * edge + 1] ?? 0) : first);
    }
    return true;
  }

  private moveDuals(change: number): void {
    const { size, labels, duals, bestEdges, bestSlacks } = this;
    const { tops, lowest } = this.blossoms;
    for (let each = 0; each < 2 * size; each = each === size - 1 ? lowest : each + 1) {
      if (each >= size && !this.isOutermost(each)) continue;
      const label = labels[each < size ? (tops[each] ?? 0) : each];
      const by = label === OUTER ? change : label === INNER ? -change : 0;
      duals[each] = (duals[each] ?? 0) + (each < size ? -by : by);
    }
    for (let each = 0; each < 2 * size; each = each === size - 1 ? lowest : each + 1) {
      const edge = bestEdges[each] ?? NONE;
      if (edge !== NONE) bestSlacks[each] = this.slacks.of(edge);
    }
    this.slacks.moved();
  }

  private isOutermost(blossom: number): boolean {
    return this.blossoms.bases[blossom] !== NONE && this.blossoms.parents[blossom] === NONE;
  }

  private forgetBest(each: number): void {
    this.bestEdges[each] = NONE;
    this.bestSlacks[each] = Infinity;
  }

  /** Labels a vertex and its blossom. An inner one's mate becomes outer. */
  private label(vertex: number, label: number, end: number): void {
    const { labels, labelEnds, blossoms } = this;
    const top = blossoms.tops[vertex] ?? 0;
    labels[vertex] = labels[top] = label;
    labelEnds[vertex] = labelEnds[top] = end;
    this.forgetBest(vertex);
    this.forgetBest(top);
    if (label === OUTER) {
      blossoms.leaves(top, this.queue);
    } else {
      const mate = blossoms.mates[blossoms.bases[top] ?? 0] ?? 0;
      this.label(this.ends[mate] ?? 0, OUTER, mate ^ 1);
    }
  }

  /** The blossom one step nearer the root. */
  private above(blossom: number): number {
    return this.blossoms.tops[this.ends[this.labelEnds[blossom] ?? 0] ?? 0] ?? 0;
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
    const { ends, labelEnds, blossoms } = this;
    for (let vertex = ends[near] ?? 0, mate = near ^ 1; ;) {
      const outer = blossoms.tops[vertex] ?? 0;
      blossoms.rebase(outer, vertex);
      blossoms.mates[vertex] = mate;
      if (labelEnds[outer] === NONE) return;
      const inner = this.above(outer);
      const end = labelEnds[inner] ?? 0;
      const entry = ends[end ^ 1] ?? 0;
      blossoms.rebase(inner, entry);
      blossoms.mates[entry] = end;
      vertex = ends[end] ?? 0;
      mate = end ^ 1;
    }
  }

  /** Makes a blossom of the cycle that an edge closes. */
  private shrink(base: number, edge: number): void {
    const { ends, labels, labelEnds, blossoms } = this;
    const { tops } = blossoms;
    const root = tops[base] ?? 0;
    const children: number[] = [];
    const links = [2 * edge];
    for (let child = tops[ends[2 * edge] ?? 0] ?? 0; child !== root; child = this.above(child)) {
      children.push(child);
      links.push(labelEnds[child] ?? 0);
    }
    children.push(root);
    children.reverse();
    links.reverse();
    for (
      let child = tops[ends[2 * edge + 1] ?? 0] ?? 0;
      child !== root;
      child = this.above(child)
    ) {
      children.push(child);
      links.push((labelEnds[child] ?? 0) ^ 1);
    }
    const blossom = blossoms.add(base, children, links);
    labels[blossom] = OUTER;
    labelEnds[blossom] = labelEnds[root] ?? NONE;
    this.duals[blossom] = 0;
    for (const vertex of blossoms.leaves(blossom)) {
      if (labels[tops[vertex] ?? 0] === INNER) this.queue.push(vertex);
      tops[vertex] = blossom;
    }
    if (this.tentative) this.tentative.push(blossom);
    else this.findBestEdges(blossom);
  }

  private findBestEdges(blossom: number): void {
    const { size, bestLists, edgesTo, slacksTo, blossoms } = this;
    slacksTo.fill(Infinity);
    for (const child of blossoms.childrenOf(blossom)) {
      const known = child < size ? undefined : bestLists[2 * size - 1 - child];
      if (child < size) this.offerAll(child);
      else if (known?.length) for (const edge of known) this.offer(blossom, edge);
      else for (const vertex of blossoms.leaves(child)) this.offerAll(vertex);
      if (known) known.length = 0;
      this.forgetBest(child);
    }
    const best: number[] = (bestLists[2 * size - 1 - blossom] = []);
    this.forgetBest(blossom);
    for (
      let other = 0;
      other < 2 * size;
      other = other === size - 1 ? blossoms.lowest : other + 1
    ) {
      const slack = slacksTo[other] ?? 0;
      if (slack === Infinity || other === blossom || this.labels[other] !== OUTER) continue;
      best.push(edgesTo[other] ?? NONE);
      if (slack >= (this.bestSlacks[blossom] ?? 0)) continue;
      this.bestEdges[blossom] = edgesTo[other] ?? NONE;
      this.bestSlacks[blossom] = slack;
    }
  }

  /** Keeps an edge of a blossom if it is the best so far to where it leads. */
  private offer(blossom: number, edge: number): void {
    const { tops } = this.blossoms;
    const second = tops[this.ends[2 * edge + 1] ?? 0] ?? 0;
    const other = second === blossom ? (tops[this.ends[2 * edge] ?? 0] ?? 0) : second;
    const slack = this.slacks.of(edge);
    if (slack >= (this.slacksTo[other] ?? 0)) return;
    this.edgesTo[other] = edge;
    this.slacksTo[other] = slack;
  }

  /** `offer`, for every edge of a vertex that leads to an outer blossom. */
  private offerAll(vertex: number): void {
    const { duals, labels, edgesTo, slacksTo } = this;
    const { limits, farEnds, others, doubledWeights } = this.slacks;
    const { tops } = this.blossoms;
    const dual = duals[vertex] ?? 0;
    const limit = limits[vertex] ?? 0;
    for (let place = this.size * vertex; place < limit; place++) {
      const other = others[place] ?? 0;
      const top = tops[other] ?? 0;
      if (labels[top] !== OUTER) continue;
      const slack = dual + (duals[other] ?? 0) - (doubledWeights[place] ?? 0);
      if (slack >= (slacksTo[top] ?? 0)) continue;
      edgesTo[top] = (farEnds[place] ?? 0) >> 1;
      slacksTo[top] = slack;
    }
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
    this.forgetBest(blossom);
    blossoms.remove(blossom);
  }

  /** Carries a tree on through the children of an inner blossom that has been opened. */
  private relabel(blossom: number): void {
    const { ends, labels, labelEnds, blossoms } = this;
    const [children, links] = [blossoms.childrenOf(blossom), blossoms.linksOf(blossom)];
    let end = at(labelEnds, blossom);
    const entry = at(blossoms.tops, at(ends, end ^ 1));
    const start = children.indexOf(entry);
    const [step, back] = start & 1 ? [1, 0] : [-1, 1];
    for (let place = start & 1 ? start - children.length : start; place !== 0; place += 2 * step) {
      const link = round(links, place - back);
      labels[at(ends, end ^ 1)] = labels[at(ends, link ^ back ^ 1)] = FREE;
      this.label(at(ends, end ^ 1), INNER, end);
      end = round(links, place + step - back) ^ back;
    }
    const first = at(children, 0);
    labels[at(ends, end ^ 1)] = labels[first] = INNER;
    labelEnds[at(ends, end ^ 1)] = labelEnds[first] = end;
    this.forgetBest(first);
    for (let place = step; round(children, place) !== entry; place += step) {
      const child = round(children, place);
      if (labels[child] === OUTER) continue;
      const reached = blossoms.leaves(child).find((vertex) => labels[vertex] !== FREE);
      if (reached === undefined) continue;
      labels[reached] = labels[at(ends, at(blossoms.mates, at(blossoms.bases, child)))] = FREE;
      this.label(reached, INNER, at(labelEnds, reached));
    }
  }
}
