import blossom from 'edmonds-blossom-fixed';
import { at } from '../../result';
import type { PairingRow } from '../journal';
import { BYE, type Ledger } from './ledger';
import { standingsOf, type Standing } from './standings';

type Pair = readonly [Standing, Standing];
/** Whether to keep two teams from meeting, where that leaves the wins as equal as before. */
type Unwanted = (a: Standing, b: Standing) => boolean;

/** Matching takes cubic time, so a longer list is matched in stretches of this many teams. */
const STRETCH = 64;

/** Pairs the round that is due. */
function pairRound(ledger: Ledger, round: number, unwanted?: Unwanted): PairingRow {
  const table = standingsOf(ledger, 0).filter(({ team }) => !ledger.withdrawn.has(team));
  const balanced = ledger.field.format.home === 'balanced';
  const dueSameSide: Unwanted = (a, b) => balanced && a.balance * b.balance > 0;
  const { pairs, bye } = pairTable(table, unwanted ?? dueSameSide);
  const seats = new Array<number>(2 * Math.ceil(ledger.field.size / 2)).fill(BYE);
  pairs.forEach(([a, b], board) => {
    // Level teams take turns down the boards, so that the top half is not all at home.
    const lead = balanced ? a.balance - b.balance || (board + round) % 2 : 0;
    seats[2 * board] = lead > 0 ? b.team : a.team;
    seats[2 * board + 1] = lead > 0 ? a.team : b.team;
  });
  if (bye) seats[seats.length - 2] = bye.team;
  return ['paired', round, seats];
}

function pairTable(table: Standing[], unwanted: Unwanted): { pairs: Pair[]; bye?: Standing } {
  const fewest = Math.min(...table.map(({ byes }) => byes));
  const due = table.length % 2 === 1 ? table.filter(({ byes }) => byes === fewest).reverse() : [];
  const [bye] = due;
  const order = idealOrder(table.filter((standing) => standing !== bye));
  const pairs = pairInStretches(order, unwanted);
  if (pairs) return { pairs, bye };

  // Only now may the bye move up the table, or teams meet again.
  const all = bye ? [...order, bye] : order;
  const forced = match(all, unwanted, { due });
  const paired = new Set(forced.flat());
  return { pairs: forced, bye: all.find((standing) => !paired.has(standing)) };
}

/**
 * Neighbours in this order would meet if nothing stood in the way: among teams with equal wins,
 * the top half by seed against the bottom half, with an odd one out joining the next lot.
 */
function idealOrder(teams: Standing[]): Standing[] {
  const ranked = teams.toSorted((a, b) => b.wins - a.wins || a.team - b.team);
  const order: Standing[] = [];
  while (order.length < ranked.length) {
    const start = order.length;
    const { wins } = at(ranked, start + 1);
    const half = (ranked.findLastIndex((standing) => standing.wins === wins) + 1 - start) >> 1;
    for (let place = start; place < start + half; place++) {
      order.push(at(ranked, place), at(ranked, place + half));
    }
  }
  return order;
}

/** Widens the stretches until nobody meets again, or gives null if even one stretch fails. */
function pairInStretches(order: Standing[], unwanted: Unwanted): Pair[] | null {
  if (order.length <= STRETCH) return pairAfresh(order, unwanted);
  const middle = 2 * Math.floor(order.length / 4);
  const upper = pairInStretches(order.slice(0, middle), unwanted);
  const lower = upper && pairInStretches(order.slice(middle), unwanted);
  return upper && lower ? [...upper, ...lower] : pairAfresh(order, unwanted);
}

function pairAfresh(order: Standing[], unwanted: Unwanted): Pair[] | null {
  const pairs = match(order, unwanted, null);
  return 2 * pairs.length === order.length ? pairs : null;
}

/**
 * A maximum-weight matching. Its costs, each far heavier than the next: a rematch, the bye's
 * distance from the bottom, unequal wins, an unwanted pair, and straying from the ideal order.
 * Rematches and the bye take part only as a last resort.
 */
function match(
  order: Standing[],
  unwanted: Unwanted,
  lastResort: { due: Standing[] } | null,
): Pair[] {
  const size = order.length;
  const wins = order.map((standing) => standing.wins);
  const spread = Math.max(0, ...wins) - Math.min(Infinity, ...wins);
  const unwantedCost = Math.ceil(size ** 2 / 4);
  const gapCost = unwantedCost * size;
  const byeCost = gapCost * (2 * spread ** 2 + size);
  const rematchCost = byeCost * size;

  const costs: [number, number, number][] = [];
  order.forEach((a, i) => {
    const met = new Set(a.met);
    for (let j = i + 1; j < size; j++) {
      const b = at(order, j);
      if (met.has(b.team) && !lastResort) continue;
      const cost =
        (met.has(b.team) ? rematchCost : 0) +
        gapCost * (a.wins - b.wins) ** 2 +
        (unwanted(a, b) ? unwantedCost : 0) +
        ((j >> 1) - (i >> 1));
      costs.push([i, j, cost]);
    }
  });
  lastResort?.due.forEach((standing, height) => {
    costs.push([order.indexOf(standing), size, byeCost * height]);
  });
  const ceiling = costs.reduce((most, [, , cost]) => Math.max(most, cost), 0) + 1;
  for (const edge of costs) edge[2] = ceiling - edge[2];
  const mates = costs.length > 0 ? blossom(costs, true) : [];
  return order.flatMap((a, i): Pair[] => {
    const mate = mates[i] ?? -1;
    return mate > i && mate < size ? [[a, at(order, mate)]] : [];
  });
}

/** Pairs a round again after a correction. As many pairs as can do so keep their boards and sides. */
export function pairAgain(ledger: Ledger, [, round, before]: PairingRow): PairingRow {
  const boardsOf = (seats: readonly number[]): number[][] =>
    Array.from({ length: seats.length / 2 }, (_, board) => seats.slice(2 * board, 2 * board + 2));
  const keyOf = (board: number[]): string => board.toSorted((a, b) => a - b).join();
  const isMatch = (board: number[]): boolean => !board.includes(BYE);

  const old = boardsOf(before);
  const opponents = new Map(before.map((team, seat) => [team, before[seat ^ 1]]));
  const isNew: Unwanted = (a, b) => opponents.get(a.team) !== b.team;
  const fresh = boardsOf(pairRound(ledger, round, isNew)[2]);
  const stillMeet = new Set(fresh.filter(isMatch).map(keyOf));
  const kept = new Set(old.map(keyOf).filter((key) => stillMeet.has(key)));
  const others = fresh.filter((board) => !kept.has(keyOf(board))).reverse();
  const seats = old.flatMap((board) => (kept.has(keyOf(board)) ? board : (others.pop() ?? [])));
  return ['paired', round, seats];
}

/** Pairs every round that is due, and returns the rows that announce them. */
export function announce(ledger: Ledger): PairingRow[] {
  const rows: PairingRow[] = [];
  for (let round = ledger.roundToPair(); round !== null; round = ledger.roundToPair()) {
    const row = pairRound(ledger, round);
    if (!ledger.apply(row)) throw new Error(`Round ${round + 1} could not be paired.`);
    rows.push(row);
  }
  return rows;
}
