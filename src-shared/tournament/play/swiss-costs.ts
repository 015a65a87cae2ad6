import type { EntrantKey } from '../setup/entrant';
import type { PairCosts } from './matching';
import type { SwissPlayer } from './swiss-players';

/**
 * The pairs to keep from meeting, where that leaves the points as equal as before: none, those that
 * are both due the same side, or any that are picked out.
 */
export type Unwanted = 'none' | 'same-side' | ((a: SwissPlayer, b: SwissPlayer) => boolean);

/** The matching doubles its weights and adds them up, and they must stay exact. */
const MOST_WEIGHT = 2 ** 50;

/** One matching is made at a time, and each takes over the memory of the last. */
let room = new Float64Array(0);

/**
 * The costs of pairing players, each far heavier than the next: two teams to be kept apart, a
 * rematch, two that must have the same side, the bye's distance from the bottom, unequal points, an
 * unwanted pair, and straying from the ideal `order`. The first four take part only as a last resort.
 */
export function pairCosts(
  order: readonly SwissPlayer[],
  unwanted: Unwanted,
  lastResort: { due: SwissPlayer[] } | null,
): PairCosts {
  const size = order.length;
  const levels = order.map(({ level }) => level);
  const spread = Math.max(0, ...levels) - Math.min(Infinity, ...levels);
  const unwantedCost = Math.ceil(size ** 2 / 4);
  const gapCost = unwantedCost * size;
  const byeCost = gapCost * (2 * spread ** 2 + size);
  const sideCost = lastResort ? byeCost * size : Infinity;
  const rematchCost = sideCost * (order.some(({ must }) => must !== 0) ? size : 1);
  const apartCost = rematchCost * size;

  const width = size + 1;
  if (room.length < width ** 2) room = new Float64Array(width ** 2);
  const costs = room.subarray(0, width ** 2);
  const { kinds, samples } = kindsOf(order);
  const costOf = (a: SwissPlayer, b: SwissPlayer): number =>
    (a.must * b.must > 0 ? sideCost : 0) +
    gapCost * (a.level - b.level) ** 2 +
    (unwanted === 'same-side' && a.balance * b.balance > 0 ? unwantedCost : 0);
  const byKinds = new Float64Array(samples.length ** 2);
  samples.forEach((a, row) => {
    samples.forEach((b, kind) => (byKinds[row * samples.length + kind] = costOf(a, b)));
  });
  for (let i = 0; i < size; i++) {
    const row = (kinds[i] ?? 0) * samples.length;
    costs[i * width + i] = costs[i * width + size] = Infinity;
    for (let j = i + 1; j < size; j++) {
      costs[i * width + j] = costs[j * width + i] =
        (byKinds[row + (kinds[j] ?? 0)] ?? 0) + ((j >> 1) - (i >> 1));
    }
  }
  costs.fill(Infinity, size * width);

  const places: number[] = [];
  order.forEach(({ entrant }, place) => (places[entrant] = place));
  const charge = (i: number, others: Iterable<EntrantKey>, cost: number): void => {
    for (const key of others) {
      const j = places[key] ?? i;
      if (j > i) costs[i * width + j] = costs[j * width + i] = (costs[i * width + j] ?? 0) + cost;
    }
  };
  order.forEach((a, i) => {
    const { met, apart } = a;
    // A third meeting costs no more than a second.
    charge(i, lastResort ? new Set(met) : met, rematchCost);
    if (apart) charge(i, apart, apartCost);
    if (typeof unwanted !== 'function') return;
    const picked = order.slice(i + 1).filter((b) => unwanted(a, b));
    charge(
      i,
      picked.map(({ entrant }) => entrant),
      unwantedCost,
    );
  });
  if (!lastResort) return { players: size, byes: [], costs };

  const byes = lastResort.due.map((player) => order.indexOf(player));
  byes.forEach(
    (i, height) => (costs[i * width + size] = costs[size * width + i] = byeCost * height),
  );
  keepExact(costs);
  return { players: size, byes, costs };
}

/** Players with the same points and the same needs of sides cost alike. Title odds cannot wait to price each pair. */
function kindsOf(players: readonly SwissPlayer[]): { kinds: number[]; samples: SwissPlayer[] } {
  const samples: SwissPlayer[] = [];
  const numbers = new Map<number, number>();
  const kinds = players.map((player) => {
    const key = 9 * player.level + 3 * player.must + Math.sign(player.balance);
    const kind = numbers.get(key) ?? samples.push(player) - 1;
    numbers.set(key, kind);
    return kind;
  });
  return { kinds, samples };
}

/** A last resort among hundreds of teams loses its lightest costs here. */
function keepExact(costs: Float64Array): void {
  let ceiling = 1;
  for (const cost of costs) if (cost < Infinity && cost >= ceiling) ceiling = cost + 1;
  const scale = Math.ceil(ceiling / MOST_WEIGHT);
  if (scale === 1) return;
  const heaviest = Math.ceil(ceiling / scale);
  costs.forEach((cost, place) => (costs[place] = heaviest - Math.ceil((ceiling - cost) / scale)));
}
