import { nameKey } from '../../base/name';
import { listed } from '../../base/words';
import { parseCell } from '../csv/csv';
import { columnInProse, refTo } from '../table/column-ref';
import type { ListRow } from '../table/table';
import { quoted, type ListRemark } from '../text/remark';
import type { ListColumns } from './columns';
import { nameIn } from './listed-team';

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
