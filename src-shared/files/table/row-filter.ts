import { nameKey, tidyName } from '../../base/name';
import { listed } from '../../base/words';
import { parseCell } from '../csv/csv';
import { quoted, type ListRemarks } from '../text/remark';
import { columnInProse, findColumn, type ColumnRef } from './column-ref';
import type { ListRow } from './table';

/** Keeps the rows with this value. Of several filters on one column, a row must pass one. */
export interface RowFilter {
  readonly column: ColumnRef;
  readonly value: string;
}

/** A `RowFilter` whose column has been found. */
export interface IndexedFilter {
  readonly column: number;
  readonly value: string;
}

const VALUES_TOLD = 8;

function keyAt(row: ListRow, column: number): string {
  return nameKey(parseCell(row.cells[column] ?? ''));
}

export function rowsPassing(
  rows: readonly ListRow[],
  filters: readonly IndexedFilter[],
): readonly ListRow[] {
  let kept = rows;
  for (const column of new Set(filters.map((filter) => filter.column))) {
    const wanted = filters.flatMap((filter) =>
      filter.column === column ? nameKey(filter.value) : [],
    );
    kept = kept.filter((row) => wanted.includes(keyAt(row, column)));
  }
  return kept;
}

/** The different values in a column, in the order of the list, with how many rows have each. */
export function valuesIn(
  rows: readonly ListRow[],
  column: number,
): { value: string; rows: number }[] {
  const values = new Map<string, { value: string; rows: number }>();
  for (const row of rows) {
    const value = tidyName(parseCell(row.cells[column] ?? ''));
    const known = values.get(value.toLowerCase()) ?? { value, rows: 0 };
    values.set(value.toLowerCase(), known);
    known.rows++;
  }
  return [...values.values()];
}

/** The rows that the person wants. Null, with a problem, if a filter cannot be met. */
export function rowsWanted(
  rows: readonly ListRow[],
  headings: readonly string[],
  where: readonly RowFilter[],
  found: ListRemarks<unknown>,
): readonly ListRow[] | null {
  const filters: IndexedFilter[] = [];
  for (const { column: ref, value } of where) {
    const column = findColumn(ref, headings, found);
    if (column === null) return null;
    const earlier = filters.filter((other) => other.column !== column);
    const left = rowsPassing(rows, earlier);
    filters.push({ column, value });
    if (left.some((row) => keyAt(row, column) === nameKey(value))) continue;
    const all = valuesIn(left, column).map((each) => quoted(each.value));
    const some = all.length > VALUES_TOLD ? [...all.slice(0, VALUES_TOLD), 'others'] : all;
    const text = `No row ${earlier.length > 0 ? 'that is kept ' : ''}has ${quoted(value)} in ${columnInProse(column, headings)}, which holds ${listed(some) || 'nothing'}.`;
    found.problems.push({ row: null, text });
    return null;
  }
  return rowsPassing(rows, filters);
}
