import { at } from '../../result';

export function bracketSize(teams: number): number {
  return 2 ** Math.ceil(Math.log2(teams));
}

/** The seed, from 0, on each line of a bracket from the top: 0 7 3 4 1 6 2 5. */
export function bracketOrder(size: number): number[] {
  let order = [0];
  while (order.length < size) {
    const last = order.length * 2 - 1;
    const next: number[] = [];
    for (const seed of order) next.push(seed, last - seed);
    order = next;
  }
  return order;
}

/** The pile that a place falls in when dealing back and forth: 0 1 2 2 1 0 0 1… */
export function snake(place: number, piles: number): number {
  const step = place % (2 * piles);
  return step < piles ? step : 2 * piles - 1 - step;
}

/**
 * Places qualifiers, given best first, on a bracket's lines so that those of one group meet as
 * late as possible. Standard seeding sends one of each two neighbours to each half. Asking the
 * same of each two from one group only adds chains of even length, which can always be obeyed.
 */
export function keptApart<T extends { readonly group: number }>(
  qualifiers: readonly T[],
  size: number,
): (T | undefined)[] {
  if (size === 1) return [qualifiers[0]];
  const mates = new Map<number, number>();
  const unmated = new Map<number, number>();
  for (const [index, { group }] of qualifiers.entries()) {
    const mate = unmated.get(group);
    if (mate === undefined) {
      unmated.set(group, index);
    } else {
      mates.set(mate, index).set(index, mate);
      unmated.delete(group);
    }
  }
  const halves: number[] = [];
  for (let start = 0; start < qualifiers.length; start++) {
    const chain: [number | undefined, number][] = [[start, snake(start, 2)]];
    for (const [index, half] of chain) {
      if (index === undefined || index >= qualifiers.length || index in halves) continue;
      halves[index] = half;
      chain.push([index ^ 1, 1 - half], [mates.get(index), 1 - half]);
    }
  }
  return [0, 1].flatMap((half) =>
    keptApart(
      qualifiers.filter((_, index) => at(halves, index) === half),
      size / 2,
    ),
  );
}
