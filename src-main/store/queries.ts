import type { Overview, Replies, Request } from '../../src-shared/ipc/channels';
import type { Collection } from '../../src-shared/library/collections';
import type { Library } from '../../src-shared/library/library';
import type { Match } from '../../src-shared/match/match';
import { matchIdOf } from '../../src-shared/match/match-id';
import { everyRow, type Database } from './database';
import { QUICK, type PageRequest, type StoredRow, type TableName } from './protocol';
import { recordIn } from './rows';

// A row that has passed its checksum is the JSON of a record that passed its schema.

type RecordIn<C extends Collection> = Library[C][number];

const recordsIn = <T>(rows: readonly StoredRow[] = []): T[] => rows.map(recordIn<T>);

export async function readOverview(database: Database): Promise<Overview> {
  const tables: TableName[] = [
    'gameVersions',
    'games',
    'teams',
    'presets',
    'settings',
    'handOvers',
    'seasons',
    'summaries',
  ];
  const [resume, gameVersions, games, teams, presets, settings, handOvers, seasons, summaries] =
    await database.readAll([
      { kind: 'last-unfinished' },
      ...tables.map((table) => ({ kind: 'page' as const, table, after: '', limit: Infinity })),
    ]);
  return {
    gameVersions: recordsIn(gameVersions),
    games: recordsIn(games),
    teams: recordsIn(teams),
    presets: recordsIn(presets),
    settings: recordsIn(settings),
    handOvers: recordsIn(handOvers),
    seasons: recordsIn(seasons),
    tournaments: recordsIn(summaries),
    resume: recordsIn<Match>(resume)[0] ?? null,
  };
}

/** Those that exist, in the order asked. */
export async function readRecords<C extends Collection>(
  database: Database,
  table: C,
  ids: readonly string[],
): Promise<RecordIn<C>[]> {
  return recordsIn(await database.read({ kind: 'ids', table, ids }));
}

export async function readUnfinished(
  database: Database,
  tournament: string | null,
): Promise<Match[]> {
  return recordsIn(await database.read({ kind: 'unfinished', tournament: tournament ?? QUICK }));
}

export async function readMatchPage(
  database: Database,
  { tournament, after, limit }: Request<'match:page'>,
): Promise<Replies['match:page']> {
  const range = tournament === undefined ? { after: '' } : idsOfMatches(tournament);
  const request = { ...range, after: after ?? range.after, limit };
  const rows = await database.read({ kind: 'page', table: 'matches', ...request });
  const wanted = rows.filter((row) => tournament === undefined || row.tournament === tournament);
  return { matches: recordsIn(wanted), last: rows[limit - 1]?.id ?? null };
}

export async function* everyRecord<C extends Collection>(
  database: Database,
  table: C,
): AsyncGenerator<RecordIn<C>> {
  const page = (after: string, limit: number): Promise<StoredRow[]> =>
    database.read({ kind: 'page', table, after, limit });
  for await (const row of everyRow(table, page)) yield recordIn<RecordIn<C>>(row);
}

export async function* matchesOf(database: Database, tournament: string): AsyncGenerator<Match> {
  const range = idsOfMatches(tournament);
  const page = (after: string, limit: number): Promise<StoredRow[]> =>
    database.read({ kind: 'page', table: 'matches', ...range, after, limit });
  for await (const row of everyRow('matches', page, range.after)) {
    if (row.tournament === tournament) yield recordIn<Match>(row);
  }
}

/** The ids of a tournament's matches all start alike, so they lie together. */
function idsOfMatches(tournament: string): Pick<PageRequest, 'after' | 'before'> {
  return { after: matchIdOf(tournament, ''), before: matchIdOf(tournament, '\uffff') };
}
