import { nameKey, tidyName } from '../../base/name';
import { listed } from '../../base/words';
import { parseCell } from '../csv/csv';
import { quoted, type ListRemark } from '../text/remark';
import type { ListColumns } from './columns';
import { nameIn } from './listed-team';
import { columnInProse, findColumn, refTo, type ListReading } from './options';
import type { ListRow } from './table';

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
  { options: { where = [] }, found }: ListReading,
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

/** Headings under which one file holds several fields. */
const EDITION = /date|year|season|week|day|month|time|gender|sex|tour|league|event|edition|round/i;
const MOST_FILTERS = 3;

/**
 * If names repeat because the table holds several dates, genders or the like, a problem that says
 * which columns tell them apart.
 */
export function repeatedNames(
  rows: readonly ListRow[],
  columns: ListColumns,
  headings: readonly string[],
): ListRemark | null {
  const names = rows.map((row) => nameIn(row, columns));
  let keys = names.map(nameKey);
  const repeats = rows.length - new Set(keys).size;
  if (repeats === 0) return null;
  const firsts = new Map<string, number>();
  const again = keys.findIndex((key, index) => {
    if (!firsts.has(key)) firsts.set(key, index);
    return firsts.get(key) !== index;
  });
  const pair = [firsts.get(keys[again] ?? '') ?? 0, again].map((index) => rows[index]?.number ?? 0);

  // Nearly any column tells a few slips apart, so only an edition's heading is believed for those.
  const candidates = [...columns.entries()].flatMap(([column, holds]) => {
    const edition = EDITION.test(headings[column] ?? '');
    if (holds || !(edition || repeats >= Math.max(2, rows.length / 3))) return [];
    const values = rows.map((row) => row.cells[column] ?? '');
    const variety = new Set(values).size;
    return variety > 1 && variety <= rows.length / 2 ? { column, edition, values, variety } : [];
  });
  const telling: number[] = [];
  while (telling.length < MOST_FILTERS) {
    const before = new Set(keys).size;
    const [best] = candidates
      .map((candidate) => {
        const finer = keys.map((key, index) => `${key}\n${candidate.values[index]}`);
        return { ...candidate, finer, apart: new Set(finer).size };
      })
      .filter(({ apart }) => apart > before)
      .sort(
        (a, b) =>
          Number(b.edition) - Number(a.edition) || b.apart - a.apart || a.variety - b.variety,
      );
    if (!best) break;
    telling.push(best.column);
    keys = best.finer;
  }
  if (rows.length - new Set(keys).size > repeats / 2) return null;

  const differing = listed(telling.map((column) => columnInProse(column, headings)));
  const examples = telling.map((column) => ({
    column,
    heading: refTo(column, headings),
    value: parseCell(rows[0]?.cells[column] ?? ''),
  }));
  return {
    row: null,
    text: `Names repeat, such as ${quoted(names[again] ?? '')} in rows ${listed(pair)}. Their rows differ in ${differing}: keep only one ${telling.length > 1 ? 'value of each' : 'value'}.`,
    remedy: { kind: 'rows', examples },
  };
}
