import { at } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { dashed, formatResults } from '../../base/words';
import { tallyNoun } from '../../sports/core/sport-words';
import { MOST_LEGS, TIE_BREAKS } from '../../tournament/setup/format';
import type { Tournament } from '../../tournament/tournament';
import { fixturesIn } from '../../tournament/view/fixture';
import { entrantNotes } from '../../tournament/view/round-notes';
import {
  crossTableOf,
  mostMeetingsIn,
  summedResults,
  tablesOf,
  type CrossResult,
  type GroupTable,
} from '../../tournament/view/table';
import { allowsDraws, figureColumnsOf, scoringNotes } from '../../tournament/view/table-columns';
import type { Booklet } from '../draw/booklet';
import { flowTable, type PrintedCell, type PrintedColumn } from '../draw/table';
import { flowTeamGrid, PLACE_COLUMN, tableTeamCell } from './team-grid';

export function figureColumn(head: string, width = 38): PrintedColumn {
  return { head, width, style: { align: 'right' } };
}

/** Each group's table, and under it who beat whom. */
export function flowStandings(booklet: Booklet, tournament: Tournament): void {
  for (const table of tablesOf(tournament)) {
    flowRanking(booklet, tournament, table);
    if (tournament.format.kind === 'swiss') flowRounds(booklet, tournament, table);
    else if (hasCrossTable(table)) flowCrossTable(booklet, tournament, table);
  }
}

/** A schedule of one's own may have a group whose teams never meet, or one table of hundreds. */
function hasCrossTable({ section, rows }: GroupTable): boolean {
  return section.rounds.length > 0 && rows.length <= LIMITS.groupTeams;
}

function flowRanking(booklet: Booklet, tournament: Tournament, table: GroupTable): void {
  const { sport, format } = tournament;
  const figures = figureColumnsOf(tournament, table.rows);
  const longNames = table.rows.some(({ decidedBy }) => decidedBy?.startsWith('head-to-head-'));
  const columns = [
    PLACE_COLUMN,
    { head: 'Team' },
    ...figures.map(({ label, text }) => {
      const isRecord = table.rows.some((row) => text(row).length > 6);
      return figureColumn(label, isRecord ? 50 : format.points ? 35 : undefined);
    }),
    { head: 'Decided by', width: longNames ? 92 : 68, style: { size: 8, align: 'right' } } as const,
  ];
  const rows = table.rows.map((row, i) => {
    const cells = [
      String(row.place),
      {
        ...tableTeamCell(row, entrantNotes(tournament, row.entrant)),
        strong: row.qualifies,
        ...(row.wildcard && { note: 'Wildcard' }),
      },
      ...figures.map(({ role, text }) => ({ text: text(row), strong: role === 'rank' })),
      row.decidedBy ? TIE_BREAKS[row.decidedBy].label : '',
    ];
    return { cells, cut: row.qualifies && !table.rows[i + 1]?.qualifies };
  });
  const { many } = tallyNoun(sport, tournament.rules);
  const notes = [
    !sport.scoresOnly && `For and against count ${many}.`,
    ...scoringNotes(tournament),
    table.rows.some((row) => row.qualifies) && 'Teams above the heavy line go on.',
  ];
  const title = table.section.name || (table.finished ? 'Final table' : 'Table');
  flowTable(booklet, title, { columns, rows }, notes.filter(Boolean).join(' '));
}

function flowCrossTable(booklet: Booklet, tournament: Tournament, table: GroupTable): void {
  const meetings = crossTableOf(tournament, table);
  const draws = allowsDraws(tournament);
  const isSummed = mostMeetingsIn(tournament.journal.plan, table.section) > MOST_LEGS;
  const cellAt = (row: number, column: number): PrintedCell => {
    if (row === column) return { text: '', shaded: true };
    return isSummed ? recordCell(meetings(row, column), draws) : resultCell(meetings(row, column));
  };
  const struck = table.rows.some((row) => row.struck) ? ' Results in brackets were struck.' : '';
  const note = isSummed
    ? `Read along a row: its team’s ${draws ? 'wins, draws' : 'wins'} and losses against each of the others.`
    : `Read along a row: its team’s score comes first, and its wins are in bold.${struck}`;
  flowTeamGrid(booklet, table, { name: 'Cross-table', square: true, heads: [], cellAt, note });
}

function recordCell(results: readonly CrossResult[], withDraws: boolean): PrintedCell {
  const record = summedResults(results);
  if (!record) return { text: '' };
  return { text: formatResults(record, withDraws), strong: record.wins > record.losses };
}

function resultCell(results: readonly CrossResult[]): PrintedCell {
  const lines = results
    .filter(({ won }) => won !== null)
    .map(({ text, won, struck }) => ({
      text: struck ? `(${dashed(text)})` : dashed(text),
      strong: won === true && !struck,
    }));
  return { text: '', lines };
}

/** A Swiss has too many teams for a square, so its cross-table goes round by round. */
function flowRounds(booklet: Booklet, tournament: Tournament, table: GroupTable): void {
  const places = new Map(table.rows.map(({ entrant, place }) => [entrant.key, place]));
  const rounds = table.section.rounds.map((round) => {
    const cells = new Map<number, PrintedCell>();
    for (const { seats, status } of fixturesIn(tournament, round)) {
      seats.forEach((seat, i) => {
        const other = at(seats, 1 - i);
        if (seat.kind !== 'team') return;
        const outcome = status === 'ready' ? 'v' : status === 'drawn' ? 'D' : seat.won ? 'W' : 'L';
        const cell =
          other.kind === 'team'
            ? {
                text: `${outcome} ${places.get(other.entrant.key)}`,
                note: seat.score === null ? '' : `${seat.score}–${other.score}`,
              }
            : { text: 'Bye' };
        cells.set(seat.entrant.key, { ...cell, strong: seat.won });
      });
    }
    const isPaired = cells.size > 0;
    for (const { entrant } of isPaired ? table.rows : []) {
      if (!cells.has(entrant.key)) cells.set(entrant.key, { text: '–', soft: true });
    }
    return cells;
  });
  const cellAt = (row: number, round: number): PrintedCell =>
    at(rounds, round).get(at(table.rows, row).entrant.key) ?? { text: '' };
  const heads = rounds.map((_, i) => `Rd ${i + 1}`);
  const note = '“W 5” is a win over the team now in 5th place.';
  flowTeamGrid(booklet, table, { name: 'Cross-table', square: false, heads, cellAt, note });
}
