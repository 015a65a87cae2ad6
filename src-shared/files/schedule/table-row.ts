import { tidyName } from '../../base/name';
import { perSide } from '../../base/side';
import { parseCell } from '../csv/csv';
import { headingKey } from '../table/column-ref';
import { filledCells, type ListRow } from '../table/table';
import { quoted } from '../text/remark';
import { isUndecided, siteIn } from './cell-words';
import { flagIn } from './column-values';
import { meaningsOf } from './headings';
import { parseMatchLine, turnedRound, type MatchLine } from './match-line';
import type { ScheduleColumns, ScheduleField, ScheduleReading } from './options';
import { BLANK_FIXTURE } from './written-fixture';

/** The rows of a schedule, and what each column holds. Lines of text have no columns. */
export interface ScheduleRows {
  readonly rows: readonly ListRow[];
  readonly headings: readonly string[];
  readonly columns: ScheduleColumns;
}

type SiteReader = (text: string, row: number) => ReturnType<typeof siteIn>;

/** A match as the cells of its row give it. Null if a column of whole matches holds something else. */
export function inColumns(
  { number, cells }: ListRow,
  columns: ScheduleColumns,
  siteOf: SiteReader,
  reading: ScheduleReading,
): MatchLine | null {
  const text = (field: ScheduleField): string =>
    tidyName(parseCell(cells[columns[field] ?? -1] ?? ''));
  const site = siteOf(text('neutral'), number);
  // One team's own list writes "@Foxes" or "vs Foxes" for its opponent.
  const marks = perSide((side) =>
    reading.findTeam(text(side)) ? '' : (/^(@ ?|at |vs?\.? )/.exec(text(side))?.[0] ?? ''),
  );
  const line =
    columns.match === undefined
      ? {
          ...BLANK_FIXTURE,
          teams: perSide((side) => text(side).slice(marks[side].length)),
          visitorFirst: (columns.visitor ?? 0) < (columns.home ?? 0),
        }
      : parseMatchLine(text('match'), reading);
  if (!line) return null;
  const totals = perSide((side) => text(`${side}-score`));
  const whole = {
    ...line,
    round: text('round') || line.round,
    date: text('date') || line.date,
    neutral: line.neutral || site === 'neutral',
    totals: totals.home || totals.visitor ? totals : line.totals,
    score: text('score') || line.score,
    overtime: text('overtime') || line.overtime,
    status: text('status') || line.status,
    winner: text('winner'),
  };
  const away =
    site === 'away' ||
    [text('score'), marks.visitor.trim()].some((cell) => siteIn(cell) === 'away');
  return away && !whole.visitorFirst && columns.match === undefined ? turnedRound(whole) : whole;
}

/** Under "Neutral" a cell says yes or no. Under "Site" it says where the first team plays, or names a ground. */
export function siteReader(
  { rows, headings, columns }: ScheduleRows,
  { found }: ScheduleReading,
): SiteReader {
  const index = columns.neutral ?? -1;
  const heading = headings[index] ?? '';
  const saysHome = meaningsOf(headings[columns.home ?? -1] ?? '').has('home');
  const cells = rows
    .filter((row) => filledCells(row).length > 1)
    .map((row) => parseCell(row.cells[index] ?? ''));
  const isN = (text: string): boolean => /^n$/i.test(text);
  const flagged = /neutral|^n$/.test(headingKey(heading)) || cells.some((text) => flagIn(text));
  // Among yeses, or on every row, N is "no". Among blanks or H and A, it marks the neutral matches.
  const marks = cells.some(isN) && !cells.every(isN) && !cells.some((text) => flagIn(text));
  if (flagged && marks)
    found.warnings.push({
      row: null,
      text: `“N” under ${quoted(heading)} is read as neutral ground, since no row says yes.`,
    });
  return (text, row) => {
    const site = siteIn(text);
    const flag = flagIn(text);
    if (flagged && flag !== null && !(marks && isN(text))) return flag ? 'neutral' : null;
    if (flagged && !site && !isUndecided(text))
      found.problems.push({
        row,
        text: `${quoted(text)} does not say whether the match is on neutral ground. Write yes or no.`,
      });
    return site === 'away' && saysHome ? null : site;
  };
}
