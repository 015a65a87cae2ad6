import type { TableRow, GroupTable } from '../../tournament/view/table';
import type { Booklet } from '../draw/booklet';
import { flowTable, type PrintedCell, type PrintedColumn } from '../draw/table';
import { tagsOf } from './tags';

/** A table with a row for each team of a group, and a cell for each opponent or round. */
export interface TeamGrid {
  readonly name: string;
  /** Whether its first columns are the teams themselves, ahead of those in `heads`. */
  readonly square: boolean;
  readonly heads: readonly string[];
  /** The heads of empty columns at the end, to be filled in. */
  readonly tallies?: readonly string[];
  cellAt(row: number, column: number): PrintedCell;
  readonly note: string;
  /** Makes the rows tall enough to write in. Such a grid does not number them. */
  readonly rowHeight?: number;
}

export const PLACE_COLUMN: PrintedColumn = {
  head: '',
  width: 28,
  style: { role: 'figures', size: 11, align: 'right' },
};
const LEAST_CELL = 27;

export function tableTeamCell(
  { entrant, withdrawn, struck }: TableRow,
  notes: readonly string[] = [],
): PrintedCell {
  const left = struck ? 'Withdrawn, results struck' : withdrawn ? 'Withdrawn' : '';
  const note = [...notes, left].filter(Boolean).join(' · ');
  return { text: entrant.name, colour: entrant.colour, note };
}

/** Columns that a page cannot hold follow in further tables. */
export function flowTeamGrid(booklet: Booklet, table: GroupTable, grid: TeamGrid): void {
  const { rowHeight, tallies = [] } = grid;
  const teams = grid.square ? table.rows.map(({ entrant }) => entrant) : [];
  const filled = teams.length + grid.heads.length;
  const count = filled + tallies.length;
  const room = booklet.width - (rowHeight ? 95 : 150);
  const tables = Math.ceil(count / Math.floor(room / LEAST_CELL));
  const across = Math.ceil(count / tables);
  const width = Math.min(56, room / across);
  const heads = [...tagsOf(booklet.sketch(), teams, width * 0.86, 2), ...grid.heads, ...tallies];
  for (let from = 0; from < count; from += across) {
    const some = heads.slice(from, from + across);
    const columns = [
      ...(rowHeight ? [] : [PLACE_COLUMN]),
      { head: 'Team', style: rowHeight ? { role: 'heading' as const, size: 9.5 } : {} },
      ...some.map((head, i): PrintedColumn => ({
        head,
        width,
        style: { align: 'centre' },
        cut: from + i === filled,
      })),
    ];
    const rows = table.rows.map((row, i) => ({
      cells: [
        ...(rowHeight ? [] : [String(row.place)]),
        tableTeamCell(row),
        ...some.map((_, column) => (from + column < filled ? grid.cellAt(i, from + column) : '')),
      ],
    }));
    const range = tables > 1 && `part ${from / across + 1} of ${tables}`;
    const title = [table.section.name, grid.name, range].filter(Boolean).join(' · ');
    flowTable(booklet, title, { columns, rows, grid: true, size: 8.5, rowHeight }, grid.note);
  }
}
