import { at } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { formatCount } from '../../base/words';
import { plainText, quoteFault, SEPARATORS } from '../table/plain-text';
import {
  filledCells,
  HEADER_ROWS,
  isFull,
  isWide,
  parseTable,
  TOO_MANY_ROWS,
  WHOLE_LINES,
  type ListRow,
} from '../table/table';
import { quoted, type ListRemarks } from '../text/remark';
import { guessColumns } from './column-values';
import type { ListSports } from './columns';
import { findHeader } from './header';
import { guessedLayout, headedLayout, type ListLayout } from './layout';
import { nameListLayout } from './name-list';
import type { ListReading } from './options';

export const TOO_MANY_TEAMS = `A list can have at most ${formatCount(LIMITS.knockoutTeams)} teams.`;

/** The layout of rows that are already in cells, as a workbook's are. */
export function tableLayout(rows: readonly ListRow[], reading: ListReading): ListLayout | null {
  const { sports, options, found } = reading;
  const wide = rows.some(isWide);
  if (isFull(rows)) {
    found.problems.push({ row: null, text: wide ? TOO_MANY_ROWS : TOO_MANY_TEAMS });
    return null;
  }
  const header = findHeader(rows, sports, options);
  if (!header) return wide ? guessedLayout(rows, reading) : nameListLayout(rows, false, found);
  const layout = headedLayout(rows, header, reading);
  if (!layout || isWide(at(rows, header.index)) || layout.rows.some(isWide)) return layout;
  return nameListLayout(layout.rows, true, found);
}

/** The layout of CSV, TSV or plain text, whichever it turns out to be. */
export function textLayout(written: string, reading: ListReading): ListLayout | null {
  const { sports, options, found } = reading;
  const plain = plainText(written, found);
  if (!plain) return null;
  const { text, sample, declared } = plain;
  const separator = declared ?? separatorOf(sample, reading);
  const rows = parseTable(separator === WHOLE_LINES ? withoutEndMarks(text) : text, separator);
  const only = rows.length === 1 && !findHeader(rows, sports, options) ? at(rows, 0) : null;
  const strung = only && strungOut(only, found);
  if (strung) return nameListLayout(strung, true, found);

  const layout = tableLayout(rows, reading);
  if (!layout || separator === WHOLE_LINES) return layout;
  const mended = layout.rows.map((row) => (separator === ',' ? rejoined(row, layout) : row));
  const sound = mended.filter((row) => {
    const fault = quoteFault(row, text) ?? (separator === ',' ? commaFault(row, layout) : null);
    if (fault) found.problems.push({ row: row.number, text: fault });
    return !fault;
  });
  return { ...layout, rows: sound };
}

/** "Owls," is Owls: a list may be written as a sentence, or saved with empty columns. */
function withoutEndMarks(text: string): string {
  return text.replace(/^[,;\t]{1,64}|(?<![,;\t ])[,;\t ]+$/gm, '');
}

function separatorOf(sample: string, { sports, options }: ListReading): string {
  const tables = SEPARATORS.map((separator) => {
    const rows = parseTable(sample, separator, ({ length }) => length >= HEADER_ROWS * 4);
    const header = findHeader(rows, sports, { ...options, headerRow: undefined });
    const hasHeader = header !== null && at(rows, header.index).cells.length > 1;
    return { separator, rows, hasHeader, known: hasHeader ? header.known : 0 };
  });
  const headed = tables.reduce((best, table) => (table.known > best.known ? table : best));
  if (headed.known > 0) return headed.separator;
  const split = tables.find(
    ({ separator, rows, hasHeader }) => hasHeader || isTable(rows, separator, sports),
  );
  return split?.separator ?? WHOLE_LINES;
}

/** Without a header, "Miami, Ohio" and "Smith, Ann" are names, and "Owls, 2" is two cells. */
function isTable(rows: readonly ListRow[], separator: string, sports: ListSports): boolean {
  const wide = rows.filter(isWide);
  if (wide.length === 0) return false;
  if (separator === '\t') return true;
  const told = guessColumns(wide, sports).filter(Boolean).length > 1;
  if (wide.length <= rows.length / 2) {
    return told && wide.every((row) => /^[\d#]|^none$/.test(row.cells[1]?.trim() ?? ''));
  }
  const tight = wide.every((row) => row.cells.slice(1).some((cell) => /^\S/.test(cell)));
  const headed = rows.some((row) => row.width === 1 && findHeader([row], sports));
  return told || (tight && !headed && wide.length >= rows.length - 1);
}

/** "Owls, Bears, Foxes" on a single line is three teams. */
function strungOut(row: ListRow, found: ListRemarks): ListRow[] | null {
  const cells = isWide(row) ? filledCells(row) : filledCells(row).join().split(/[,;]/, 5000);
  if (
    cells.length < (isWide(row) ? 2 : 3) ||
    !cells.every((cell) => /^[^#]*\p{L}/u.test(cell.slice(0, 99)))
  )
    return null;
  found.warnings.push({ row: row.number, text: 'This one line is read as a list of names.' });
  return cells.map((cell) => ({ number: row.number, cells: [cell] }));
}

/** Puts back together a name or faces that were typed with commas but without quotes. */
function rejoined(row: ListRow, { columns }: ListLayout): ListRow {
  const cells = [...row.cells];
  const name = columns.findIndex((column) => column?.kind === 'name');
  const spaced = (cell = ''): boolean => /^ \p{L}/u.test(cell);
  const roomy = cells.slice(1).every((cell) => cell.startsWith(' ')) && columns.length > 1;
  const numberNext = ['seed', 'rating', 'handicap'].includes(columns[name + 1]?.kind ?? '');
  if (name >= 0 && cells.length > columns.length && spaced(cells[name + 1])) {
    const faces = /^ none$/i.test(cells[name + 1] ?? '');
    if (!faces && (numberNext || !roomy)) cells.splice(name, 2, cells.slice(name, name + 2).join());
  }
  const last = columns.at(-1);
  const tail = cells.slice(columns.length - 1);
  if (last?.kind === 'handicap' && last.field.kind === 'faces' && tail.length > 1) {
    if (tail.every((cell) => /^ *\d *$/.test(cell))) cells.splice(-tail.length, 6, tail.join());
  }
  return { ...row, cells };
}

/** A comma inside a value moves every cell after it, so cells left over cannot just be ignored. */
function commaFault(row: ListRow, { columns }: ListLayout): string | null {
  const extra = row.cells.slice(columns.length).find((cell) => cell.trim() !== '');
  // Prose in a last column that is not read does no harm.
  if (extra === undefined || (columns.at(-1) === null && /^ \p{L}/u.test(extra))) return null;
  return `There are more cells than headings, from ${quoted(extra)} on. Put quotes around a value that holds a comma, or add a heading.`;
}
