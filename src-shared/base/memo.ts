/** Remembers up to `capacity` results, forgetting the oldest first, so that memory stays flat. */
export function memo<Args extends readonly unknown[], T>(
  keyOf: (...args: Args) => string | number,
  compute: (...args: Args) => T,
  capacity = 256,
): (...args: Args) => T {
  const known = new Map<string | number, T>();
  return (...args) => {
    const key = keyOf(...args);
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = compute(...args);
    if (known.size >= capacity) known.delete(known.keys().next().value ?? key);
    known.set(key, value);
    return value;
  };
}
