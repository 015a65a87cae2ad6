interface Item {
  readonly id: string;
}

/** A list after a change to its collection. A replaced item keeps its place. */
export function changed<T extends Item>(
  items: readonly T[],
  removed: readonly string[] = [],
  put: readonly T[] = [],
): readonly T[] {
  if (removed.length + put.length === 0) return items;
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const id of removed) byId.delete(id);
  for (const item of put) byId.set(item.id, item);
  return [...byId.values()];
}
