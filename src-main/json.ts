/** JSON text that is known to hold a `T`. Stored records reach the window without being parsed. */
export type Json<T> = string & { readonly holds?: () => T };

export function json<T>(value: T): Json<T> {
  return JSON.stringify(value);
}

export function parseJson<T>(text: Json<T>): T {
  return JSON.parse(text);
}

export function jsonList<T>(items: readonly Json<T>[]): Json<readonly T[]> {
  return `[${items.join(',')}]`;
}

export function jsonObject<T>(fields: { readonly [K in keyof T]: Json<T[K]> }): Json<T> {
  const pairs = Object.entries(fields).map(([key, text]) => `${JSON.stringify(key)}:${text}`);
  return `{${pairs.join(',')}}`;
}
