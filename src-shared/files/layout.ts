import { at } from '../result';
import type { Sport } from '../sports/sport';
import { listed } from '../words';
import { isAbsent, parseHandicapCell, parseSeed, parseStyle } from './cells';
import { parseColour } from './colour';
import { columnKey, parseHeading, type Column, type Meaning } from './columns';
import { quoted, type Findings } from './remark';
import { filledCells, isFilled, type Row } from './table';

/** Which rows of a table are teams, and what each column holds. Null columns are left out. */
export interface Layout {
  readonly columns: readonly (Column | null)[];
  readonly rows: readonly Row[];
  readonly headings?: readonly string[];
}

export interface Header {
  readonly index: number;
  readonly meanings: readonly (Meaning | null)[];
  /** How many of its headings are understood. */
  readonly known: number;
}

export const HEADER_ROWS = 30;
const MOST_COLUMNS = 256;

/** The row near the top with the most headings, so long as it is not more likely a team. */
export function findHeader(all: readonly Row[], sport: Sport): Header | null {
  const rows = all.slice(0, HEADER_ROWS);
  let best: Header | null = null;
  for (const [index, row] of rows.entries()) {
    const meanings = row.cells.slice(0, MOST_COLUMNS).map((cell) => parseHeading(cell, sport));
    const kinds = meanings.flatMap((meaning) => meaning?.column.kind ?? []);
    if (kinds.length <= (best?.known ?? 0)) continue;
    const heads = isWide(row) ? headsTable : kinds[0] === 'name' && headsNames;
    if (kinds.length > 1 || (heads && heads(rows, index)))
      best = { index, meanings, known: kinds.length };
  }
  return best;
}

/** For a row of several cells, only one of which is a known heading. */
function headsTable(rows: readonly Row[], index: number): boolean {
  const cells = filledCells(at(rows, index));
  const topmost = rows.slice(0, index).every((title) => filledCells(title).length < cells.length);
  const worded = !cells.some((cell) => /^\s*\d+\s*$/.test(cell));
  const overTable = rows.slice(index + 1).some(isWide) || cells.some(isPlainHeading);
  return topmost && worded && overTable;
}

/** For a row that holds only a heading for names. */
function headsNames(rows: readonly Row[], index: number): boolean {
  const [row, top] = [at(rows, index), at(rows, 0)];
  const below = rows.slice(index + 1);
  // "Teams", in the corner above a wider table, is its title.
  if (row.cells.length === 1 && below.length > 0 && below.every(isWide)) return false;
  if (index === 0) return true;
  const titled = row.number > top.number + index || /\S\s+\S|:$/.test(top.cells.join(' '));
  return index < 4 && titled && row.cells.some(isPlainHeading);
}

/** A rarer heading, such as "Club" or "School", might be the name of a team. */
function isPlainHeading(cell: string): boolean {
  return /^((team |player )?name|team|player|entrant|participant)s?:?$/i.test(cell.trim());
}

export function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

