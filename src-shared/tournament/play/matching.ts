import blossom from 'edmonds-blossom-fixed';
import { at } from '../../base/arrays';

/** What it costs to pair any two vertices, which are numbered from 0. */
export interface PairCosts {
  /** A bye is one more vertex, numbered `players`. */
  readonly players: number;
  /** Those that may be paired with the bye, in the order in which to try them. */
  readonly byes: readonly number[];
  /** A row of `players + 1` for each vertex. `Infinity` where two cannot be paired. */
  readonly costs: Float64Array;
}

/** Each player's mate, or -1, in the cheapest of the matchings that have the most pairs. */
export type MatchingSolver = (pairs: PairCosts) => readonly number[];

/** Which of several equal matchings it picks decides released pairings, so that cannot change. */
export const libraryMatching: MatchingSolver = ({ players, byes, costs }) => {
  const edges: [from: number, to: number, weight: number][] = [];
  const add = (from: number, to: number): void => {
    const cost = costs[from * (players + 1) + to] ?? Infinity;
    if (cost < Infinity) edges.push([from, to, cost]);
  };
  for (let from = 0; from < players; from++) {
    for (let to = from + 1; to < players; to++) add(from, to);
  }
  for (const from of byes) add(from, players);
  const ceiling = edges.reduce((most, edge) => Math.max(most, at(edge, 2)), 0) + 1;
  for (const edge of edges) edge[2] = ceiling - edge[2];
  const mates = edges.length > 0 ? blossom(edges, true) : [];
  return Array.from({ length: players }, (_, player) => mates[player] ?? -1);
};
