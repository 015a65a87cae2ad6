import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ok, refuse, type Result } from '../result';
import { SAVE_AS } from './encoding';
import { MOST_ROWS, rowOf, type Row } from './table';
import { DAMAGED, OVERGROWN, unpack } from './zip';

/** Load this module with `import()`: most lists are text, and never need it. */

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

const MOST_UNPACKED_BYTES = 24 * 1024 * 1024;
/** The reader fills in every cell up to the last one used, however few of them hold anything. */
const MOST_CELLS = 4_000_000;

export async function parseWorkbook(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  const parts = unpack(bytes, (path) => /^xl\/.*\.(xml|rels)$/.test(path), MOST_UNPACKED_BYTES);
  if (!parts.ok) return parts;
  if (!parts.value.has('xl/workbook.xml')) {
    return refuse(`This file is not an .xlsx workbook. ${SAVE_AS}`);
  }
  const texts = [...parts.value].map(([path, part]) => [path, firstRows(strFromU8(part))] as const);
  const cells = texts.reduce((sum, [, xml]) => sum + extent(xml), 0);
  if (!(cells <= MOST_CELLS)) return refuse(OVERGROWN);
  try {
    // Packed without compression, the checked parts are all that the reader can see.
    const files = texts.map(([path, xml]) => [path, strToU8(withErrorsAsText(xml))] as const);
    const checked = zipSync(Object.fromEntries(files), { level: 0, mtime: '2000-01-01' });
    const sheets = await readXlsxFile(checked.buffer as ArrayBuffer);
    return ok(sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) })));
  } catch {
    return refuse(DAMAGED);
  }
}

/** A sheet without the rows past the limit, on which the reader would spend seconds. */
function firstRows(xml: string): string {
  let [rows, filled] = [0, false];
  // The end of a row, or of a value that is not blank.
  const ends = /<\/((?:\w{1,20}:)?)row>|[^>\s]<\/(?:\w{1,20}:)?[vt]>/g;
  for (const { 0: tag, 1: prefix, index } of xml.matchAll(ends)) {
    if (prefix !== undefined && filled && ++rows === MOST_ROWS) {
      return xml.slice(0, index + tag.length) + xml.slice(xml.lastIndexOf(`</${prefix}sheetData>`));
    }
    filled = prefix === undefined;
  }
  return xml;
}

/** The reader would take #DIV/0! for an empty cell, and a mistake would pass unseen. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/(<(?:\w{1,20}:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"');
}

/** How many cells the reader would make of a sheet. Not a number if an address is unreadable. */
function extent(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:\w{1,20}:)?(c|row)\s[^<>]*>/g)) {
    const address = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag);
    if (!address) continue;
    const [, letters = '', row] = address;
    lastRow = Math.max(lastRow, Number(row));
    if (name === 'row' || tag.endsWith('/>')) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [lastRow, Math.max(columns, column)];
  }
  return lastRow + rows * columns;
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  const rows: Row[] = [];
  for (const [index, cells] of data.entries()) {
    const row = rowOf(index + 1, cells.map(textOf));
    if (row && rows.push(row) === MOST_ROWS) break;
  }
  return rows;
}

function textOf(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
}
