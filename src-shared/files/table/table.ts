import { LIMITS } from '../../base/limits';
import { formatCount } from '../../base/words';
import type { ListRemarks } from '../text/remark';

/** A row that is not blank, numbered from 1 as a spreadsheet would show it. */
export interface ListRow {
  readonly number: number;
  /** As written, spaces included. */
  readonly cells: readonly string[];
  /** With the empty cells at its end, which `cells` leaves out. */
  readonly width?: number;
}

/** The top of a table. */
export interface TableFrame {
  /** One for each column. They are empty where the table has none. */
  readonly headings: readonly string[];
  readonly headerRow: number | null;
  /** The rows that a person might say are the headings. */
  readonly top: readonly ListRow[];
}

/** A table with all its rows, so that a person can say how it is to be read. */
export interface FramedRows extends TableFrame {
  readonly rows: readonly ListRow[];
}

/** The headings are looked for among this many rows. */
export const HEADER_ROWS = 30;
/** How many rows from the headings down are offered in their place. */
export const TOP_ROWS = 5;

const MOST_COLUMNS = 4096;
/** A table may have many more rows than teams, since a person can keep only some. */
export const MOST_TABLE_ROWS = 100_000;
export const TOO_MANY_ROWS = `A table can have at most ${formatCount(MOST_TABLE_ROWS)} rows.`;
/** The most lines of a plain list that are read, or cells of a row. 200 are for titles. */
const MOST_NAMES = LIMITS.knockoutTeams + 200;

/** Whether to stop reading, so that a huge list is refused quickly. Ask after each row. */
export function isFull(rows: readonly ListRow[]): boolean {
  return rows.length > MOST_TABLE_ROWS || (rows.length === MOST_NAMES && !rows.some(isWide));
}

/** The separator for a list without columns: each line is one cell, with its quotes taken off. */
export const WHOLE_LINES = '\n';

/**
 * Splits delimited text whose lines end in `\n`. It is more forgiving than RFC 4180 and the
 * parsers that follow it: spaces may stand around a quoted cell, and a stray quote is plain text
 * instead of swallowing the rows below.
 */
export function parseTable(text: string, separator: string, isEnough = isFull): ListRow[] {
  const cell = new RegExp(
    ` *"([^"]*(?:""[^"]*)*)" *(?=[${separator}\\n]|$)|[^${separator}\\n]*`,
    'y',
  );
  const rows: ListRow[] = [];
  let cells: string[] = [];
  let number = 1;
  for (let place = 0; place <= text.length; place = cell.lastIndex + 1) {
    cell.lastIndex = place;
    const [written = '', quoted] = cell.exec(text) ?? [];
    if (cells.length < MOST_NAMES) cells.push(quoted?.replaceAll('""', '"') ?? written);
    if (cell.lastIndex < text.length && text[cell.lastIndex] !== '\n') continue;
    const row = rowOf(number++, cells);
    if (row && rows.push(row) && isEnough(rows)) break;
    cells = [];
  }
  return rows;
}

/** The row without its empty cells at the end, or null if it is blank. */
export function rowOf(number: number, cells: readonly string[]): ListRow | null {
  const end = cells.findLastIndex(isFilled) + 1;
  return end === 0 ? null : { number, cells: cells.slice(0, end), width: cells.length };
}

export function isFilled(cell: string): boolean {
  return /[^\s\u200b\p{Cc}]/u.test(cell);
}

export function filledCells(row: ListRow): string[] {
  return row.cells.filter(isFilled);
}

export function isWide({ cells }: ListRow): boolean {
  return cells.findIndex(isFilled) < cells.findLastIndex(isFilled);
}

export function widthOf(rows: readonly ListRow[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
}

export function isTooWide(rows: readonly ListRow[], { problems }: ListRemarks<unknown>): boolean {
  if (widthOf(rows) <= MOST_COLUMNS) return false;
  problems.push({
    row: null,
    text: `A list can have at most ${formatCount(MOST_COLUMNS)} columns.`,
  });
  return true;
}

export function hasOpenQuote(cell: string): boolean {
  return /^ *"[^"]*$/.test(cell);
}
