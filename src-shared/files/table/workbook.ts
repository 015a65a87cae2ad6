import { readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { ok, refuse, type Result } from '../../base/result';
import { quoted, type ListRemark } from '../text/remark';
import { isFull, rowOf, type ListRow } from './table';
import { checkWorkbook, DAMAGED, MOST_CELLS, OVERGROWN } from './workbook-check';

// Load this module with `import()`: most lists are text, and never need it.

export interface WorkbookSheet {
  readonly rows: readonly ListRow[];
  /** Names the sheet, if any other holds something. */
  readonly warnings: ListRemark<never>[];
}

/** The workbook is opened again for each sheet. This bounds the work over all of them. */
const MOST_BYTES_OPENED = 512 * 1024 * 1024;

/** The first sheet that `isWanted`, or else the first that holds anything. */
export async function parseSheet(
  bytes: Uint8Array,
  isWanted: (rows: readonly ListRow[]) => boolean,
  isEnough = isFull,
): Promise<Result<WorkbookSheet>> {
  try {
    const size = await checkWorkbook(bytes);
    if (!size.ok) return size;
    const filled: { name: string; rows: ListRow[] }[] = [];
    let wanted: (typeof filled)[number] | undefined;
    for (const [index, name] of (await sheetNames(bytes)).entries()) {
      const rows =
        index * size.value < MOST_BYTES_OPENED ? await sheetRows(bytes, index, isEnough) : null;
      if (!rows) return refuse(OVERGROWN);
      if (rows.length > 0) filled.push({ name, rows });
      if (!wanted && isWanted(rows)) wanted = { name, rows };
      if (wanted && filled.length > 1) break;
    }
    const { name = '', rows = [] } = wanted ?? filled[0] ?? {};
    const text = `Only the sheet ${quoted(name)} is read.`;
    return ok({ rows, warnings: filled.length > 1 ? [{ row: null, text }] : [] });
  } catch {
    return refuse(DAMAGED);
  }
}

async function sheetNames(bytes: Uint8Array): Promise<string[]> {
  const names: string[] = [];
  // The filter is shown every sheet. As it takes none, no cells are read.
  await readXlsx(bytes, {
    sheets: ({ name }) => {
      names.push(name);
      return false;
    },
  });
  return names;
}

/** The rows that are not blank, up to the limit. Null if they span too many cells. */
async function sheetRows(
  bytes: Uint8Array,
  sheet: number,
  isEnough: typeof isFull,
): Promise<ListRow[] | null> {
  const rows: ListRow[] = [];
  for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
    const row = rowOf(index + 1, values.map(textOf));
    if (!((index + 1) * (row?.cells.length ?? 1) <= MOST_CELLS)) return null;
    if (row && rows.push(row) && isEnough(rows)) break;
  }
  return rows;
}

function textOf(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '').trim();
  // A time of day is stored as a moment in the first day that a spreadsheet knows.
  const written = new Date(Math.round(+value / 1000) * 1000).toISOString();
  return written < '1900' ? written.slice(11, 16) : written.slice(0, 10);
}
