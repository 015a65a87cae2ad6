import type { Library } from '../../src-shared/library/change';
import type { Match } from '../../src-shared/match/match';
import { summaryOf } from '../../src-shared/tournament/tournament';
import { checksumOf } from './checksum';
import { QUICK, type Row, type Rows } from './protocol';

/** The rows that store some records, with a summary for each tournament. */
export function makeRows(records: Partial<Library>): Rows {
  const { teams = [], presets = [], tournaments = [], matches = [] } = records;
  return {
    teams: teams.map(namedRow),
    presets: presets.map(namedRow),
    tournaments: tournaments.map(namedRow),
    summaries: tournaments.map((tournament) => namedRow(summaryOf(tournament))),
    matches: matches.map(matchRow),
  };
}

function rowOf(record: { readonly id: string }, name: string): Row {
  const json = JSON.stringify(record);
  return { id: record.id, name, json, sum: checksumOf(record.id, json) };
}

function namedRow(record: { readonly id: string; readonly name: string }): Row {
  return rowOf(record, record.name);
}

function matchRow(match: Match): Row {
  return {
    ...rowOf(match, `${match.teams.home.name} v ${match.teams.visitor.name}`),
    tournament: match.tournament?.id ?? QUICK,
    ...(match.outcome === null && { unfinishedAt: match.updatedAt }),
  };
}
