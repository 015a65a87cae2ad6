import { at } from '../../base/arrays';
import { listed } from '../../base/words';
import {
  filledCells,
  isFilled,
  isTooWide,
  isWide,
  TOP_ROWS,
  type ListRow,
  type TableFrame,
} from '../table/table';
import { quoted, type ListRemarks } from '../text/remark';
import { chooseColumns, chosenColumns, inProse } from './choose-columns';
import { guessColumns } from './column-values';
import { columnKey, holdsName, type ListColumns } from './columns';
import { isPlainHeading, type ListHeader } from './header';
import type { ListReading } from './options';

/** Which rows of a list are teams, and what each column holds. */
export interface ListLayout {
  readonly columns: ListColumns;
  readonly rows: readonly ListRow[];
  /** Left out of a list of one name a line, whose columns are only the parts of each line. */
  readonly frame?: TableFrame;
}

export function headedLayout(
  all: readonly ListRow[],
  { index, meanings }: ListHeader,
  reading: ListReading,
): ListLayout | null {
  const { found } = reading;
  const header = at(all, index);
  const { number: row, cells, width = cells.length } = header;
  if (isTooWide([header], found)) return null;
  const titles = all.slice(0, index);
  noteTitles(titles, found);
  // Long tables, and lists that were joined end to end, repeat their header and what is over it.
  const repeated = new Set([...titles, header].filter(isWide).map(textOf));
  const onlyDashes = (other: ListRow): boolean =>
    other.cells.every((cell) => /^\s*-?\s*$/.test(cell)) && isWide(other);
  const rows = all
    .slice(index + 1)
    .filter((other) => !repeated.has(textOf(other)) && !onlyDashes(other));
  const headings = Array.from({ length: width }, (_, place) => cells[place] ?? '');
  const columns = chooseColumns({ row, headings, meanings, rows }, reading);
  if (!isWide(header) && !cells.some(isPlainHeading)) {
    const text = `${quoted(cells.join(' '))} is taken as a heading, not a team.`;
    found.warnings.push({ row, text });
  }
  const top = all.slice(0, index + TOP_ROWS);
  return { columns, rows, frame: { headings, headerRow: row, top } };
}

function textOf({ cells }: ListRow): string {
  return cells.join();
}

export function noteTitles(titles: readonly ListRow[], found: ListRemarks): void {
  for (const title of titles) {
    const text = `${quoted(filledCells(title).join(' '))} is taken as a title, not a team.`;
    found.warnings.push({ row: title.number, text });
  }
}

/** The layout of a table without a header. */
export function guessedLayout(all: readonly ListRow[], reading: ListReading): ListLayout | null {
  const { sports, found } = reading;
  if (isTooWide(all, found)) return null;
  const first = all.findIndex(isWide);
  // A name alone at the top is a title only if every other row has more.
  const rows = all.slice(first).every(isWide) ? all.slice(first) : all;
  noteTitles(all.slice(0, all.length - rows.length), found);
  const guessed = guessColumns(rows, sports);
  const headings = guessed.map(() => '');
  const { columns: chosen, decided } = chosenColumns(headings, reading);
  const columns = guessed.map(
    (guess, index) => chosen[index] ?? (guess && !decided.has(columnKey(guess)) ? guess : null),
  );
  const readings = columns.flatMap((column, index) =>
    column ? `column ${index + 1} is read as the ${inProse(column)}` : [],
  );
  const [ignored, more] = [...columns.keys()].filter(
    (index) => !columns[index] && rows.some(({ cells }) => isFilled(cells[index] ?? '')),
  );
  if (ignored !== undefined)
    readings.push(more === undefined ? `column ${ignored + 1} is ignored` : 'the rest are ignored');
  const row = at(rows, 0).number;
  const remedy = { kind: 'column', field: 'FIELD', example: 'NUMBER' } as const;
  const text = `There is no header, so ${listed(readings)}.`;
  found.warnings.push({ row, text, remedy });
  if (!columns.some(holdsName) && found.problems.length === 0) {
    const unnamed = 'One column must hold the names.';
    found.problems.push({ row, text: unnamed, remedy: { ...remedy, field: 'name' } });
  }
  return { columns, rows, frame: { headings, headerRow: null, top: all.slice(0, TOP_ROWS) } };
}
