import { at } from '../../src-shared/base/arrays';
import { reasonOf } from '../../src-shared/base/result';
import { isIntact } from './rows';
import {
  DISK_FULL,
  REBUILDING,
  WIPED,
  type AskStore,
  type Batch,
  type DatabaseVersion,
  type ReadRequest,
  type StoredRow,
  type TableName,
} from './protocol';

/** A failure of the database that recovery may be able to mend. A full disk is not one. */
export class DatabaseFault extends Error {
  constructor(
    message: string,
    /** Whether a record is known to be damaged or missing, though the revision may be right. */
    readonly damaged = false,
  ) {
    super(message);
  }
}

export const damage = (): DatabaseFault => new DatabaseFault('The database is damaged.', true);
const outOfStep = (): DatabaseFault => new DatabaseFault('The database has lost changes.');

/** Small enough that a roll never waits long behind a page. */
const PAGE_SIZES: Partial<Record<TableName, number>> = { tournaments: 4, matches: 250 };

export function pageSizeOf(table: TableName): number {
  return PAGE_SIZES[table] ?? 500;
}

/** Every row that `readPage` gives, a page at a time. It is handed the id to go on after. */
export async function* everyRow(
  table: TableName,
  readPage: (after: string, limit: number) => Promise<readonly StoredRow[]>,
  start = '',
): AsyncGenerator<StoredRow> {
  const limit = pageSizeOf(table);
  for (let after: string | undefined = start; after !== undefined;) {
    const page: readonly StoredRow[] = await readPage(after, limit);
    yield* page;
    after = page[limit - 1]?.id;
  }
}

/** Main's end of IndexedDB. It knows the revision to expect, so a wipe never passes for "empty". */
export class Database {
  revision = WIPED;

  constructor(private readonly askPage: AskStore) {}

  readonly ask = ((operation, ...args) =>
    this.askPage(operation, ...args).catch((error: unknown) => {
      throw reasonOf(error) === DISK_FULL ? error : new DatabaseFault(reasonOf(error));
    })) as AskStore;

  /** Finds out where the database stands, and expects that from now on. */
  async open(): Promise<DatabaseVersion> {
    const version = await this.ask('version');
    this.revision = version.revision;
    return version;
  }

  async version(): Promise<DatabaseVersion> {
    const version = await this.ask('version');
    if (version.revision !== this.revision || version.partial) throw outOfStep();
    return version;
  }

  async read(request: ReadRequest): Promise<StoredRow[]> {
    return at(await this.readAll([request]), 0);
  }

  async readAll(requests: readonly ReadRequest[]): Promise<StoredRow[][]> {
    const rows = await this.readUnchecked(requests);
    if (!rows.every((some) => some.every(isIntact))) throw damage();
    return rows;
  }

  /** Gives damaged rows too. */
  async readUnchecked(requests: readonly ReadRequest[]): Promise<StoredRow[][]> {
    const { rows, revision } = await this.ask('read', requests);
    if (revision !== this.revision) throw outOfStep();
    return rows;
  }

  /** With no `revision`, the batch is one part of a change, and more will follow. */
  async write(batch: Batch, revision = this.revision): Promise<void> {
    if (!(await this.ask('write', batch, this.revision, revision))) throw damage();
    this.revision = revision;
  }

  /** Empties it, and marks it as holding no revision until the last write of what is to fill it. */
  startRebuilding(): Promise<void> {
    return this.write({ clear: true, tables: [] }, REBUILDING);
  }

  async startEmpty(): Promise<void> {
    if (this.revision !== WIPED) await this.startRebuilding();
    await this.write({ clear: false, tables: [] }, 0);
  }
}
