import blossom from 'edmonds-blossom-fixed';
import { at } from '../../base/arrays';

/** The weighted edges of a graph whose vertices are numbered from 0. */
export class Edges {
  count = 0;
  /** Two for each edge. */
  readonly ends: Int32Array;
  readonly weights: Float64Array;

  constructor(vertices: number) {
    const most = (vertices * (vertices - 1)) / 2;
    const buffer = new ArrayBuffer(16 * most);
    this.ends = new Int32Array(buffer, 0, 2 * most);
    this.weights = new Float64Array(buffer, 8 * most);
  }

  add(from: number, to: number, weight: number): void {
    this.ends[2 * this.count] = from;
    this.ends[2 * this.count + 1] = to;
    this.weights[this.count++] = weight;
  }
}

/** Each vertex's mate, or -1, in the heaviest of the matchings that have the most pairs. */
export type MatchingSolver = (edges: Edges) => readonly number[];

/** Which of several equal matchings it picks decides released pairings, so that cannot change. */
export const libraryMatching: MatchingSolver = ({ count, ends, weights }) =>
  blossom(
    Array.from({ length: count }, (_, edge) => [
      at(ends, 2 * edge),
      at(ends, 2 * edge + 1),
      at(weights, edge),
    ]),
    true,
  );
