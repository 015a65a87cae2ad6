export function bracketSize(teams: number): number {
  return 2 ** Math.ceil(Math.log2(teams));
}

/** The seed, from 0, on each line of a bracket from the top: 0 7 3 4 1 6 2 5. */
export function bracketOrder(size: number): number[] {
  return grownTo(size, [0]);
}

/** The same pairings in the order of a national bracket, which has the second seed at its foot. */
export function nationalOrder(size: number): number[] {
  if (size < 4) return bracketOrder(size);
  return grownTo(size, size === 4 ? [0, 3, 2, 1] : [0, 7, 4, 3, 5, 2, 6, 1]);
}

/** Doubles a bracket until it has `size` lines, by putting each seed's opponent below it. */
function grownTo(size: number, start: number[]): number[] {
  let order = start;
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
