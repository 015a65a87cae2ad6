import { join } from 'node:path';
import { ok, reasonOf, refuse, unwrap, type Result } from '../../src-shared/base/result';
import type { NamedRecord, Repair } from '../../src-shared/ipc/storage-status';
import { keyOf, perCollection, type Collection } from '../../src-shared/library/collections';
import { FORMAT } from '../../src-shared/library/format-number';
import { FORMAT_1_COLLECTIONS } from '../../src-shared/library/formats/format-1';
import { replacingWith } from '../../src-shared/library/operation';
import { checkArchive, recordLines } from '../backup/archive-file';
import type { BackupFolder } from '../backup/backup-folder';
import type { VersionFile } from '../backup/version-file';
import { isIntact } from '../store/rows';
import { DatabaseFault, everyRow, type Database } from '../store/database';
import type { LibraryStore } from '../store/library-store';
import type { Format1Notes, StoredRow } from '../store/protocol';
import { causeOf } from '../system/disk';

type OldRecord = readonly [collection: Collection, record: { readonly id: string }];

/** Format 1's database would not be read. That calls for recovery, and is no fault of the upgrade. */
class OldDatabaseFault extends DatabaseFault {}

/**
 * Upgrades format 1's database. A refusal leaves everything as it was, and null means that the old
 * database has been wiped. `tell` is given what had to be mended on the way, if anything did.
 */
export async function upgradeDatabase(
  store: LibraryStore,
  folder: BackupFolder,
  versionFile: VersionFile,
  tell: (repair: Repair) => Promise<void>,
): Promise<Result<null> | null> {
  const { database } = store;
  const notes = await database.ask('describeFormat1');
  if (notes.stamp === null) return null;
  const behind = versionFile.format === 1 && notes.stamp < versionFile.stamp;
  const newerBackup = behind ? await folder.newestGood() : null;
  try {
    await database.startEmpty();
    await copyLibrary(store, folder, notes, async (older, lost) => {
      if (newerBackup) await folder.pin(newerBackup);
      if (older.length + lost.length === 0 && !newerBackup) return;
      await tell({ older, lost, missing: null, newerBackup: newerBackup?.madeAt });
    });
  } catch (error) {
    if (error instanceof OldDatabaseFault) throw error;
    await database.ask('erase', FORMAT).catch(() => undefined);
    return refuse(reasonOf(error));
  }
  await versionFile.set(0);
  await database.ask('erase', 1).catch(() => undefined);
  return ok(null);
}

/**
 * Fills the current database from the old one, which is only read. The old library is first written
 * as a backup. Reading that back upgrades it and checks it, as for any old file, and only then is it
 * stored. Damaged records are taken from earlier backups.
 */
async function copyLibrary(
  store: LibraryStore,
  folder: BackupFolder,
  { setAside }: Format1Notes,
  aboutToStore: (older: NamedRecord[], lost: NamedRecord[]) => Promise<void>,
): Promise<void> {
  const { database } = store;
  const counts = { ...perCollection(() => 0) };
  const damaged = new Map<string, NamedRecord>(setAside.map((named) => [keyOf(named), named]));
  for await (const [collection, row] of oldRows(database)) {
    const named = { collection, id: row.id, name: String(row.name) };
    if (!isIntact(row)) damaged.set(keyOf(named), named);
    else {
      damaged.delete(keyOf(named));
      counts[collection]++;
    }
  }
  const copies = await latestCopies(folder, new Set(damaged.keys()));
  for (const [collection] of copies.values()) counts[collection]++;

  async function* records(): AsyncGenerator<OldRecord> {
    yield* copies.values();
    for await (const [collection, row] of oldRows(database)) {
      if (isIntact(row)) yield [collection, JSON.parse(row.json)];
    }
  }
  // Format 1's header counts only its own collections, and the release that made it can read this.
  const oldCounts = Object.fromEntries(FORMAT_1_COLLECTIONS.map((name) => [name, counts[name]]));
  const header = { boxcars: 1, madeAt: Date.now(), counts: oldCounts };
  const named = [...damaged.values()];
  const older = named.filter((record) => copies.has(keyOf(record)));
  const lost = named.filter((record) => !copies.has(keyOf(record)));
  if (Object.values(counts).every((count) => count === 0)) {
    await aboutToStore(older, lost);
    await store.write([{ kind: 'clear' }]);
    return;
  }
  const file = await folder.write('before-upgrade', header, records()).catch((cause: unknown) => {
    if (cause instanceof DatabaseFault) throw cause;
    throw new Error(`No backup could be made first: ${causeOf(cause)}.`, { cause });
  });
  try {
    const { library } = unwrap(await folder.read(file));
    await aboutToStore(older, lost);
    await store.write(replacingWith(library));
  } catch (error) {
    await folder.remove([file]);
    throw error;
  }
}

async function* oldRows(database: Database): AsyncGenerator<[Collection, StoredRow]> {
  for (const table of FORMAT_1_COLLECTIONS) {
    const page = (after: string, limit: number): Promise<StoredRow[]> =>
      database.ask('readFormat1', { table, after, limit }).catch((error: unknown) => {
        throw error instanceof DatabaseFault ? new OldDatabaseFault(error.message) : error;
      });
    for await (const row of everyRow(table, page)) yield [table, row];
  }
}

/** Format 1 made backups without the records that it had set aside, so each may be far back. */
async function latestCopies(
  folder: BackupFolder,
  wanted: ReadonlySet<string>,
): Promise<Map<string, OldRecord>> {
  const found = new Map<string, OldRecord>();
  for (const { file } of await folder.list()) {
    if (found.size === wanted.size) break;
    const path = join(folder.path, file);
    if ((await checkArchive(path).catch(() => null))?.boxcars !== 1) continue;
    for await (const line of recordLines(path)) {
      const record: OldRecord = JSON.parse(line);
      const key = keyOf({ collection: record[0], id: record[1].id });
      if (wanted.has(key) && !found.has(key)) found.set(key, record);
    }
  }
  return found;
}
