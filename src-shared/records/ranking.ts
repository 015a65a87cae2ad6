export interface Ranked<T> {
  readonly item: T;
  /** From 1. Equal figures share a place, and an item with no figure has none. */
  readonly place: number | null;
}

/** Figures that are worked out in another order can differ in their last digits. */
const SAME = 1e-9;

/** The items in order of a figure. Equals keep their order, and those with no figure come last. */
export function ranked<T>(
  items: readonly T[],
  figureOf: (item: T) => number | null,
  lowFirst = false,
): Ranked<T>[] {
  const all = items.map((item) => ({ item, figure: figureOf(item) }));
  const known = all
    .flatMap(({ item, figure }) =>
      figure === null ? [] : { item, steps: Math.round(figure / SAME) },
    )
    .sort((a, b) => (lowFirst ? a.steps - b.steps : b.steps - a.steps));
  let place = 0;
  return [
    ...known.map(({ item, steps }, index) => {
      if (steps !== known[index - 1]?.steps) place = index + 1;
      return { item, place };
    }),
    ...all.flatMap(({ item, figure }) => (figure === null ? { item, place: null } : [])),
  ];
}
