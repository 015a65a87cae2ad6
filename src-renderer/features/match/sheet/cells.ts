import type { PerSide, Side } from '../../../../src-shared/base/side';
import type { SheetCell, SheetCells } from '../../../../src-shared/library/drafts';
import type { RollLine } from '../../../../src-shared/sports/core/paper';

// A score sheet has a row for each side, Home on top, and a column for each period or set.

export const BLANK_CELL: SheetCell = { total: '', dice: '' };

/** Columns count from 0. */
export function cellKey(column: number, side: Side): string {
  return `${column} ${side}`;
}

export function cellAt(cells: SheetCells, column: number, side: Side): SheetCell {
  return cells[cellKey(column, side)] ?? BLANK_CELL;
}

export function isBlank({ total, dice }: SheetCell): boolean {
  return (total + dice).trim() === '';
}

export const isWholeNumber = (text: string): boolean => /^\d{1,4}$/.test(text);

/** What the text of one cell comes to. */
export interface CellReading {
  readonly points: number | null;
  /** The whole rolls among its dice. */
  readonly rolls: readonly RollLine[];
  /** How many more dice the roll in hand takes, in a turn that has some but is not over. */
  readonly wanted: number;
  readonly fault: string | null;
  /** Whether the match has no use for it, as with the last half of the 9th when Home leads. */
  readonly unused: boolean;
}

export const NOTHING_READ: CellReading = {
  points: null,
  rolls: [],
  wanted: 0,
  fault: null,
  unused: false,
};

export interface SheetColumn {
  /** "2nd" */
  readonly label: string;
  /** "2nd half" */
  readonly name: string;
  readonly sides: PerSide<CellReading>;
}

/** A sheet as it is drawn. */
export interface SheetTable {
  readonly columns: readonly SheetColumn[];
  /** Null when neither side has a head start. */
  readonly headStart: PerSide<number> | null;
  readonly totals: PerSide<number> | null;
}

export function hasFault({ columns }: SheetTable): boolean {
  return columns.some(({ sides }) => sides.home.fault ?? sides.visitor.fault);
}

export function headStartIn(starts: PerSide<number> | undefined): SheetTable['headStart'] {
  return starts && starts.home + starts.visitor > 0 ? starts : null;
}
