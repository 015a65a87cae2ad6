import { at } from '../result';
import type { Sport } from '../sports/sport';
import { SAVE_AS } from './encoding';
import {
  findHeader,
  guessColumns,
  guessedLayout,
  headedLayout,
  HEADER_ROWS,
  isWide,
  type Layout,
} from './layout';
import { nameListLayout } from './name-list';
import { quoted, type Findings } from './remark';
import { filledCells, hasOpenQuote, parseTable, WHOLE_LINES, type Row } from './table';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 64 * 1024;

/** The layout of rows that are already in cells, as a workbook's are. */
export function tableLayout(rows: readonly Row[], sport: Sport, found: Findings): Layout | null {
  const header = findHeader(rows, sport);
  if (!header) {
    return rows.some(isWide)
      ? guessedLayout(rows, sport, found)
      : nameListLayout(rows, false, found);
  }
  const layout = headedLayout(rows, header, found);
  if (!layout || isWide(at(rows, header.index)) || layout.rows.some(isWide)) return layout;
  return nameListLayout(layout.rows, true, found);
}

/** The layout of CSV, TSV or plain text, whichever it turns out to be. */
export function textLayout(written: string, sport: Sport, found: Findings): Layout | null {
  const unmarked = written.replace(/^\ufeff/, '');
  const kind = documentKind(unmarked);
  if (kind) {
    found.problems.push({ row: null, text: `This is ${kind}, not a list. ${SAVE_AS}` });
    return null;
  }
  const declared = /^"?sep=([\t;,|])/i.exec(unmarked)?.[1];
  const text = withoutMarkup(unmarked);
  const separator = declared ?? separatorOf(text.slice(0, SAMPLE_LENGTH), sport);
  const rows = parseTable(separator === WHOLE_LINES ? withoutEndMarks(text) : text, separator);
  const only = rows.length === 1 && !findHeader(rows, sport) ? at(rows, 0) : null;
  const strung = only && strungOut(only, found);
  if (strung) return nameListLayout(strung, true, found);

  const layout = tableLayout(rows, sport, found);
  if (!layout || separator === WHOLE_LINES) return layout;
  const mended = layout.rows.map((row) => (separator === ',' ? rejoined(row, layout) : row));
  const sound = mended.filter((row) => {
    const fault = quoteFault(row, text) ?? (separator === ',' ? commaFault(row, layout) : null);
    if (fault) found.problems.push({ row: row.number, text: fault });
    return !fault;
  });
  return { ...layout, rows: sound };
}

function documentKind(text: string): string | null {
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) return 'HTML or XML';
  return /^\s*[[{]\s*[{"]/.test(text) && /[\]}]$/.test(text.trimEnd()) ? 'JSON' : null;
}

/** Blanks what chats, terminals and Markdown add, and keeps the rows' numbers. */
function withoutMarkup(text: string): string {
  return (
    text
      .replace(/\r\r?\n|[\r\u2028\u2029\u0085]/g, '\n')
      // eslint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
      .replace(/\x1b\[[\d;]{0,20}m/g, '')
      .replace(/^"?sep=[\t;,|]"?[\t;, ]*(?=\n)/i, '')
      .replace(/^(?:```\w{0,12} *|[-=_|:+ ]{3,400})$/gim, '')
  );
}

/** "Owls," is Owls: a list may be written as a sentence, or saved with empty columns. */
function withoutEndMarks(text: string): string {
  return text.replace(/^[,;\t]{1,64}|(?<![,;\t ])[,;\t ]+$/gm, '');
}

function separatorOf(sample: string, sport: Sport): string {
  const tables = SEPARATORS.map((separator) => {
    const rows = parseTable(sample, separator, HEADER_ROWS * 4);
    const header = findHeader(rows, sport);
    const known = header && at(rows, header.index).cells.length > 1 ? header.known : 0;
    return { separator, rows, known };
  });
  const headed = tables.reduce((best, table) => (table.known > best.known ? table : best));
  if (headed.known > 0) return headed.separator;
  const split = tables.find(({ separator, rows }) => isTable(rows, separator, sport));
  return split?.separator ?? WHOLE_LINES;
}

/** Without a header, "Miami, Ohio" and "Smith, Ann" are names, and "Owls, 2" is two cells. */
function isTable(rows: readonly Row[], separator: string, sport: Sport): boolean {
  const wide = rows.filter(isWide);
  if (wide.length === 0) return false;
  if (separator === '\t') return true;
  const told = guessColumns(wide, sport).filter(Boolean).length > 1;
  if (wide.length <= rows.length / 2) {
    return told && wide.every((row) => /^[\d#]|^none$/.test(row.cells[1]?.trim() ?? ''));
  }
  const tight = wide.every((row) => row.cells.slice(1).some((cell) => /^\S/.test(cell)));
  const headed = rows.some((row) => row.width === 1 && findHeader([row], sport));
  return told || (tight && !headed && wide.length >= rows.length - 1);
}

/** "Owls, Bears, Foxes" on a single line is three teams. */
function strungOut(row: Row, found: Findings): Row[] | null {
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
function rejoined(row: Row, { columns }: Layout): Row {
  const cells = [...row.cells];
  const name = columns.findIndex((column) => column?.kind === 'name');
  const spaced = (cell = ''): boolean => /^ \p{L}/u.test(cell);
  const roomy = cells.slice(1).every((cell) => cell.startsWith(' ')) && columns.length > 1;
  const numberNext = ['seed', 'handicap'].includes(columns[name + 1]?.kind ?? '');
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

function quoteFault(row: Row, text: string): string | null {
  // A quote that was properly written is doubled in the text.
  const open = row.cells.find((cell) => hasOpenQuote(cell) && !text.includes(`""${cell.trim()}`));
  return open ? `The quote before ${quoted(open.replace('"', ''))} is never closed.` : null;
}

/** A comma inside a value moves every cell after it, so cells left over cannot just be ignored. */
function commaFault(row: Row, { columns }: Layout): string | null {
  const extra = row.cells.slice(columns.length).find((cell) => cell.trim() !== '');
  // Prose in a last column that is not read does no harm.
  if (extra === undefined || (columns.at(-1) === null && /^ \p{L}/u.test(extra))) return null;
  return `There are more cells than headings, from ${quoted(extra)} on. Put quotes around a value that holds a comma, or add a heading.`;
}
