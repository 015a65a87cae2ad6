import { parseRating, parseStars } from '../../teams/rating';
import { isWorded, most, valuesOf } from '../table/cell-values';
import { widthOf, type ListRow } from '../table/table';
import { parseHandicapCell, parseShortName, parseStyle } from './cells';
import { parseColour } from './colour';
import { columnKey, type ListColumn, type ListColumns, type ListSports } from './columns';
import { isUnseeded, parseSeed } from './seed-cell';

/** What a column's values say about it. Most of them decide, so one mistyped cell cannot hide it. */

/** Whether a column's values could be what its heading may mean. */
export function suits(column: ListColumn, values: readonly string[], sports: ListSports): boolean {
  return most(values, (value) => {
    switch (column.kind) {
      case 'name':
      case 'given':
      case 'family':
        return isWorded(value);
      case 'region':
      case 'group':
        return /^\d$/.test(value) || (isWorded(value) && !/^(yes|no|true|false)$/i.test(value));
      case 'seed':
        return parseSeed(value).ok || isUnseeded(value);
      case 'rating':
        return (column.stars ? parseStars(value) : parseRating(value, '.')).ok;
      case 'short':
        return isWorded(value) && parseShortName(value).ok;
      case 'colour':
        return parseColour(value).ok;
      case 'style':
        return parseStyle(value, sports.catalogue).ok;
      case 'handicap':
        return parseHandicapCell(column.field, value).ok;
    }
  });
}

/** The region or seed that values such as "Midwest" and "11a" give away, whatever their heading. */
export function resemblanceOfValues(values: readonly string[]): ListColumn | null {
  if (most(values, (value) => /^(mid|north|south)?[ -]?(east|west|north|south)$/i.test(value)))
    return { kind: 'region' };
  const lettered = values.some((value) => /^\D?\d\d?[ab]$/.test(value));
  return lettered && values.every((value) => parseSeed(value).ok) ? { kind: 'seed' } : null;
}

/** The free column most like one of names: words that differ from row to row, and not codes. */
export function likeliestNames(rows: readonly ListRow[], columns: ListColumns): number | null {
  const worded = columns.flatMap((column, index) => {
    const values = column ? [] : valuesOf(rows, index);
    if (!most(values, isWorded)) return [];
    const coded = most(values, (value) => /^[A-Z\d]{1,4}$/.test(value));
    return { index, variety: new Set(values).size * (coded ? 0.8 : 1) };
  });
  const greatest = Math.max(...worded.map(({ variety }) => variety));
  return worded.find(({ variety }) => variety >= 0.9 * greatest)?.index ?? null;
}

/** Tells the columns of a table without a header by what they hold. */
export function guessColumns(rows: readonly ListRow[], sports: ListSports): (ListColumn | null)[] {
  const taken = new Set<string>();
  return Array.from({ length: widthOf(rows) }, (_, index) => {
    const values = valuesOf(rows, index);
    const possible = values.length > 0 ? fitting(values, taken.has('name'), sports) : [];
    const column = possible.find((candidate) => !taken.has(columnKey(candidate))) ?? null;
    if (column) taken.add(columnKey(column));
    return column;
  });
}

function fitting(values: readonly string[], named: boolean, sports: ListSports): ListColumn[] {
  // Without a heading, "T1" and "Team 1" are likelier names than seeds.
  const seed = (value: string): boolean => {
    const parsed = parseSeed(value);
    if (!parsed.ok || parsed.value.region !== null || parsed.value.mark === 'tie') return false;
    return !named || parsed.value.number <= values.length;
  };
  const columns: ListColumn[] = [];
  if (most(values, seed) && new Set(values).size > values.length / 2)
    columns.push({ kind: 'seed' });
  if (!named) return [...columns, { kind: 'name' }];
  const { chosen: sport } = sports;
  const field = sport.handicap.fields.find(({ kind }) => kind === 'faces');
  const faces = (value: string): boolean =>
    field !== undefined && /^[1n]/i.test(value) && parseHandicapCell(field, value).ok;
  if (field && most(values, faces)) columns.push({ kind: 'handicap', sport, field });
  const others: ListColumn[] = [{ kind: 'colour' }, { kind: 'style' }];
  columns.push(...others.filter((column) => suits(column, values, sports)));
  // Whole numbers could as well be years or wins.
  const rated = (value: string): boolean => parseRating(value).ok && !/^\d+$/.test(value);
  if (values.every((value) => parseRating(value).ok) && values.some(rated))
    columns.push({ kind: 'rating', sport });
  return columns;
}
