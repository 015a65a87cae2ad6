/** An expected failure. `reason` is a whole sentence, fit to show to a person. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

/** The value of a result that can fail only through a bug. Throws if it has failed. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
