import { at } from '../../base/arrays';
import { columnsHeaded } from '../table/column-ref';
import { filledCells, HEADER_ROWS, isWide, type ListRow } from '../table/table';
import { meaningsOf } from './headings';
import type { ScheduleReading } from './options';

export interface ScheduleHeader {
  readonly index: number;
  /** How many of its headings are understood. */
  readonly known: number;
}

/** The row of headings: the one that the person names, or else the likeliest, if any is likely. */
export function findScheduleHeader(
  all: readonly ListRow[],
  { options, findTeam }: Pick<ScheduleReading, 'options' | 'findTeam'>,
): ScheduleHeader | null {
  const rows = all.slice(0, HEADER_ROWS);
  const named = [
    ...Object.values(options.columns ?? {}),
    ...(options.where ?? []).map(({ column }) => column),
  ]
    .filter((ref) => typeof ref === 'string')
    .filter((ref) => !/^\s*\d+\s*$/.test(ref));
  const counts = rows.map((row, index) => {
    const below = rows[index + 1]?.cells ?? [];
    // Over "Team 3", "Team 1" is a team and not a heading.
    const isTeam = (cell: string, place: number): boolean =>
      [cell, below[place] ?? ''].every((text) => /^\s*(team|player|side) ?\w\w?\s*$/i.test(text)) &&
      (findTeam(cell) !== undefined || findTeam(below[place] ?? '') === undefined);
    const known = row.cells.filter(
      (cell, place) =>
        (meaningsOf(cell).size > 0 && cell.trim().length > 1 && !isTeam(cell, place)) ||
        named.some((heading) => columnsHeaded(heading, [cell]).length > 0),
    );
    const ofTeams = known.filter(findTeam).length;
    return known.length - ofTeams < 2 ? known.length - ofTeams : known.length;
  });
  const headerAt = (index: number): ScheduleHeader | null =>
    index < 0 ? null : { index, known: at(counts, index) };
  if (options.headerRow !== undefined)
    return headerAt(rows.findIndex((row) => row.number === options.headerRow));
  const most = Math.max(0, ...counts);
  if (most > 1) return headerAt(counts.indexOf(most));

  // Headings that are unknown still show themselves: words that are no teams, over rows with figures or teams.
  const first = rows.findIndex(isWide);
  const below = rows.slice(first + 1).filter(isWide);
  const isData = (cell: string): boolean => /^\s*\d/.test(cell) || findTeam(cell) !== undefined;
  if (first < 0 || below.length === 0 || filledCells(at(rows, first)).some(isData)) return null;
  const again = at(rows, first).cells.some(
    (cell) =>
      cell.trim().length > 3 && all.some((row, index) => index > first && row.cells.includes(cell)),
  );
  const overData = below.every(({ cells }) => cells.some(isData));
  const overMatches = at(rows, first).cells.some((cell) => meaningsOf(cell).has('match'));
  return !again && (overData || overMatches) ? headerAt(first) : null;
}
