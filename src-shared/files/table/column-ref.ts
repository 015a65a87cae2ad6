import { nameKey } from '../../base/name';
import { listed } from '../../base/words';
import { quoted, type ListRemarks } from '../text/remark';
import { isFilled } from './table';

/** A column, by its index from 0, or as a person names it: by heading, or by number from 1. */
export type ColumnRef = number | string;

/** Case, accents, spacing, punctuation and a note in brackets make no difference. */
export function headingKey(heading: string): string {
  const plain = heading.slice(0, 80).normalize('NFKD').toLowerCase().trim();
  return plain === '#'
    ? plain
    : plain.replace(/(?<=\S.*)[([].*[)\]]$/, '').replace(/[^\p{L}\d]/gu, '');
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
  { problems }: ListRemarks<unknown>,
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
