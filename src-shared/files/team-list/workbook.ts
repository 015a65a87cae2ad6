import { readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { ok, refuse, type Result } from '../../base/result';
import { isFull, rowOf, type ListRow } from './table';
import { checkWorkbook, DAMAGED, MOST_CELLS, OVERGROWN } from './workbook-check';

// Load this module with `import()`: most lists are text, and never need it.

export interface TeamSheet {
  readonly name: string;
  readonly rows: readonly ListRow[];
  /** Whether any other sheet holds something. */
  readonly hasOthers: boolean;
}

/** The workbook is opened again for each sheet. This bounds the work over all of them. */
const MOST_BYTES_OPENED = 512 * 1024 * 1024;

/** The first sheet that `holdsTeams`, or else the first that holds anything. */
export async function parseTeamSheet(
  bytes: Uint8Array,
  holdsTeams: (rows: readonly ListRow[]) => boolean,
): Promise<Result<TeamSheet>> {
  try {
    const size = await checkWorkbook(bytes);
    if (!size.ok) return size;
    const filled: Omit<TeamSheet, 'hasOthers'>[] = [];
    let wanted: (typeof filled)[number] | undefined;
    for (const [index, name] of (await sheetNames(bytes)).entries()) {
      const rows = index * size.value < MOST_BYTES_OPENED ? await sheetRows(bytes, index) : null;
      if (!rows) return refuse(OVERGROWN);
      if (rows.length > 0) filled.push({ name, rows });
      if (!wanted && holdsTeams(rows)) wanted = { name, rows };
      if (wanted && filled.length > 1) break;
    }
    return ok({ name: '', rows: [], ...(wanted ?? filled[0]), hasOthers: filled.length > 1 });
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
async function sheetRows(bytes: Uint8Array, sheet: number): Promise<ListRow[] | null> {
  const rows: ListRow[] = [];
  for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
    const row = rowOf(index + 1, values.map(textOf));
    if (!((index + 1) * (row?.cells.length ?? 1) <= MOST_CELLS)) return null;
    if (row && rows.push(row) && isFull(rows)) break;
  }
  return rows;
}

function textOf(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '').trim();
}
