import { nameKey } from '../../base/name';
import { listed } from '../../base/words';
import type { DecimalMark } from '../../teams/rating';
import { quoted, type ListRemarks } from '../text/remark';
import type { ListColumn, ListSports } from './columns';
import { headingKey } from './headings';
import { isFilled } from './table';

/** A column, by its index from 0, or as a person names it: by heading, or by number from 1. */
export type ColumnRef = number | string;

/** Says which column holds something. Null says that none does. */
export interface ColumnChoice {
  readonly holds: ListColumn;
  readonly column: ColumnRef | null;
}

/** Keeps the rows with this value. Of several filters on one column, a row must pass one. */
export interface RowFilter {
  readonly column: ColumnRef;
  readonly value: string;
}

/** What a person can say about a list. The reader works out whatever is left out. */
export interface ListOptions {
  /** From `parseEncoding`. It counts only for a text file. */
  readonly encoding?: string;
  /** The number of the row of headings, or null if there is none. */
  readonly headerRow?: number | null;
  readonly columns?: readonly ColumnChoice[];
  readonly where?: readonly RowFilter[];
  /** Settles ratings such as "1,850". */
  readonly decimalMark?: DecimalMark;
  /** Nothing will go by the ratings, so one that cannot be read does not stop the list. */
  readonly ratingsUnused?: boolean;
}

/** One reading of a list: what it is read for, and what has been found so far. */
export interface ListReading {
  readonly sports: ListSports;
  readonly options: ListOptions;
  readonly found: ListRemarks;
}

/** The indexes of the columns with a heading: as it is spelt, or else nearly so. */
export function columnsHeaded(heading: string, headings: readonly string[]): number[] {
  const [exact = [], near = []] = [nameKey, headingKey].map((keyOf) => {
    const key = keyOf(heading);
    return headings.flatMap((other, index) => (key !== '' && keyOf(other) === key ? index : []));
  });
  return exact.length > 0 ? exact : near;
}

const HEADINGS_TOLD = 20;

/** The index of a column that a person has named. Null, with a problem, unless there is just one. */
export function findColumn(
  ref: ColumnRef,
  headings: readonly string[],
  { problems }: ListRemarks,
): number | null {
  const headed = typeof ref === 'string' ? columnsHeaded(ref, headings) : [];
  const index = headed[0] ?? (typeof ref === 'number' ? ref : Number(ref) - 1);
  if (headed.length < 2 && headings[index] !== undefined) return index;
  const all = headings.filter(isFilled).map(quoted);
  const some = all.length > HEADINGS_TOLD ? [...all.slice(0, HEADINGS_TOLD), 'others'] : all;
  const numbers = listed(headed.map((place) => place + 1));
  const text =
    headed.length > 1
      ? `Columns ${numbers} are headed ${quoted(String(ref))}. Give the number of one.`
      : Number.isInteger(index)
        ? `There is no column ${index + 1}: the list has ${headings.length}.`
        : `No column is headed ${quoted(String(ref))}. ${all.length > 0 ? `The headings are ${listed(some)}.` : 'Without headings, a column goes by its number.'}`;
  problems.push({ row: null, text });
  return null;
}

/** What a person would type to name a column: its heading if that is enough, or else its number. */
export function refTo(index: number, headings: readonly string[]): string {
  const heading = headings[index]?.trim() ?? '';
  return columnsHeaded(heading, headings).length === 1 ? heading : String(index + 1);
}

/** A column in a message: “Seed”, or column 3. */
export function columnInProse(index: number, headings: readonly string[]): string {
  const heading = headings[index] ?? '';
  return isFilled(heading) ? quoted(heading) : `column ${index + 1}`;
}
