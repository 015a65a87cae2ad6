import { createHash, randomBytes } from 'node:crypto';
import { ok, refuse, type Result } from '../../src-shared/base/result';
import { checkLibrary } from '../../src-shared/files/archive/check';
import type { ImportChoice } from '../../src-shared/files/archive/conflict';
import { versionClash } from '../../src-shared/files/archive/games';
import { planImport, type ImportPreview } from '../../src-shared/files/archive/merge';
import type { OpenedArchive } from '../../src-shared/ipc/storage-status';
import type { Change } from '../../src-shared/library/change';
import { storedTournamentSchema } from '../../src-shared/library/codec/stored-tournament';
import type { Library, Streamed } from '../../src-shared/library/library';
import type { Operation } from '../../src-shared/library/operation';
import type { Match } from '../../src-shared/match/match';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { operationsFor } from '../store/change-operations';
import { pageSizeOf, type Database } from '../store/database';
import type { LibraryStore } from '../store/library-store';
import { everyRecord, readRecords } from '../store/queries';
import { readArchive, type ArchiveSource } from './archive-file';

// The dice are nearly all of a large library, and planning an import only compares them. So the
// plan is made with a digest in place of each log, and the logs are read again as they are stored.

export interface PreparedImport {
  readonly preview: ImportPreview;
  /** When the file was saved, if it says. */
  readonly madeAt?: number;
  readonly game?: OpenedArchive['game'];
  /** `choices` answers the preview's conflicts in order. */
  commit(choices: readonly ImportChoice[]): Promise<unknown>;
}

const digestOf = (log: string): string => createHash('sha256').update(log).digest('base64');
const withDigest = (match: Match): Match => ({ ...match, log: digestOf(match.log) });

/** Checks a file in full, and works out what importing it would change. */
export async function prepareImport(
  store: LibraryStore,
  source: ArchiveSource,
): Promise<Result<PreparedImport>> {
  const archive = await readArchive(source);
  if (!archive.ok) return archive;
  const { header, library } = archive.value;
  const checked = await checkLibrary(library, BUILT_IN_SPORTS);
  const prepared = checked.ok ? await prepareLibrary(store, library) : checked;
  return prepared.ok ? ok({ ...prepared.value, madeAt: header.madeAt }) : prepared;
}

/** For records that have been checked. */
export async function prepareLibrary(
  store: LibraryStore,
  file: Streamed<Library>,
): Promise<Result<PreparedImport>> {
  const matches: Match[] = [];
  for await (const match of file.matches()) matches.push(withDigest(match));
  const ours = await store.use((database) => comparable(database, matches));
  const clash = versionClash(file, ours);
  if (clash) return refuse(clash);
  const plan = planImport({ ...file, matches }, ours, BUILT_IN_SPORTS);
  return ok({
    preview: plan.preview,
    commit(choices) {
      const change = plan.changeFor(choices, () => randomBytes(8).toString('hex'));
      return store.commit((database) => withLogs(change, file, database));
    },
  });
}

/** Our library, with only those of its matches that the file has too. */
async function comparable(database: Database, theirs: readonly Match[]): Promise<Library> {
  const matches: Match[] = [];
  const size = pageSizeOf('matches');
  for (let start = 0; start < theirs.length; start += size) {
    const ids = theirs.slice(start, start + size).map(({ id }) => id);
    matches.push(...(await readRecords(database, 'matches', ids)).map(withDigest));
  }
  return {
    gameVersions: await listOf(everyRecord(database, 'gameVersions')),
    games: await listOf(everyRecord(database, 'games')),
    teams: await listOf(everyRecord(database, 'teams')),
    presets: await listOf(everyRecord(database, 'presets')),
    settings: await listOf(everyRecord(database, 'settings')),
    handOvers: await listOf(everyRecord(database, 'handOvers')),
    seasons: await listOf(everyRecord(database, 'seasons')),
    // Records are compared as text, so one joined from pages needs its fields in a file's order.
    tournaments: (await listOf(everyRecord(database, 'tournaments'))).map((stored) =>
      storedTournamentSchema.parse(stored),
    ),
    matches,
  };
}

async function listOf<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

async function* withLogs(
  change: Change,
  file: Streamed<Library>,
  database: Database,
): AsyncGenerator<Operation> {
  yield* operationsFor({ ...change, put: { ...change.put, matches: [] } }, database);
  const waiting = new Map<string, Match[]>();
  for (const match of change.put?.matches ?? []) {
    if (!waiting.get(match.log)?.push(match)) waiting.set(match.log, [match]);
  }
  for await (const { log } of file.matches()) {
    const digest = digestOf(log);
    for (const match of waiting.get(digest) ?? []) {
      yield { kind: 'put', collection: 'matches', record: { ...match, log } };
    }
    waiting.delete(digest);
  }
  if (waiting.size > 0) throw new Error('The file has changed since it was checked.');
}
