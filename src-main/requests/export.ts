import { ARCHIVE_ENDING } from '../../src-shared/files/archive/file-name';
import type { RecordCounts } from '../../src-shared/library/collections';
import { FORMAT } from '../../src-shared/library/format-number';
import { gameAt } from '../../src-shared/sports/own/version';
import { archiveBytes, checkArchive, type ArchiveRecords } from '../backup/archive-file';
import type { Database } from '../store/database';
import type { LibraryStore } from '../store/library-store';
import { matchesOf, readRecords } from '../store/queries';
import { StoredSports } from '../store/stored-sports';
import { writeWhole } from '../system/disk';
import { saveAs } from '../window/documents';
import type { Services } from './services';

const GONE = 'That tournament is no longer in the library.';

/** Saves one tournament or, given null, the whole library. Returns the path, unless cancelled. */
export async function exportArchive(
  { window, recovery: { store } }: Services,
  id: string | null,
): Promise<string | null> {
  if (id === null) {
    const name = `Boxcars library ${new Date().toLocaleDateString('sv')}`;
    return saveAs(window, name, ARCHIVE_ENDING, (path) => exportLibrary(store, path));
  }
  const [tournament] = await store.use((database) => readRecords(database, 'tournaments', [id]));
  if (!tournament) throw new Error(GONE);
  return saveAs(window, tournament.name, ARCHIVE_ENDING, (path) =>
    store.use((database) => exportTournament(database, id, path)),
  );
}

function exportLibrary(store: LibraryStore, path: string): Promise<void> {
  return store.withSnapshot((snapshot) => write(path, snapshot.version.counts, snapshot.records()));
}

async function exportTournament(database: Database, id: string, path: string): Promise<void> {
  const [tournament] = await readRecords(database, 'tournaments', [id]);
  if (!tournament) throw new Error(GONE);
  const { entrants } = await new StoredSports(database).open(tournament);
  const entered = entrants.map((entrant) => entrant.id).toSorted();
  const teams = await readRecords(database, 'teams', entered);
  // A team's ratings and handicaps in other games mean nothing without those games' rules.
  const rated = teams.flatMap(({ handicaps, ratings }) =>
    Object.keys({ ...handicaps, ...ratings }),
  );
  const sports = [...new Set([tournament.sport, ...rated])].sort();
  const versions = await readRecords(database, 'gameVersions', sports);
  const games = versions.filter(({ id }) => id === tournament.sport).map(gameAt);
  let matches = 0;
  for (const all = matchesOf(database, id); !(await all.next()).done;) matches++;

  async function* records(): ArchiveRecords {
    for (const version of versions) yield ['gameVersions', version];
    for (const game of games) yield ['games', game];
    for (const team of teams) yield ['teams', team];
    yield ['tournaments', tournament];
    for await (const match of matchesOf(database, id)) yield ['matches', match];
  }
  const own = versions.length > 0 && { gameVersions: versions.length, games: games.length };
  await write(path, { ...own, teams: teams.length, tournaments: 1, matches }, records());
}

function write(path: string, counts: RecordCounts, records: ArchiveRecords): Promise<void> {
  const header = { boxcars: FORMAT, madeAt: Date.now(), counts };
  return writeWhole(path, archiveBytes(header, records), checkArchive);
}
