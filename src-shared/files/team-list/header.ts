import { at } from '../../base/arrays';
import { parseRating } from '../../teams/rating';
import { isAbsent } from '../table/cell-values';
import { columnsHeaded } from '../table/column-ref';
import { filledCells, HEADER_ROWS, isFilled, isWide, type ListRow } from '../table/table';
import { parseColour } from './colour';
import { holdsName, type ListSports } from './columns';
import { parseHeading, type HeadingMeaning } from './headings';
import type { ListOptions } from './options';
import { isUnseeded, parseSeed } from './seed-cell';

export interface ListHeader {
  readonly index: number;
  readonly meanings: readonly (HeadingMeaning | null)[];
  /** How many of its headings are understood. */
  readonly known: number;
}

/** The row of headings: the one that the person names, or else the likeliest, if any is likely. */
export function findHeader(
  all: readonly ListRow[],
  sports: ListSports,
  { headerRow, columns = [], where = [] }: ListOptions = {},
): ListHeader | null {
  const rows = all.slice(0, HEADER_ROWS);
  const headerAt = (index: number): ListHeader | null =>
    index < 0 ? null : headerOf(rows, index, sports);
  if (headerRow !== undefined) return headerAt(rows.findIndex((row) => row.number === headerRow));
  const likeliest = byHeadings(rows, sports) ?? headerAt(rows.findIndex(standsOverNumbers));
  const named = [...columns, ...where].flatMap(({ column }) =>
    typeof column === 'string' && !/^\s*\d+\s*$/.test(column) ? column : [],
  );
  const holdsNamed = ({ cells }: ListRow): boolean =>
    named.some((heading) => columnsHeaded(heading, cells).length > 0);
  return likeliest ?? headerAt(rows.findIndex(holdsNamed));
}

function headerOf(rows: readonly ListRow[], index: number, sports: ListSports): ListHeader {
  const meanings = at(rows, index).cells.map((cell) => parseHeading(cell, sports));
  return { index, meanings, known: telling(meanings).length };
}

/** A loose heading tells nothing about its row: "Top Seed" could be a team. */
function telling(meanings: ListHeader['meanings']): HeadingMeaning[] {
  return meanings.flatMap((meaning) => (meaning && meaning.trust !== 'loose' ? meaning : []));
}

/** The row near the top with the most headings, so long as it is not more likely a team. */
function byHeadings(rows: readonly ListRow[], sports: ListSports): ListHeader | null {
  let best: ListHeader | null = null;
  let bestScore = 0;
  for (const [index, row] of rows.entries()) {
    const header = headerOf(rows, index, sports);
    const known = telling(header.meanings);
    const plain = known.some(({ trust }) => trust === 'plain');
    const score = known.length + (known.some(({ column }) => holdsName(column)) ? 0.5 : 0);
    if (score <= bestScore || (best && !plain)) continue;
    const names = known[0]?.column.kind === 'name';
    const heads = isWide(row) ? (plain || names) && headsTable : names && headsNames;
    if (known.length > 1 || (heads && heads(rows, index))) [best, bestScore] = [header, score];
  }
  return best;
}

/** Whether a row of several cells is the header, although only one of them is a known heading. */
function headsTable(rows: readonly ListRow[], index: number): boolean {
  const cells = filledCells(at(rows, index));
  const worded = !cells.some((cell) => /^\s*\d+\s*$/.test(cell));
  const overTable = rows.slice(index + 1).some(isWide) || cells.some(isPlainHeading);
  return isTopmost(rows, index) && worded && overTable;
}

function isTopmost(rows: readonly ListRow[], index: number): boolean {
  const { length } = filledCells(at(rows, index));
  return rows.slice(0, index).every((title) => filledCells(title).length < length);
}

/** Whether a row whose only cell is a word such as "Team" is the header, and not a title or team. */
function headsNames(rows: readonly ListRow[], index: number): boolean {
  const [row, top] = [at(rows, index), at(rows, 0)];
  const below = rows.slice(index + 1);
  // "Teams", in the corner above a wider table, is its title.
  if (row.cells.length === 1 && below.length > 0 && below.every(isWide)) return false;
  if (index === 0) return true;
  const titled = row.number > top.number + index || /\S\s+\S|:$/.test(top.cells.join(' '));
  return index < 4 && titled && row.cells.some(isPlainHeading);
}

/** A rarer heading, such as "Club" or "School", might be the name of a team. */
export function isPlainHeading(cell: string): boolean {
  return /^((team |player )?name|team|player|entrant|participant)s?:?$/i.test(cell.trim());
}

/** Headings that are all unknown still show themselves, as words on top of a column of numbers. */
function standsOverNumbers(row: ListRow, index: number, rows: readonly ListRow[]): boolean {
  if (!isWide(row) || row.cells.some(isFigure) || !isTopmost(rows, index)) return false;
  const below = rows.slice(index + 1);
  return row.cells.some((cell, place) => {
    if (!isFilled(cell) || isNoValue(cell)) return false;
    const values = below.map(({ cells }) => cells[place] ?? '').filter((text) => !isNoValue(text));
    return values.length > Math.max(1, below.length / 2) && values.every(isFigure);
  });
}

function isFigure(cell: string): boolean {
  const seed = parseSeed(cell);
  return (
    /^[\s\d.,:/%+–-]*\d[\s%]*$/.test(cell.slice(0, 40)) ||
    parseRating(cell, '.').ok ||
    (seed.ok && seed.value.region === null && !parseColour(cell).ok)
  );
}

/** What stands in a team's row where it has no number. */
function isNoValue(cell: string): boolean {
  const text = cell.trim();
  return isAbsent(text) || isUnseeded(text) || /^(no|x|\?+|tb[acd]|unknown)$/i.test(text);
}
