import { parseCell } from '../csv/csv';
import type { ListRow } from './table';

/** Whether a cell says "nothing here". A dash in a column of faces means none instead. */
export function isAbsent(text: string): boolean {
  return /^(|[-–—]|n\/?a|null)$/i.test(text);
}

export function isSheetError(text: string): boolean {
  return /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|ERROR|DIV\/0)!)$/.test(text);
}

/** `12` for `12.0`, `1.2E+01` or `１２`; other text is only made plain. */
export function plainNumber(text: string): string {
  const plain = text.normalize('NFKC').replace(/^'/, '');
  return /^\d+(\.0+|(\.\d+)?e[+-]?\d+)$/i.test(plain) ? String(Number(plain)) : plain;
}

/** Enough to tell what a column holds. */
const ROWS_JUDGED = 5000;

export function valuesOf(rows: readonly ListRow[], index: number): string[] {
  const cells = rows.slice(0, ROWS_JUDGED).map((row) => parseCell(row.cells[index] ?? ''));
  return cells.filter((text) => !isAbsent(text));
}

export function hasGaps(rows: readonly ListRow[], index: number): boolean {
  return valuesOf(rows, index).length < Math.min(rows.length, ROWS_JUDGED);
}

export function most(values: readonly string[], test: (value: string) => boolean): boolean {
  return values.filter(test).length > values.length / 2;
}

export function isWorded(value: string): boolean {
  return /\p{L}/u.test(value) && !/^https?:|^\d{4}-\d\d/.test(value);
}
