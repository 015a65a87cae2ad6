import { Dexie, type Table as DexieTable } from 'dexie';
import type { SetAside } from '../../src-shared/library/safety';
import type { Operations, Row, Rows, Seal, Table } from './protocol';

const NAME = 'boxcars';
/** The version of the tables and their indexes. The records' own version is in the seal. */
const VERSION = 1;
const TABLES: readonly Table[] = ['teams', 'presets', 'tournaments', 'summaries', 'matches'];

// Strict: a transaction is complete only once it is on the disk.
const db = new Dexie(NAME, { chromeTransactionDurability: 'strict', cache: 'disabled' });
db.version(VERSION).stores({
  teams: 'id',
  presets: 'id',
  tournaments: 'id',
  summaries: 'id',
  matches: 'id, tournament, unfinishedAt',
  setAside: '++',
  seals: '',
});

const rowsOf = (table: Table): DexieTable<Row, string> => db.table(table);
const seals = db.table<Seal, string>('seals');
const setAside = db.table<SetAside & { row: Row; seen: boolean }, number>('setAside');

export const operations: Operations = {
  async open() {
    // Dexie would open a later version and add our tables to it. It counts versions in tens.
    const found = (await indexedDB.databases()).find(({ name }) => name === NAME);
    if ((found?.version ?? 0) >= (VERSION + 1) * 10) return 'newer';
    await db.open();
    const [seal = null, aside] = await Promise.all([seals.get('library'), listSetAside()]);
    return { seal, setAside: aside };
  },

  async seal(seal) {
    await seals.put(seal, 'library');
  },

  overview: () =>
    db.transaction('r', TABLES, async () => {
      const [teams, presets, summaries, resume] = await Promise.all([
        rowsOf('teams').toArray(),
        rowsOf('presets').toArray(),
        rowsOf('summaries').toArray(),
        rowsOf('matches').orderBy('unfinishedAt').reverse().limit(1).toArray(),
      ]);
      return { teams, presets, summaries, resume };
    }),

  get: (table, ids) => existing(table, ids).catch(() => oneByOne(table, ids)),

  async matchesOf(tournament, unfinishedOnly) {
    const matches = rowsOf('matches');
    if (!unfinishedOnly) return matches.where({ tournament }).toArray();
    const unfinished = await matches.orderBy('unfinishedAt').toArray();
    return unfinished.filter((row) => row.tournament === tournament);
  },

  page(table, after, limit) {
    const page = rowsOf(table)
      .where('id')
      .above(after ?? '')
      .limit(limit);
    return page.toArray().catch(async () => oneByOne(table, await page.primaryKeys()));
  },

  write({ remove, put }, keepBefore) {
    const gone = remove.tournaments ?? [];
    // A roll locks, and touches, nothing but its match.
    const touched = TABLES.filter((t) => gone.length || remove[t]?.length || put[t]?.length);
    if (touched.length === 0) return Promise.resolve({ removed: {}, before: {} });
    return db.transaction('rw', touched, async () => {
      const matches = [...(remove.matches ?? [])];
      for (const tournament of gone) {
        for (const id of await rowsOf('matches').where({ tournament }).primaryKeys()) {
          matches.push(id);
        }
      }
      const removed = { ...remove, summaries: gone, matches };
      const before: Partial<Record<Table, Row[]>> = {};
      for (const table of touched) {
        const [ids = [], rows = []] = [removed[table], put[table]];
        if (keepBefore) {
          before[table] = await existing(table, [...new Set([...ids, ...rows.map((r) => r.id)])]);
        }
        if (ids.length > 0) await rowsOf(table).bulkDelete([...ids]);
        if (rows.length > 0) await rowsOf(table).bulkPut(rows);
      }
      return { removed, before };
    });
  },

  replaceAll: (rows: Rows, seal) =>
    db.transaction('rw', [...TABLES, 'seals'], async () => {
      for (const table of TABLES) {
        await rowsOf(table).clear();
        await rowsOf(table).bulkPut(rows[table] ?? []);
      }
      await seals.put(seal, 'library');
    }),

  async setAside(shelf, rows) {
    // Read outside the transaction, which an unreadable row would abort.
    const ids = rows.map(({ id }) => id);
    const now = await oneByOne(shelf, ids);
    const same = now.filter((row) => rows.some((r) => r.id === row.id && r.sum === row.sum));
    await db.transaction('rw', [shelf, 'summaries', 'setAside'], async () => {
      for (const row of same) {
        const summary = shelf === 'tournaments' ? await rowsOf('summaries').get(row.id) : undefined;
        const name = String(summary?.name ?? row.name ?? row.id);
        await setAside.add({ shelf, id: row.id, name, seen: false, row });
        await rowsOf(shelf).delete(row.id);
        if (summary) await rowsOf('summaries').delete(row.id);
      }
    });
    return listSetAside();
  },

  async markSeen() {
    await setAside.toCollection().modify({ seen: true });
  },
};

/** Dexie remembers a failure to open, and would repeat it long after its cause had gone. */
export function startOver(): void {
  db.close({ disableAutoOpen: false });
}

async function existing(table: Table, ids: readonly string[]): Promise<Row[]> {
  return (await rowsOf(table).bulkGet([...ids])).filter((row) => row !== undefined);
}

/**
 * Chromium keeps a large row in a file of its own. If that file is lost, the row comes back
 * empty, fails its checksum like any other damaged row, and does not take its neighbours with it.
 */
async function oneByOne(table: Table, ids: readonly string[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const id of ids) {
    try {
      rows.push(...(await existing(table, [id])));
    } catch (error) {
      if (!/NotReadable|DataError|large IndexedDB value/.test(String(error))) throw error;
      rows.push({ id, name: id, json: '', sum: -1 });
    }
  }
  return rows;
}

async function listSetAside(): Promise<SetAside[]> {
  const unseen = await setAside.filter(({ seen }) => !seen).toArray();
  return unseen.map(({ shelf, id, name }) => ({ shelf, id, name }));
}
