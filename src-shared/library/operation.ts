import type { Addition } from './codec/addition';
import { COLLECTIONS, type Collection, type RecordKey } from './collections';
import type { Library, Streamed } from './library';

export type PutOperation = {
  [C in Collection]: {
    readonly kind: 'put';
    readonly collection: C;
    readonly record: Library[C][number];
  };
}[Collection];

/** One whose outcome does not depend on what was there. `clear` empties the whole library. */
export type WholeOperation =
  PutOperation | ({ readonly kind: 'remove' } & RecordKey) | { readonly kind: 'clear' };

/** The smallest step of a change. */
export type Operation = WholeOperation | { readonly kind: 'add'; readonly addition: Addition };

/** A list, or a stream for a change that may not fit in memory. */
export type Operations = Operation[] | AsyncIterable<Operation>;

export function putsOf(records: Partial<Library>): PutOperation[] {
  return COLLECTIONS.flatMap((collection) =>
    (records[collection] ?? []).map((record) => ({ kind: 'put', collection, record })),
  ) as PutOperation[];
}

/** The operations that make a library hold just what this one does. */
export async function* replacingWith(library: Streamed<Library>): AsyncGenerator<Operation> {
  yield { kind: 'clear' };
  yield* putsOf({ ...library, matches: [] });
  for await (const record of library.matches())
    yield { kind: 'put', collection: 'matches', record };
}

/** What to call the record when telling a person about it. */
export function nameOf({ collection, record }: PutOperation): string {
  if (collection === 'matches') return `${record.teams.home.name} v ${record.teams.visitor.name}`;
  if (collection === 'gameVersions') return record.definition.name;
  return 'name' in record ? record.name : record.id;
}