export function headedLayout(rows: readonly Row[], header: Header, found: Findings): Layout | null {
  const { number: row, cells, width = cells.length } = at(rows, header.index);
  const ignored: string[] = [];
  const headed = header.meanings.map((meaning, index) => {
    const rivals = header.meanings.filter(
      (other) => other && meaning && columnKey(other.column) === columnKey(meaning.column),
    );
    const heading = at(cells, index);
    if (!meaning || rivals.some((rival) => rival && rival.rank < meaning.rank)) {
      if (isFilled(heading)) ignored.push(quoted(heading));
      return null;
    }
    const isTwin = (other: Meaning | null): boolean =>
      rivals.includes(other) && other?.rank === meaning.rank;
    if (header.meanings.slice(0, index).some(isTwin)) {
      const text = `Two columns are headed ${quoted(heading)}. Remove or rename one.`;
      found.problems.push({ row, text });
    }
    return meaning.column;
  });
  const columns = Array.from(
    { length: Math.min(width, MOST_COLUMNS) },
    (_, index) => headed[index] ?? null,
  );
  if (!columns.some((column) => column && ['name', 'given', 'family'].includes(column.kind))) {
    found.problems.push({ row, text: 'No column is headed “name”, “team” or “player”.' });
  }
  if (found.problems.length > 0) return null;
  noteTitles(rows.slice(0, header.index), found);
  if (ignored.length > 0) {
    const names = listed(ignored.length > 8 ? [...ignored.slice(0, 8), 'others'] : ignored);
    const text = ignored.length > 1 ? `The columns ${names} are` : `The column ${names} is`;
    found.warnings.push({ row, text: `${text} ignored.` });
  }
  if (!isWide(at(rows, header.index)) && !cells.some(isPlainHeading)) {
    found.warnings.push({
      row,
      text: `${quoted(cells.join(' '))} is taken as a heading, not a team.`,
    });
  }
  // Lists that were joined end to end repeat their header.
  const repeats = (other: Row): boolean => header.known > 1 && other.cells.join() === cells.join();
  const onlyDashes = (other: Row): boolean =>
    isWide(other) && other.cells.every((cell) => /^\s*-?\s*$/.test(cell));
  const body = rows
    .slice(header.index + 1)
    .filter((other) => !repeats(other) && !onlyDashes(other));
  return { columns, rows: body, headings: cells };
}

export function noteTitles(titles: readonly Row[], found: Findings): void {
  for (const title of titles) {
    const text = `${quoted(filledCells(title).join(' '))} is taken as a title, not a team.`;
    found.warnings.push({ row: title.number, text });
  }
}

/** Tells the columns of a table without a header by what they hold. */
export function guessColumns(rows: readonly Row[], sport: Sport): (Column | null)[] {
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map((row) => row.cells.length)));
  const columns: (Column | null)[] = [];
  for (let index = 0; index < width; index++) {
    const values = rows.map((row) => row.cells[index]?.trim() ?? '').filter((v) => !isAbsent(v));
    const free = (column: Column): boolean =>
      !columns.some((taken) => taken && columnKey(taken) === columnKey(column));
    const named = !free({ kind: 'name' });
    columns.push(values.length > 0 ? (fitting(values, named, sport).find(free) ?? null) : null);
  }
  return columns;
}

/** Most values decide, so that one mistake is reported in its row instead of hiding a column. */
function fitting(values: readonly string[], named: boolean, sport: Sport): Column[] {
  const most = (test: (value: string) => boolean): boolean =>
    values.filter(test).length > values.length / 2;
  const seed = (value: string): boolean => {
    const parsed = parseSeed(value);
    return parsed.ok && (!named || parsed.value <= values.length);
  };
  const columns: Column[] = [];
  if (most(seed) && new Set(values).size > values.length / 2) columns.push({ kind: 'seed' });
  if (!named) return [...columns, { kind: 'name' }];
  const field = sport.handicap.fields.find(({ kind }) => kind === 'faces');
  const faces = (value: string): boolean =>
    field !== undefined && /^[1n]/i.test(value) && parseHandicapCell(field, value).ok;
  if (field && most(faces)) columns.push({ kind: 'handicap', sport, field });
  if (most((value) => parseColour(value).ok)) columns.push({ kind: 'colour' });
  if (most((value) => parseStyle(value).ok)) columns.push({ kind: 'style' });
  return columns;
}

export function guessedLayout(all: readonly Row[], sport: Sport, found: Findings): Layout {
  const first = all.findIndex(isWide);
  // A name alone at the top is a title only if every other row has more.
  const rows = all.slice(first).every(isWide) ? all.slice(first) : all;
  noteTitles(all.slice(0, all.length - rows.length), found);
  const columns = guessColumns(rows, sport);
  const readings = columns.flatMap((column, index) => {
    if (!rows.some((row) => isFilled(row.cells[index] ?? ''))) return [];
    const what = column?.kind === 'handicap' ? column.field.label.toLowerCase() : column?.kind;
    return `column ${index + 1} ${what ? `is read as the ${what}` : 'is ignored'}`;
  });
  found.warnings.push({
    row: at(rows, 0).number,
    text: `There is no header, so ${listed(readings.slice(0, 10))}. Add a header to say otherwise.`,
  });
  return { columns, rows };
}
