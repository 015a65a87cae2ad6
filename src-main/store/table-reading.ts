import type { Collection as Selection, Table } from 'dexie';
import type { PageRequest, StoredRow } from './protocol';

// Chromium keeps a large row in a file of its own. If that file is damaged, reading the row gives
// null or an error. Here it comes back with no text, fails its checksum like any other damaged
// row, and does not take its neighbours with it.

export type RowTable = Table<StoredRow, string>;

const UNREADABLE = /NotReadable|DataError|large IndexedDB value/;

export function isUnreadable(error: unknown): boolean {
  return UNREADABLE.test(String(error));
}

/** Those that exist, in the order asked. */
export async function rowsWithIds(table: RowTable, ids: readonly string[]): Promise<StoredRow[]> {
  const rows = await orNull(table.bulkGet([...ids]));
  const found = rows?.filter((row) => row !== undefined);
  return found?.every(Boolean) ? found : oneByOne(table, ids);
}

export async function rowsIn(
  table: RowTable,
  selection: Selection<StoredRow, string>,
): Promise<StoredRow[]> {
  const rows = await orNull(selection.clone().toArray());
  return rows?.every(Boolean) ? rows : oneByOne(table, await selection.primaryKeys());
}

export function rowsOnPage(table: RowTable, page: PageRequest): Promise<StoredRow[]> {
  const { after, before, limit } = page;
  const ids = table.where('id');
  const range = before === undefined ? ids.above(after) : ids.between(after, before, false, false);
  return rowsIn(table, range.limit(limit));
}

async function oneByOne(table: RowTable, ids: readonly string[]): Promise<StoredRow[]> {
  const rows: StoredRow[] = [];
  for (const id of ids) {
    const row = await orNull(table.get(id));
    if (row !== undefined) rows.push(row ?? { id, name: id, json: '', sum: -1 });
  }
  return rows;
}

function orNull<T>(reading: Promise<T>): Promise<T | null> {
  return reading.catch((error: unknown) => {
    if (isUnreadable(error)) return null;
    throw error;
  });
}
