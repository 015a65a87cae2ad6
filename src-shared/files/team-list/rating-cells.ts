import {
  decimalMarkIn,
  isAmbiguous,
  parseRating,
  parseStars,
  type DecimalMark,
  type Rating,
} from '../../teams/rating';
import { parseCell } from '../csv/csv';
import { isAbsent } from '../table/cell-values';
import type { ListRow } from '../table/table';
import type { ListRemark } from '../text/remark';
import type { ListColumns } from './columns';
import type { ListReading } from './options';

/**
 * Each row's ratings, by sport id. They are read a column at a time, because "91,5" in one row
 * shows what "1,850" means in another.
 */
export function parseRatings(
  rows: readonly ListRow[],
  columns: ListColumns,
  { options, found }: ListReading,
): Record<string, Rating>[] {
  const ratings = rows.map((): Record<string, Rating> => ({}));
  for (const [index, column] of columns.entries()) {
    if (column?.kind !== 'rating') continue;
    const texts = rows.map(({ cells }) => parseCell(cells[index] ?? ''));
    const mark = options.decimalMark ?? markShownBy(texts);
    const faults: ListRemark[] = [];
    for (const [place, { number: row }] of rows.entries()) {
      const [text = '', rated = {}] = [texts[place], ratings[place]];
      if (isAbsent(text) || /^(nr|unrated|none)$/i.test(text)) continue;
      const rating = column.stars ? parseStars(text) : parseRating(text, mark);
      if (rating.ok) rated[column.sport.id] = rating.value;
      else if (column.stars || !isAmbiguous(text)) faults.push({ row, text: rating.reason });
      // One answer settles the whole column, so it is asked once.
      else if (!faults.some(({ remedy }) => remedy))
        faults.push({ row, text: rating.reason, remedy: { kind: 'decimal-mark' } });
    }
    if (options.ratingsUnused) found.warnings.push(...faults.slice(0, 1));
    else found.problems.push(...faults);
  }
  return ratings;
}

function markShownBy(texts: readonly string[]): DecimalMark | undefined {
  const [mark, other] = new Set(texts.flatMap((text) => decimalMarkIn(text) ?? []));
  return other ? undefined : mark;
}
