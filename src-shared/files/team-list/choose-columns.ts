import { listed } from '../../base/words';
import { hasGaps, valuesOf } from '../table/cell-values';
import { columnInProse, columnsHeaded, findColumn, headingKey, refTo } from '../table/column-ref';
import { isFilled, type ListRow } from '../table/table';
import { quoted } from '../text/remark';
import { likeliestNames, resemblanceOfValues, suits } from './column-values';
import { columnKey, columnLabel, holdsName, type ListColumn, type ListColumns } from './columns';
import type { ListHeader } from './header';
import { mayDivide, resemblanceOf, type HeadingMeaning } from './headings';
import type { ListReading } from './options';

/** A table's headings, one for each column, with their meanings and the rows under them. */
export interface HeadedTable {
  readonly row: number;
  readonly headings: readonly string[];
  readonly meanings: ListHeader['meanings'];
  readonly rows: readonly ListRow[];
}

/** The columns that the person chose, and the `columnKey`s that are not the reader's to fill. */
export function chosenColumns(
  headings: readonly string[],
  { options, found }: ListReading,
): { columns: (ListColumn | null)[]; decided: Set<string> } {
  const columns = headings.map((): ListColumn | null => null);
  const choices = new Map(options.columns?.map((choice) => [columnKey(choice.holds), choice]));
  const decided = new Set(choices.keys());
  for (const { holds, column } of choices.values()) {
    const index = column === null ? null : findColumn(column, headings, found);
    if (index === null) continue;
    const other = columns[index];
    if (other) {
      const text = `The ${inProse(other)} and the ${inProse(holds)} cannot both be ${columnInProse(index, headings)}.`;
      found.problems.push({ row: null, text });
    }
    columns[index] = holds;
    if (holds.kind === 'name') decided.add('given').add('family');
  }
  return { columns, decided };
}

export function inProse(column: ListColumn): string {
  return columnLabel(column).toLowerCase();
}

/** Says what each column of a table holds, and warns of every choice that was not plain. */
export function chooseColumns(table: HeadedTable, reading: ListReading): ListColumns {
  const { columns, decided } = chosenColumns(table.headings, reading);
  const candidates = candidatesIn(table, reading).filter(({ index }) => !columns[index]);
  const has = (test: (column: ListColumn) => boolean): boolean =>
    columns.some((column) => column && test(column));
  const plainPerson = candidates.some(({ column, trust }) => isPerson(column) && trust === 'plain');
  const whole = candidates.some(({ column }) => column.kind === 'name') && !decided.has('name');
  for (const { index, column } of candidates) {
    const key = columnKey(column);
    if (decided.has(key) || has((other) => columnKey(other) === key)) continue;
    // Beside "Team", "First" and "Last" are not a person's names.
    if (!isPerson(column) || plainPerson || !whole) columns[index] = column;
  }
  if (!columns.some(holdsName)) guessNames(table, columns, decided, reading);
  const told = noteDoubts(table, columns, decided, reading);
  noteIgnored(table, (index) => !columns[index] && !told.has(index), reading);
  return columns;
}

function isPerson(column: ListColumn): boolean {
  return column.kind === 'given' || column.kind === 'family';
}

/** The headings that can be believed, the likeliest first. */
function candidatesIn(
  { headings, meanings, rows }: HeadedTable,
  { sports }: ListReading,
): (HeadingMeaning & { index: number })[] {
  // "World rank" orders a list, unless the list may as well be in the order of another ranking.
  const rankings = headings.filter((heading) => /rank/i.test(heading));
  return meanings
    .flatMap((meaning, index) => {
      if (!meaning) return [];
      const rivalled = rankings.length > 1 && /rank/i.test(headings[index] ?? '');
      if (meaning.trust === 'loose' && rivalled) return [];
      const plain = meaning.trust === 'plain';
      const unsuited = Number(!suits(meaning.column, valuesOf(rows, index), sports));
      if (unsuited && !plain && rows.length > 0) return [];
      return { ...meaning, index, unsuited, gaps: Number(!plain && hasGaps(rows, index)) };
    })
    .sort((a, b) => a.gaps - b.gaps || a.rank - b.rank || a.unsuited - b.unsuited);
}

