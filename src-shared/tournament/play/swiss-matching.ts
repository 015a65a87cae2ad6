import { at } from '../../base/arrays';
import { Edges, type MatchingSolver } from './matching';
import type { SwissPlayer } from './swiss-players';

type Pair = readonly [SwissPlayer, SwissPlayer];
/** Whether to keep two teams from meeting, where that leaves the points as equal as before. */
export type Unwanted = (a: SwissPlayer, b: SwissPlayer) => boolean;

interface PairingMethod {
  readonly unwanted: Unwanted;
  readonly solve: MatchingSolver;
}

/** Matching takes cubic time, so a longer list is matched in stretches of this many teams. */
const STRETCH = 64;
/** The matching doubles its weights and adds them up, and they must stay exact. */
const MOST_WEIGHT = 2 ** 50;

/** Who meets whom, of players given best first. */
export function matchPlayers(
  table: SwissPlayer[],
  method: PairingMethod,
): { pairs: Pair[]; bye?: SwissPlayer } {
  const fewest = Math.min(...table.map(({ rests }) => rests));
  const due = table.length % 2 === 1 ? table.filter(({ rests }) => rests === fewest).reverse() : [];
  const [bye] = due;
  const order = idealOrder(table.filter((player) => player !== bye));
  const pairs = pairInStretches(order, method);
  if (pairs) return { pairs, bye };

  // Only now may the bye move up the table, or a rule be broken.
  const all = bye ? [...order, bye] : order;
  const forced = match(all, method, { due });
  const paired = new Set(forced.flat());
  return { pairs: forced, bye: all.find((player) => !paired.has(player)) };
}

/**
 * Neighbours in this order would meet if nothing stood in the way: among teams with equal points,
 * the top half by seed against the bottom half, with an odd one out joining the next lot.
 */
function idealOrder(teams: SwissPlayer[]): SwissPlayer[] {
  const ranked = teams.toSorted((a, b) => b.level - a.level || a.seed - b.seed);
  const order: SwissPlayer[] = [];
  while (order.length < ranked.length) {
    const start = order.length;
    const { level } = at(ranked, start + 1);
    const half = (ranked.findLastIndex((player) => player.level === level) + 1 - start) >> 1;
    for (let place = start; place < start + half; place++) {
      order.push(at(ranked, place), at(ranked, place + half));
    }
  }
  return order;
}

/** Widens the stretches until no rule is broken, or gives null if even one stretch fails. */
function pairInStretches(order: SwissPlayer[], method: PairingMethod): Pair[] | null {
  if (order.length <= STRETCH) return pairAfresh(order, method);
  const middle = 2 * Math.floor(order.length / 4);
  const [first, second] = [order.slice(0, middle), order.slice(middle)];
  shareSides(first, second);
  const upper = pairInStretches(first, method);
  const lower = upper && pairInStretches(second, method);
  return upper && lower ? [...upper, ...lower] : pairAfresh(order, method);
}

/**
 * A stretch cannot be paired if over half of it must have the same side, which is common when Home
 * usually wins. Those too many trade places with the nearest others across the border.
 */
function shareSides(upper: SwissPlayer[], lower: SwissPlayer[]): void {
  const trade = (from: SwissPlayer[], to: SwissPlayer[], side: number): void => {
    const bound = ({ must }: SwissPlayer): boolean => must === side;
    for (let extra = from.filter(bound).length - from.length / 2; extra > 0; extra--) {
      const [leaving, coming] = [from.findIndex(bound), to.findIndex((other) => !bound(other))];
      if (coming < 0) return;
      [from[leaving], to[coming]] = [at(to, coming), at(from, leaving)];
    }
  };
  // Both then start at the border.
  upper.reverse();
  for (const side of [1, -1]) {
    trade(upper, lower, side);
    trade(lower, upper, side);
  }
  upper.reverse();
}

function pairAfresh(order: SwissPlayer[], method: PairingMethod): Pair[] | null {
  const pairs = match(order, method, null);
  return 2 * pairs.length === order.length ? pairs : null;
}

/**
 * A maximum-weight matching. Its costs, each far heavier than the next: two teams to be kept apart,
 * a rematch, two that must have the same side, the bye's distance from the bottom, unequal points,
 * an unwanted pair, and straying from the ideal order. The first four take part only as a last resort.
 */
function match(
  order: SwissPlayer[],
  { unwanted, solve }: PairingMethod,
  lastResort: { due: SwissPlayer[] } | null,
): Pair[] {
  const size = order.length;
  const levels = order.map(({ level }) => level);
  const spread = Math.max(0, ...levels) - Math.min(Infinity, ...levels);
  const unwantedCost = Math.ceil(size ** 2 / 4);
  const gapCost = unwantedCost * size;
  const byeCost = gapCost * (2 * spread ** 2 + size);
  const sideCost = byeCost * size;
  const rematchCost = sideCost * (order.some(({ must }) => must !== 0) ? size : 1);
  const apartCost = rematchCost * size;

  const edges = new Edges(size + 1);
  const places = new Map(order.map(({ entrant }, place) => [entrant, place]));
  /** By place in the order: the last place whose player is known to have met it. */
  const metBy = new Int32Array(size).fill(-1);
  for (let i = 0; i < size; i++) {
    const a = order[i] as SwissPlayer;
    const { apart, must, level } = a;
    for (const key of a.met) metBy[places.get(key) ?? i] = i;
    for (let j = i + 1; j < size; j++) {
      const b = order[j] as SwissPlayer;
      const broken =
        (apart?.has(b.entrant) ? apartCost : 0) +
        (metBy[j] === i ? rematchCost : 0) +
        (must !== 0 && must === b.must ? sideCost : 0);
      if (broken > 0 && !lastResort) continue;
      const gap = level - b.level;
      const cost =
        broken + gapCost * gap * gap + (unwanted(a, b) ? unwantedCost : 0) + ((j >> 1) - (i >> 1));
      edges.add(i, j, cost);
    }
  }
  lastResort?.due.forEach((player, height) => {
    edges.add(order.indexOf(player), size, byeCost * height);
  });
  costsToWeights(edges);
  const mates = edges.count > 0 ? solve(edges) : [];
  const pairs: Pair[] = [];
  order.forEach((a, i) => {
    const mate = mates[i] ?? -1;
    if (mate > i && mate < size) pairs.push([a, at(order, mate)]);
  });
  return pairs;
}

function costsToWeights({ count, weights }: Edges): void {
  let most = 0;
  for (let edge = 0; edge < count; edge++)
    if ((weights[edge] ?? 0) > most) most = weights[edge] ?? 0;
  const ceiling = most + 1;
  // A last resort among hundreds of teams loses its lightest costs here.
  const scale = Math.ceil(ceiling / MOST_WEIGHT);
  for (let edge = 0; edge < count; edge++) {
    const weight = ceiling - (weights[edge] ?? 0);
    weights[edge] = scale === 1 ? weight : Math.ceil(weight / scale);
  }
}
