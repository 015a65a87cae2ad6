import { tidyName } from '../../../src-shared/base/name';
import { counted } from '../../../src-shared/base/words';
import {
  columnKey,
  columnsFor,
  type ListColumn,
} from '../../../src-shared/files/team-list/columns';
import type { ListOptions } from '../../../src-shared/files/team-list/options';
import {
  rowsPassing,
  valuesIn,
  type IndexedFilter,
} from '../../../src-shared/files/table/row-filter';
import { filledCells, type FramedRows } from '../../../src-shared/files/table/table';
import type { ListTable } from '../../../src-shared/files/team-list/team-list';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Option } from '../../ui/option';

/** What a person has said of a table in the preview. Columns go by their index. */
export interface ListChoices
  extends Pick<ListOptions, 'headerRow' | 'columns' | 'decimalMark'>, RowFilters {}

export interface RowFilters {
  readonly where?: readonly IndexedFilter[];
}

const USUAL_FIELDS = 5;
const MOST_VALUES = 1000;

function cut(text: string): string {
  const letters = [...tidyName(text.slice(0, 200))];
  return letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : letters.join('');
}

export function columnName({ headings }: FramedRows, index: number): string {
  return cut(headings[index] ?? '') || `Column ${index + 1}`;
}

/** Each column with its first value, by which repeated and missing headings are told apart. */
export function columnOptions(table: FramedRows): Option<number>[] {
  const rows = table.rows.slice(0, 20);
  return table.headings.map((_, index) => {
    const sample = rows.map(({ cells }) => cut(cells[index] ?? '')).find(Boolean);
    const name = columnName(table, index);
    return { value: index, label: sample ? `${name} (${sample})` : name };
  });
}

export function headerOptions({ top }: FramedRows): Option<number | null>[] {
  const rows = top.map((row) => ({
    value: row.number,
    label: `Row ${row.number} (${cut(filledCells(row).join(', '))})`,
  }));
  return [{ value: null, label: 'None' }, ...rows];
}

/** The index of the column that holds something, or null. */
export function columnHolding({ columns }: ListTable, holds: ListColumn): number | null {
  const index = columns.findIndex((column) => column && columnKey(column) === columnKey(holds));
  return index < 0 ? null : index;
}

/** The usual fields, and any other that is in use or has been chosen. */
export function usualFields(table: ListTable, choices: ListChoices, sport: Sport): ListColumn[] {
  const chosen = new Set(choices.columns?.map(({ holds }) => columnKey(holds)));
  return columnsFor(sport).filter(
    (holds, place) =>
      place < USUAL_FIELDS || chosen.has(columnKey(holds)) || columnHolding(table, holds) !== null,
  );
}

/** A column holds one thing, so it is taken from whatever it was chosen for before. */
export function withColumn(
  choices: ListChoices,
  holds: ListColumn,
  column: number | null,
): ListChoices {
  const others = (choices.columns ?? []).filter(
    (choice) =>
      columnKey(choice.holds) !== columnKey(holds) && (column === null || choice.column !== column),
  );
  return { ...choices, columns: [...others, { holds, column }] };
}

/** A column that was chosen for the rating stays so when the sport is changed. */
export function choicesFor(choices: ListChoices, sport: Sport): ListChoices {
  const columns = choices.columns?.map(({ holds, column }) => ({
    holds: holds.kind === 'rating' ? { ...holds, sport } : holds,
    column,
  }));
  return { ...choices, columns };
}

/** The values that a column has in the rows which the other filters keep. Null keeps them all. */
export function valueOptions(
  table: FramedRows,
  { where = [] }: RowFilters,
  column: number,
): Option<string | null>[] {
  const others = where.filter((filter) => filter.column !== column);
  const values = valuesIn(rowsPassing(table.rows, others), column).slice(0, MOST_VALUES);
  const chosen = where.find((filter) => filter.column === column)?.value;
  if (chosen !== undefined && !values.some(({ value }) => value === chosen))
    values.push({ value: chosen, rows: 0 });
  return [
    { value: null, label: 'Any' },
    ...values.map(({ value, rows }) => ({
      value,
      label: `${cut(value) || 'Empty'} (${counted(rows, 'row')})`,
    })),
  ];
}

export function withFilter<Choices extends RowFilters>(
  choices: Choices,
  column: number,
  value: string | null,
): Choices {
  const others = (choices.where ?? []).filter((filter) => filter.column !== column);
  return { ...choices, where: value === null ? others : [...others, { column, value }] };
}
