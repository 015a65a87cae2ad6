import Papa from 'papaparse';
import { CSV_STYLES, type CsvStyle } from './csv-style';

export type CsvCell = string | number | null;

/** Text that a spreadsheet would run as a formula, with any apostrophes already before it. */
const FORMULA = /^'*[=+\-@\t\r]/;
const COMMA_NUMBER = /^-?\d+(,\d+)?(e[+-]\d+)?$/;
const FORMULA_NOT_NUMBER = new RegExp(`(?!${COMMA_NUMBER.source})${FORMULA.source}`);

/**
 * CSV that a spreadsheet opens properly: a byte-order mark so that it is read as UTF-8, and an
 * apostrophe before any text that would otherwise be a formula. Pass numbers as numbers.
 */
export function makeCsv(
  rows: readonly (readonly CsvCell[])[],
  { separator, decimalMark }: CsvStyle = CSV_STYLES.commas,
): string {
  const comma = decimalMark === ',';
  const table = Papa.unparse(
    rows.map((row) => row.map((cell) => (comma ? withDecimalComma(cell) : cell))),
    {
      delimiter: separator,
      escapeFormulae: comma ? FORMULA_NOT_NUMBER : FORMULA,
      // Where a spreadsheet splits on another separator, a formula could otherwise start after one.
      quotes: (cell: unknown) =>
        typeof cell === 'string' && /[,;\t]/.test(cell) && !COMMA_NUMBER.test(cell),
    },
  );
  return `\ufeff${table}\r\n`;
}

function withDecimalComma(cell: CsvCell): CsvCell {
  if (typeof cell !== 'number') return cell;
  // A fourth decimal keeps 1,125 from being read back as over a thousand.
  return String(cell)
    .replace('.', ',')
    .replace(/,\d{3}$/, '$&0');
}

export type CsvColumn<T> = readonly [heading: string, cellOf: (item: T) => CsvCell | undefined];

/** A row for each item. A column that none fills is left out, unless there are no items yet. */
export function makeColumnsCsv<T>(
  items: readonly T[],
  all: readonly CsvColumn<T>[],
  style?: CsvStyle,
): string {
  const filled = all.filter(([, cellOf]) => items.some((item) => (cellOf(item) ?? '') !== ''));
  const columns = items.length === 0 ? all : filled;
  return makeCsv(
    [
      columns.map(([heading]) => heading),
      ...items.map((item) => columns.map(([, cellOf]) => cellOf(item) ?? null)),
    ],
    style,
  );
}

/** A cell's text without what kept it from being a formula: an apostrophe, or `="…"`. */
export function parseCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith("'") && FORMULA.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
