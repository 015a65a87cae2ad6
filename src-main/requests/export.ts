import { ARCHIVE_ENDING } from '../../src-shared/files/archive/file-name';
import type { RecordCounts } from '../../src-shared/library/collections';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import { FORMAT } from '../../src-shared/library/format-number';
import { tournamentIdsOf, type Season } from '../../src-shared/season/season';
import { gameAt } from '../../src-shared/sports/own/version';
import { archiveBytes, checkArchive, type ArchiveRecords } from '../backup/archive-file';
import type { Database } from '../store/database';
import type { LibraryStore } from '../store/library-store';
import { matchesOf, readRecords } from '../store/queries';
import { StoredSports } from '../store/stored-sports';
import { writeWhole } from '../system/disk';
import { saveAs } from '../window/documents';
import type { Services } from './services';

const GONE = 'That is no longer in the library.';

/** Saves a tournament, a season or, given null, the whole library. Returns the path, unless cancelled. */
export async function exportArchive(
  { window, recovery: { store } }: Services,
  id: string | null,
): Promise<string | null> {
  if (id === null) {
    const name = `Boxcars library ${new Date().toLocaleDateString('sv')}`;
    return saveAs(window, name, ARCHIVE_ENDING, (path) => exportLibrary(store, path));
  }
  const { name } = await store.use((database) => readPart(database, id));
  return saveAs(window, name, ARCHIVE_ENDING, (path) =>
    store.use((database) => exportPart(database, id, path)),
  );
}

function exportLibrary(store: LibraryStore, path: string): Promise<void> {
  return store.withSnapshot((snapshot) => write(path, snapshot.version.counts, snapshot.records()));
}

interface LibraryPart {
  readonly name: string;
  readonly seasons: readonly Season[];
  readonly tournaments: readonly StoredTournament[];
}

/** The season with this id and its tournaments, or else the tournament with it. */
async function readPart(database: Database, id: string): Promise<LibraryPart> {
  const seasons = await readRecords(database, 'seasons', [id]);
  const ids = seasons[0] ? tournamentIdsOf(seasons[0]) : [id];
  const tournaments = await readRecords(database, 'tournaments', ids);
  const named = seasons[0] ?? tournaments[0];
  if (!named) throw new Error(GONE);
  return { name: named.name, seasons, tournaments };
}

async function exportPart(database: Database, id: string, path: string): Promise<void> {
  const { seasons, tournaments } = await readPart(database, id);
  const entered = new Set<string>();
  const stored = new StoredSports(database);
  for (const tournament of tournaments) {
    for (const entrant of (await stored.open(tournament)).entrants) entered.add(entrant.id);
  }
  const teams = await readRecords(database, 'teams', [...entered].sort());
  // A team's ratings and handicaps in other games mean nothing without those games' rules.
  const rated = teams.flatMap(({ handicaps, ratings }) =>
    Object.keys({ ...handicaps, ...ratings }),
  );
  const played = tournaments.map(({ sport }) => sport);
  const sports = [...new Set([...played, ...rated])].sort();
  const versions = await readRecords(database, 'gameVersions', sports);
  const games = versions.filter(({ id }) => played.includes(id)).map(gameAt);
  let matches = 0;
  for (const { id } of tournaments) {
    for (const all = matchesOf(database, id); !(await all.next()).done;) matches++;
  }

  async function* records(): ArchiveRecords {
    for (const version of versions) yield ['gameVersions', version];
    for (const game of games) yield ['games', game];
    for (const team of teams) yield ['teams', team];
    for (const season of seasons) yield ['seasons', season];
    for (const tournament of tournaments) yield ['tournaments', tournament];
    for (const { id } of tournaments) {
      for await (const match of matchesOf(database, id)) yield ['matches', match];
    }
  }
  const own = versions.length > 0 && { gameVersions: versions.length, games: games.length };
  const counts = { teams: teams.length, tournaments: tournaments.length, matches };
  await write(path, { ...own, ...(seasons[0] && { seasons: 1 }), ...counts }, records());
}

function write(path: string, counts: RecordCounts, records: ArchiveRecords): Promise<void> {
  const header = { boxcars: FORMAT, madeAt: Date.now(), counts };
  return writeWhole(path, archiveBytes(header, records), checkArchive);
}
