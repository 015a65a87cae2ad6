import { at } from '../../result';
import { sportById } from '../../sports/list';
import { TIE_BREAKS } from '../../tournament/format';
import type { Tournament } from '../../tournament/tournament';
import { fixturesIn } from '../../tournament/view/fixture';
import {
  crossTableOf,
  tablesOf,
  type CrossResult,
  type Table,
  type TableRow,
} from '../../tournament/view/table';
import { dashed } from '../../words';
import type { Booklet } from '../draw/booklet';
import { flowTable, type Cell, type Column } from '../draw/table';

const PLACE: Column = {
  head: '',
  width: 28,
  style: { voice: 'figures', size: 11, align: 'right' },
};
const NAMES_WIDTH = 150;
const LEAST_CELL = 27;

export function figureColumn(head: string, width = 38): Column {
  return { head, width, style: { align: 'right' } };
}

/** Each group's table, and under it who beat whom. */
export function flowStandings(booklet: Booklet, tournament: Tournament): void {
  for (const table of tablesOf(tournament)) {
    flowRanking(booklet, tournament, table);
    if (tournament.format.kind === 'swiss') flowRounds(booklet, tournament, table);
    else flowCrossTable(booklet, tournament, table);
  }
}

function teamCell({ entrant, withdrawn }: TableRow): Cell {
  return { text: entrant.name, colour: entrant.colour, note: withdrawn ? 'Withdrawn' : '' };
}

function flowRanking(booklet: Booklet, tournament: Tournament, table: Table): void {
  const swiss = tournament.format.kind === 'swiss';
  const sport = sportById(tournament.sport);
  const columns = [
    PLACE,
    { head: 'Team' },
    ...['Played', 'Won', 'Lost', 'For', 'Against', 'Diff.', ...(swiss ? ['Buchholz'] : [])].map(
      (head) => figureColumn(head),
    ),
    { head: 'Decided by', width: 68, style: { size: 8, align: 'right' } } as const,
  ];
  const rows = table.rows.map((row, i) => {
    const difference =
      row.difference < 0
        ? `−${-row.difference}`
        : `${row.difference > 0 ? '+' : ''}${row.difference}`;
    const figures = [
      row.losses,
      row.scored,
      row.conceded,
      difference,
      ...(swiss ? [row.buchholz] : []),
    ];
    const cells = [
      String(row.place),
      { ...teamCell(row), strong: row.qualifies },
      String(row.played),
      { text: String(row.wins), strong: true },
      ...figures.map(String),
      row.decidedBy ? TIE_BREAKS[row.decidedBy].label : '',
    ];
    return { cells, cut: row.qualifies && !table.rows[i + 1]?.qualifies };
  });
  const unit = sport.tallyUnit({ ...sport.rules.defaults, ...tournament.rules });
  const cut = table.rows.some((row) => row.qualifies) ? ' Teams above the heavy line go on.' : '';
  const title = table.section.name || (table.finished ? 'Final table' : 'Table');
  flowTable(booklet, title, { columns, rows }, `For and against count ${unit}s.${cut}`);
}

function flowCrossTable(booklet: Booklet, tournament: Tournament, table: Table): void {
  const meetings = crossTableOf(tournament, table);
  const cellAt = (row: number, column: number): Cell =>
    row === column ? { text: '', shaded: true } : resultCell(meetings(row, column));
  const heads = table.rows.map(({ place }) => String(place));
  const note = 'Read along a row: its team’s score comes first, and its wins are in bold.';
  flowGrid(booklet, table, 'Cross-table', heads, cellAt, note);
}

function resultCell(results: readonly CrossResult[]): Cell {
  const lines = results
    .filter(({ won }) => won !== null)
    .map(({ text, won }) => ({ text: dashed(text), strong: won === true }));
  return { text: '', lines };
}

/** A Swiss has too many teams for a square, so its cross-table goes round by round. */
function flowRounds(booklet: Booklet, tournament: Tournament, table: Table): void {
  const places = new Map(table.rows.map(({ entrant, place }) => [entrant.id, place]));
  const rounds = table.section.rounds.map((round) => {
    const cells = new Map<string, Cell>();
    for (const { slots, status } of fixturesIn(tournament, round)) {
      slots.forEach((slot, i) => {
        const other = at(slots, 1 - i);
        if (slot.kind !== 'team') return;
        const outcome = status === 'ready' ? 'v' : slot.won ? 'W' : 'L';
        const cell =
          other.kind === 'team'
            ? {
                text: `${outcome} ${places.get(other.entrant.id)}`,
                note: slot.score === null ? '' : `${slot.score}–${other.score}`,
              }
            : { text: 'Bye' };
        cells.set(slot.entrant.id, { ...cell, strong: slot.won });
      });
    }
    return cells;
  });
  const cellAt = (row: number, round: number): Cell =>
    at(rounds, round).get(at(table.rows, row).entrant.id) ?? { text: '' };
  const heads = rounds.map((_, i) => `Rd ${i + 1}`);
  flowGrid(
    booklet,
    table,
    'Cross-table',
    heads,
    cellAt,
    '“W 5” is a win over the team now in 5th place.',
  );
}

/** A row for each team. Columns that a page cannot hold follow in further tables. */
function flowGrid(
  booklet: Booklet,
  table: Table,
  name: string,
  heads: readonly string[],
  cellAt: (row: number, column: number) => Cell,
  note: string,
): void {
  const room = booklet.width - NAMES_WIDTH;
  const tables = Math.ceil(heads.length / Math.floor(room / LEAST_CELL));
  const across = Math.ceil(heads.length / tables);
  const width = Math.min(56, room / across);
  for (let from = 0; from < heads.length; from += across) {
    const some = heads.slice(from, from + across);
    const columns = [
      PLACE,
      { head: 'Team' },
      ...some.map((head): Column => ({ head, width, style: { align: 'centre' } })),
    ];
    const rows = table.rows.map((row, i) => ({
      cells: [
        String(row.place),
        teamCell(row),
        ...some.map((_, column) => cellAt(i, from + column)),
      ],
    }));
    const range = tables > 1 && `columns ${some[0]} to ${some.at(-1)}`;
    const title = [table.section.name, name, range].filter(Boolean).join(' · ');
    flowTable(booklet, title, { columns, rows, grid: true, size: 8.5 }, note);
  }
}
