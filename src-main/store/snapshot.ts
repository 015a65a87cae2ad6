import {
  COLLECTIONS,
  perCollection,
  type Collection,
  type RecordKey,
} from '../../src-shared/library/collections';
import { damage, DatabaseFault, pageSizeOf, type Database } from './database';
import { addChecksum, type DatabaseVersion, type StoredRow } from './protocol';
import { recordIn, sumOf } from './rows';

/** A record as it was before a change, or null if it was not there. */
export interface ReplacedRow extends RecordKey {
  readonly row: StoredRow | null;
}

/**
 * The library as it stood at one revision. One long transaction would hold up play, so it is read
 * a page at a time, and a change made meanwhile hands over the rows that it replaces.
 */
export class Snapshot {
  /** Set when the whole library has been replaced, which a snapshot cannot outlast. */
  overtaken = false;

  readonly #replaced = perCollection(() => new Map<string, StoredRow | null>());
  /** For each collection, the last id read, or null once all of it has been. */
  readonly #reached: Record<Collection, string | null> = { ...perCollection(() => '') };

  constructor(
    readonly version: DatabaseVersion,
    private readonly use: <T>(work: (database: Database) => Promise<T>) => Promise<T>,
  ) {}

  /** Whether it has yet to read a record, and has not been handed it. */
  lacks({ collection, id }: RecordKey): boolean {
    const reached = this.#reached[collection];
    return reached !== null && id > reached && !this.#replaced[collection].has(id);
  }

  keep(replaced: readonly ReplacedRow[]): void {
    for (const each of replaced) {
      if (this.lacks(each)) this.#replaced[each.collection].set(each.id, each.row);
    }
  }

  /** Every record, once. At the end it throws if they do not add up to what the database claims. */
  async *records(): AsyncGenerator<[Collection, unknown]> {
    let total = 0;
    for (const collection of COLLECTIONS) {
      let count = 0;
      while (this.#reached[collection] !== null) {
        const rows = await this.use((database) => this.#nextPage(database, collection));
        if (this.overtaken) throw new DatabaseFault('The library was replaced meanwhile.');
        for (const row of rows) {
          count++;
          total = addChecksum(total, sumOf(row));
          yield [collection, recordIn(row)];
        }
      }
      if (count !== this.version.counts[collection]) throw damage();
    }
    if (total !== this.version.total) throw damage();
  }

  async #nextPage(database: Database, table: Collection): Promise<StoredRow[]> {
    const [limit, kept] = [pageSizeOf(table), this.#replaced[table]];
    const after = this.#reached[table] ?? '';
    const page = await database.read({ kind: 'page', table, after, limit });
    this.#reached[table] = page[limit - 1]?.id ?? null;
    const unchanged = page.filter(({ id }) => !kept.has(id));
    if (this.#reached[table] !== null) return unchanged;
    return [...unchanged, ...[...kept.values()].filter((row) => row !== null)];
  }
}