function guessNames(
  { row, headings, rows }: HeadedTable,
  columns: (ListColumn | null)[],
  decided: ReadonlySet<string>,
  { found }: ListReading,
): void {
  const index = decided.has('name') ? null : likeliestNames(rows, columns);
  const example = refTo(index ?? Math.max(0, columns.lastIndexOf(null)), headings);
  const remedy = { kind: 'column', field: 'name', example } as const;
  const unnamed = 'No column is headed “name”, “team” or “player”';
  if (index !== null) {
    columns[index] = { kind: 'name' };
    const text = `${unnamed}, so ${columnInProse(index, headings)} is read as the name.`;
    found.warnings.push({ row, text, remedy: { ...remedy, example: 'HEADING' } });
  } else if (found.problems.length === 0) {
    const text = decided.has('name') ? 'One column must hold the names.' : `${unnamed}.`;
    found.problems.push({ row, text, remedy });
  }
}

/** The seed, region, group or rating that a column might hold. */
function lookalikeAt(
  { headings, meanings, rows }: HeadedTable,
  index: number,
  { sports }: ListReading,
): ListColumn | null {
  const meant = meanings[index]?.column;
  if (meant) return ['seed', 'region', 'group', 'rating'].includes(meant.kind) ? meant : null;
  return (
    resemblanceOf(headings[index] ?? '', sports.chosen) ??
    resemblanceOfValues(valuesOf(rows, index))
  );
}

/** Warns wherever another column might have been meant. Returns the indexes that it has named. */
function noteDoubts(
  table: HeadedTable,
  columns: ListColumns,
  decided: ReadonlySet<string>,
  reading: ListReading,
): Set<number> {
  const { row, headings, meanings, rows } = table;
  const keys = headings.map(headingKey);
  const doubts = new Map<string, { holds: ListColumn; used?: number; others: number[] }>();
  for (const [used, holds] of columns.entries()) {
    if (holds) doubts.set(columnKey(holds), { holds, used, others: [] });
  }
  const twinned = new Map(columns.flatMap((holds, index) => (holds ? [[keys[index], holds]] : [])));
  for (const [index, column] of columns.entries()) {
    if (column || !isFilled(headings[index] ?? '')) continue;
    const holds = twinned.get(keys[index]) ?? lookalikeAt(table, index, reading);
    if (!holds) continue;
    const doubt = doubts.get(columnKey(holds)) ?? { holds, others: [] };
    doubts.set(columnKey(holds), doubt);
    doubt.others.push(index);
  }

  const told = new Set<number>();
  for (const [key, { holds, used, others: all }] of doubts) {
    if (decided.has(key)) continue;
    for (const index of all) told.add(index);
    const others = all.filter(
      (index) => used === undefined || rows.some(({ cells }) => cells[index] !== cells[used]),
    );
    if (others.length === 0 && meanings[used ?? -1]?.trust !== 'loose') continue;
    const repeated = used !== undefined && others.some((index) => keys[index] === keys[used]);
    const named = (index: number): string =>
      quoted(headings[index] ?? '') +
      (repeated && keys[index] === keys[used] ? ` (column ${index + 1})` : '');
    const rivals = listed([...new Set(others.map(named))], 'or');
    const text =
      used === undefined
        ? `The ${inProse(holds)} may be in ${rivals}, which is ignored.`
        : `${named(used)} is read as the ${inProse(holds)}${rivals && `, and not ${rivals}`}.`;
    const [other] = others;
    const example = other === undefined ? 'none' : refTo(other, headings);
    const field = holds.kind === 'rating' && holds.sport === reading.sports.chosen ? 'rating' : key;
    reading.found.warnings.push({ row, text, remedy: { kind: 'column', field, example } });
  }
  return told;
}

const IGNORED_TOLD = 8;

/** Any that could be a seed, region, group or rating is named, however many there are. */
function noteIgnored(
  table: HeadedTable,
  isIgnored: (index: number) => boolean,
  reading: ListReading,
): void {
  const { row, headings } = table;
  const filtered = (reading.options.where ?? []).flatMap(({ column }) =>
    typeof column === 'number' ? column : columnsHeaded(column, headings),
  );
  const ignored = [...headings.entries()].filter(
    ([index, heading]) => isFilled(heading) && isIgnored(index) && !filtered.includes(index),
  );
  const shown = ignored.filter(
    ([index, heading], place) =>
      place < IGNORED_TOLD || mayDivide(heading) || lookalikeAt(table, index, reading),
  );
  if (shown.length === 0) return;
  const all = [...new Set(shown.map(([, heading]) => quoted(heading)))];
  const names = listed(shown.length < ignored.length ? [...all, 'others'] : all);
  const text = ignored.length > 1 ? `The columns ${names} are` : `The column ${names} is`;
  reading.found.warnings.push({ row, text: `${text} ignored.` });
}
