import { LIMITS } from '../limits';

/** A row that is not blank, numbered from 1 as a spreadsheet would show it. */
export interface Row {
  readonly number: number;
  /** As written, spaces included. */
  readonly cells: readonly string[];
  /** With the empty cells at its end, which `cells` leaves out. */
  readonly width?: number;
}

/** Reading stops here, down or across, so that a huge list is refused quickly. Titles get some room. */
export const MOST_ROWS = LIMITS.knockoutTeams + 200;

/** Splitting on this leaves each line whole, though it still takes off its quotes. */
export const WHOLE_LINES = '\n';

/**
 * Splits delimited text whose lines end in `\n`. It is more forgiving than RFC 4180 and the
 * parsers that follow it: spaces may stand around a quoted cell, and a stray quote is plain text
 * instead of swallowing the rows below.
 */
export function parseTable(text: string, separator: string, most = MOST_ROWS): Row[] {
  const cell = new RegExp(
    ` *"([^"]*(?:""[^"]*)*)" *(?=[${separator}\\n]|$)|[^${separator}\\n]*`,
    'y',
  );
  const rows: Row[] = [];
  let cells: string[] = [];
  let number = 1;
  for (let place = 0; place <= text.length && rows.length < most; place = cell.lastIndex + 1) {
    cell.lastIndex = place;
    const [written = '', quoted] = cell.exec(text) ?? [];
    if (cells.length < MOST_ROWS) cells.push(quoted?.replaceAll('""', '"') ?? written);
    if (cell.lastIndex < text.length && text[cell.lastIndex] !== '\n') continue;
    const row = rowOf(number++, cells);
    if (row) rows.push(row);
    cells = [];
  }
  return rows;
}

/** The row without its empty cells at the end, or null if it is blank. */
export function rowOf(number: number, cells: readonly string[]): Row | null {
  const end = cells.findLastIndex(isFilled) + 1;
  return end === 0 ? null : { number, cells: cells.slice(0, end), width: cells.length };
}

export function isFilled(cell: string): boolean {
  return /[^\s\u200b\p{Cc}]/u.test(cell);
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

export function hasOpenQuote(cell: string): boolean {
  return /^ *"[^"]*$/.test(cell);
}
