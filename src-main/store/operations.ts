import { Dexie, type Collection as Selection } from 'dexie';
import { COLLECTIONS, perCollection, type Collection } from '../../src-shared/library/collections';
import { FORMAT } from '../../src-shared/library/format-number';
import {
  addChecksum,
  WIPED,
  type Batch,
  type DatabaseVersion,
  type ReadRequest,
  type StoredRow,
  type StoreOperations,
  type TableName,
  type TableWrite,
} from './protocol';
import { isUnreadable, rowsIn, rowsOnPage, rowsWithIds, type RowTable } from './table-reading';

/** Each format has a database of its own, so an upgrade that fails has touched nothing. */
const nameOf = (format: number): string => (format === 1 ? 'boxcars' : `boxcars-${format}`);

/** A row of format 1's table of damaged records. */
interface SetAsideRow {
  readonly shelf: Collection;
  readonly id: string;
  readonly name: string;
  readonly seen: boolean;
}

const TABLES: readonly TableName[] = [...COLLECTIONS, 'summaries', 'pages'];
const EMPTY: DatabaseVersion = {
  revision: WIPED,
  partial: false,
  counts: perCollection(() => 0),
  total: 0,
};

// Strict: a transaction is complete only once it is on the disk.
const db = new Dexie(nameOf(FORMAT), { chromeTransactionDurability: 'strict', cache: 'disabled' });
db.version(1).stores({
  ...Object.fromEntries(TABLES.map((table) => [table, 'id'])),
  matches: 'id, unfinishedAt',
  pages: 'id, tournament',
  versions: '',
});

const tableOf = (name: TableName): RowTable => db.table(name);
const versions = db.table<DatabaseVersion, string>('versions');
const version = async (): Promise<DatabaseVersion> => (await versions.get('library')) ?? EMPTY;

export const operations: StoreOperations = {
  async formats() {
    return (await indexedDB.databases()).flatMap(({ name = '' }) => {
      const found = /^boxcars(?:-(\d+))?$/.exec(name);
      return found ? Number(found[1] ?? 1) : [];
    });
  },

  version,

  async read(requests) {
    const rows = await Promise.all(requests.map(recordsFor));
    // Asked last, so that a wipe before or during the reading is noticed.
    return { rows, revision: (await version()).revision };
  },

  write(batch, from, to) {
    const named = batch.tables.map(({ table }) => table);
    const tables = batch.clear || named.includes('tournaments') ? TABLES : named;
    return db
      .transaction('rw', [...tables, 'versions'], () => write(batch, from, to))
      .catch((error: unknown) => {
        if (isUnreadable(error)) return false;
        throw error;
      });
  },

  async erase(format) {
    if (format === FORMAT) db.close({ disableAutoOpen: false });
    await Dexie.delete(nameOf(format));
  },

  readFormat1: (page) => withFormat1((old) => rowsOnPage(old.table(page.table), page)),

  describeFormat1: () =>
    withFormat1(async (old) => {
      const seal = await old.table<{ stamp: number }>('seals').get('library');
      const setAside = (await old.table<SetAsideRow | null>('setAside').toArray()).flatMap((row) =>
        row && !row.seen ? { collection: row.shelf, id: row.id, name: row.name } : [],
      );
      return { stamp: seal?.stamp ?? null, setAside };
    }).catch((error: unknown) => {
      // Chromium wipes a corrupt database in the act of opening it.
      if (error instanceof Dexie.NoSuchDatabaseError) return { stamp: null, setAside: [] };
      throw error;
    }),
};

const pagesOf = (id: string): Selection<StoredRow, string> =>
  tableOf('pages').where('tournament').equals(id);

/** A tournament comes with its pages, and with what its summary says that they add up to. */
async function recordsFor(request: ReadRequest): Promise<StoredRow[]> {
  const rows = await rowsFor(request);
  if (!('table' in request) || request.table !== 'tournaments') return rows;
  return Promise.all(
    rows.map(async (row) => {
      const [pages, [summary]] = await Promise.all([
        rowsIn(tableOf('pages'), pagesOf(row.id)),
        rowsWithIds(tableOf('summaries'), [row.id]),
      ]);
      return { ...row, pages, tournamentSum: summary?.tournamentSum };
    }),
  );
}

async function rowsFor(request: ReadRequest): Promise<StoredRow[]> {
  if (request.kind === 'ids') return rowsWithIds(tableOf(request.table), request.ids);
  if (request.kind === 'page') return rowsOnPage(tableOf(request.table), request);
  const matches = tableOf('matches');
  const unfinished = matches.orderBy('unfinishedAt');
  if (request.kind === 'last-unfinished') return rowsIn(matches, unfinished.reverse().limit(1));
  // An unreadable row has no tournament, and is passed on so that main notices it.
  return (await rowsIn(matches, unfinished)).filter(
    ({ tournament = request.tournament }) => tournament === request.tournament,
  );
}

/** The collection that a table's rows are counted in. A summary stands for its whole tournament. */
function countedIn(table: TableName): Collection | null {
  if (table === 'tournaments' || table === 'pages') return null;
  return table === 'summaries' ? 'tournaments' : table;
}

const idsIn = ({ put, remove }: TableWrite): string[] => [...remove, ...put.map(({ id }) => id)];

/** Runs inside a transaction, so it must await nothing but Dexie. */
async function write({ clear, tables }: Batch, from: number, to: number): Promise<boolean> {
  const [found, ...replaced] = await Promise.all([
    version(),
    ...tables.map((each) =>
      clear || !countedIn(each.table) ? [] : tableOf(each.table).bulkGet(idsIn(each)),
    ),
  ]);
  // `to` means that this very write is being repeated after the page crashed.
  if (found.revision !== from && found.revision !== to) return false;

  const before = clear ? EMPTY : found;
  const counts = { ...before.counts };
  let { total } = before;
  for (const [index, { table, put }] of tables.entries()) {
    const collection = countedIn(table);
    if (!collection) continue;
    const old = (replaced[index] ?? []).flatMap((row) => (row === undefined ? [] : [row]));
    if (!old.every(Boolean)) return false;
    counts[collection] += put.length - old.length;
    for (const { sum, tournamentSum = sum } of old) total = addChecksum(total, -tournamentSum);
    for (const { sum, tournamentSum = sum } of put) total = addChecksum(total, tournamentSum);
  }
  const whole = clear ? [] : tables.filter(({ table }) => table === 'tournaments').flatMap(idsIn);
  await Promise.all([
    ...(clear ? TABLES.map((table) => tableOf(table).clear()) : []),
    ...whole.map((id) => pagesOf(id).delete()),
    ...tables.flatMap(({ table, put, remove }) => [
      tableOf(table).bulkDelete([...remove]),
      tableOf(table).bulkPut(put),
    ]),
    versions.put({ revision: to, partial: to === from, counts, total }, 'library'),
  ]);
  return true;
}

/** Opened with no tables declared, Dexie takes the database as it finds it, and makes none. */
async function withFormat1<T>(read: (old: Dexie) => Promise<T>): Promise<T> {
  const old = await new Dexie(nameOf(1), { cache: 'disabled' }).open();
  return read(old).finally(() => old.close());
}
