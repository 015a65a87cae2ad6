import { at } from '../../base/arrays';
import type { MatchingSolver } from './matching';
import { pairCosts, type Unwanted } from './swiss-costs';
import type { SwissPlayer } from './swiss-players';

type Pair = readonly [SwissPlayer, SwissPlayer];

interface PairingMethod {
  readonly unwanted: Unwanted;
  readonly solve: MatchingSolver;
}

/** Matching takes cubic time, so a longer list is matched in stretches of this many teams. */
const STRETCH = 64;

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

/** The pairs that cost least, of as many as can be made. */
function match(
  order: SwissPlayer[],
  { unwanted, solve }: PairingMethod,
  lastResort: { due: SwissPlayer[] } | null,
): Pair[] {
  const mates = solve(pairCosts(order, unwanted, lastResort));
  const pairs: Pair[] = [];
  order.forEach((a, i) => {
    const mate = mates[i] ?? -1;
    if (mate > i && mate < order.length) pairs.push([a, at(order, mate)]);
  });
  return pairs;
}
