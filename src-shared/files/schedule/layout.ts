import { at } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { formatCount } from '../../base/words';
import { plainText, quoteFault, SEPARATORS } from '../table/plain-text';
import { rowsWanted } from '../table/row-filter';
import {
  filledCells,
  HEADER_ROWS,
  isTooWide,
  isWide,
  MOST_TABLE_ROWS,
  parseTable,
  TOO_MANY_ROWS,
  TOP_ROWS,
  WHOLE_LINES,
  widthOf,
  type ListRow,
  type FramedRows,
} from '../table/table';
import { quoted } from '../text/remark';
import { chooseScheduleColumns } from './columns';
import { findScheduleHeader } from './header';
import { parseMatchLine } from './match-line';
import type { ScheduleColumns, ScheduleReading } from './options';
import type { ScheduleRows } from './table-row';

export interface ScheduleTable extends FramedRows {
  readonly columns: ScheduleColumns;
}

/** The rows to read, and the table that they came from. Lines of text have no table. */
export interface ScheduleLayout extends ScheduleRows {
  readonly table?: ScheduleTable;
}

export const TOO_MANY_MATCHES = `A schedule can have at most ${formatCount(LIMITS.fixtures)} matches.`;

export function isTooLong({ length }: readonly ListRow[]): boolean {
  return length > MOST_TABLE_ROWS;
}

/** The layout of CSV, TSV or plain lines, whichever it turns out to be. */
export function layoutOfText(written: string, reading: ScheduleReading): ScheduleLayout | null {
  const plain = plainText(written, reading.found);
  if (!plain) return null;
  const separator = plain.declared ?? separatorOf(plain.sample, reading);
  const layout = layoutOfRows(parseTable(plain.text, separator, isTooLong), reading);
  if (!layout?.table) return layout;
  const { headings, headerRow } = layout.table;
  const rows = layout.rows.filter((row) => {
    // A comma inside a value moves every cell after it, so cells left over cannot just be ignored.
    const extra =
      separator === ',' && headerRow !== null && row.number > headerRow
        ? filledCells({ ...row, cells: row.cells.slice(headings.length) })[0]
        : undefined;
    const text =
      quoteFault(row, plain.text) ??
      (extra &&
        `There are more cells than headings, from ${quoted(extra)} on. Put quotes around a value that holds a comma.`);
    if (text) reading.found.problems.push({ row: row.number, text });
    return !text;
  });
  return { ...layout, rows };
}

function separatorOf(sample: string, reading: ScheduleReading): string {
  const isEnough = ({ length }: readonly ListRow[]): boolean => length >= HEADER_ROWS * 2;
  const options = { ...reading.options, headerRow: undefined };
  const tables = SEPARATORS.map((separator) => {
    const rows = parseTable(sample, separator, isEnough);
    const wide = rows.filter(isWide);
    const ofTeams = wide.filter(({ cells }) => cells.filter(reading.findTeam).length > 1).length;
    return {
      separator,
      wide: wide.length,
      ofTeams,
      known: findScheduleHeader(rows, { ...reading, options })?.known ?? 0,
    };
  });
  const best = tables.reduce((one, next) =>
    (next.known - one.known || next.ofTeams - one.ofTeams || next.wide - one.wide) > 0 ? next : one,
  );
  if (best.known > 1 || best.ofTeams > best.wide / 2) return best.separator;
  const lines = parseTable(sample, WHOLE_LINES, isEnough);
  const matches = lines.filter(({ cells }) => parseMatchLine(cells.join(), reading)).length;
  // "Owls 3, Foxes 1" is a line, but "14 Sep,Owls v Foxes" has two cells.
  const tight =
    best.separator !== ',' ||
    lines.filter(({ cells }) => /,\S/.test(cells.join())).length > best.wide / 2;
  return best.wide > (tight ? matches / 2 : matches * 2) ? best.separator : WHOLE_LINES;
}

/** The layout of rows that are already in cells, as a workbook's are. */
export function layoutOfRows(
  all: readonly ListRow[],
  reading: ScheduleReading,
): ScheduleLayout | null {
  const { options, found } = reading;
  const refused = (text: string): null => {
    found.problems.push({ row: null, text });
    return null;
  };
  if (isTooLong(all)) return refused(TOO_MANY_ROWS);
  if (isTooWide(all, found)) return null;
  if (!all.some(isWide)) {
    if (
      options.where?.length ||
      Object.values(options.columns ?? {}).some((column) => column !== null)
    )
      return refused('This schedule is written as lines, and has no columns to choose from.');
    if (all.length > LIMITS.fixtures * 2) return refused(TOO_MANY_MATCHES);
    const headed = /^\s*(match(es|up)?|fixtures?|games?)\s*$/i.test(all[0]?.cells.join('') ?? '');
    return { rows: all.slice(Number(headed)), headings: [], columns: {} };
  }
  const index = findScheduleHeader(all, reading)?.index ?? -1;
  const header = index < 0 ? null : at(all, index);
  const headings = Array.from(
    { length: header?.width ?? widthOf(all) },
    (_, place) => header?.cells[place] ?? '',
  );
  // Long tables repeat their headings, and so do those that were joined end to end.
  const textOf = (row: ListRow): string =>
    filledCells(row)
      .join()
      .replace(/\s|\ufeff/g, '')
      .toLowerCase();
  const titles = all.slice(0, Math.max(0, index));
  const repeated = new Set([...titles.filter(isWide), ...(header ? [header] : [])].map(textOf));
  const below = all
    .slice(index + 1)
    .filter((row) => !repeated.has(textOf(row)) && /[^-–,]/.test(textOf(row)));
  const headerRow = header?.number ?? null;
  const kept = rowsWanted(below, headings, options.where ?? [], found);
  const columns = chooseScheduleColumns(
    headings,
    (kept ?? below).filter(isWide),
    headerRow,
    reading,
  );
  const table = {
    headings,
    headerRow,
    columns,
    rows: below,
    top: all.slice(0, Math.max(0, index) + TOP_ROWS),
  };
  if (kept && kept.length > LIMITS.fixtures * 2)
    found.problems.push({ row: null, text: TOO_MANY_MATCHES, remedy: { kind: 'rows' } });
  // What stands over the headings is read as a line: it may be a title, or "Round 1".
  const over = titles.map((row) => ({
    number: row.number,
    cells: [...headings.map(() => ''), filledCells(row).join(' ')],
  }));
  return {
    table,
    headings,
    columns,
    rows: kept && found.problems.length === 0 ? [...over, ...kept] : [],
  };
}
