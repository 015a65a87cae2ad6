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

/** A cell's text without what kept it from being a formula: an apostrophe, or `="…"`. */
export function parseCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith("'") && FORMULA.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
