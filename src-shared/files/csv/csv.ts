import Papa from 'papaparse';

export type CsvCell = string | number | null;

/** Text that a spreadsheet would run as a formula, with any apostrophes already before it. */
const FORMULA = /^'*[=+\-@\t\r]/;

/**
 * CSV that a spreadsheet opens properly: a byte-order mark so that it is read as UTF-8, and an
 * apostrophe before any text that would otherwise be a formula. Pass numbers as numbers.
 */
export function makeCsv(rows: readonly (readonly CsvCell[])[]): string {
  const table = Papa.unparse(
    rows.map((row) => [...row]),
    {
      escapeFormulae: FORMULA,
      // Where a spreadsheet splits on semicolons, a formula could otherwise start after one.
      quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
    },
  );
  return `\ufeff${table}\r\n`;
}

export type CsvColumn<T> = readonly [heading: string, cellOf: (item: T) => CsvCell | undefined];

/** A row for each item. A column that none fills is left out, unless there are no items yet. */
export function makeColumnsCsv<T>(items: readonly T[], all: readonly CsvColumn<T>[]): string {
  const filled = all.filter(([, cellOf]) => items.some((item) => (cellOf(item) ?? '') !== ''));
  const columns = items.length === 0 ? all : filled;
  return makeCsv([
    columns.map(([heading]) => heading),
    ...items.map((item) => columns.map(([, cellOf]) => cellOf(item) ?? null)),
  ]);
}

/** A cell's text without what kept it from being a formula: an apostrophe, or `="…"`. */
export function parseCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith("'") && FORMULA.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
