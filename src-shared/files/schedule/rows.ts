import { tidyName } from '../../base/name';
import { perSide } from '../../base/side';
import { parseCell } from '../csv/csv';
import { headingKey } from '../table/column-ref';
import { filledCells, isFilled, type ListRow } from '../table/table';
import { quoted } from '../text/remark';
import { isUndecided, siteIn } from './cell-words';
import { flagIn } from './column-values';
import { isPlainlyDate } from './date-cell';
import { meaningsOf } from './headings';
import { parseMatchLine, turnedRound, type MatchLine } from './match-line';
import type { ScheduleColumns, ScheduleField, ScheduleReading } from './options';
import { ROUND_NUMBER, ROUND_WORD } from './rounds';
import { BLANK_FIXTURE, type WrittenFixture } from './written-fixture';

/** The rows of a schedule, and what each column holds. Lines of text have no columns. */
export interface ScheduleRows {
  readonly rows: readonly ListRow[];
  readonly headings: readonly string[];
  readonly columns: ScheduleColumns;
}

type Heading = Partial<Pick<WrittenFixture, 'round' | 'date'>>;

const ROUND_LINE = new RegExp(
  String.raw`^(${ROUND_WORD}\.? ?#?${ROUND_NUMBER}|r\d{1,3}\b|\d{1,3}(?:\.|st|nd|rd|th) ?${ROUND_WORD}\b)(?: of \d+)?[\s:,.(–—-]*(.*?)\)?$`,
  'i',
);

/** Every match as it is written, each under the last line above it that names a round or a date. */
export function writtenFixtures(table: ScheduleRows, reading: ScheduleReading): WrittenFixture[] {
  const { columns } = table;
  const { problems, warnings } = reading.found;
  const hasColumns = Object.keys(columns).length > 0;
  const siteOf = siteReader(table, reading);
  const fixtures: WrittenFixture[] = [];
  let above: Heading = {};
  let underWay = false;
  const add = (row: number, line: MatchLine): void => {
    fixtures.push({
      ...line,
      row,
      round: line.round || (above.round ?? ''),
      date: line.date || (above.date ?? ''),
    });
    underWay = true;
  };
  for (const row of table.rows) {
    const { number, cells } = row;
    const inTeams = [columns.home, columns.visitor, columns.match].filter((index) =>
      isFilled(cells[index ?? -1] ?? ''),
    ).length;
    const text = tidyName(filledCells(row).map(parseCell).join(' ').slice(0, 1000));
    const alone = inTeams === 0 || filledCells(row).length === 1;
    const heading = alone && !reading.findTeam(text) ? headingIn(text, reading) : null;
    if (heading) {
      // A new round ends the date of the last, unless that date stands right above it.
      above = heading.round && underWay ? heading : Object.assign(above, heading);
      underWay = false;
      continue;
    }
    const lines = alone
      ? linesIn(text, reading)
      : [inColumns(row, columns, siteOf, reading)].filter((line) => line !== null);
    for (const line of lines) add(number, line);
    if (lines.length > 0 || /^byes?\b|\bbye\)?$/i.test(text)) continue;
    const namesTeam = reading.teams.some(({ name }) =>
      ` ${text} `.toLowerCase().includes(` ${name.toLowerCase()} `),
    );
    if (
      hasColumns
        ? inTeams === 0 || (alone && !namesTeam && fixtures.length === 0)
        : fixtures.length === 0 && !namesTeam
    ) {
      warnings.push({ row: number, text: `${quoted(text)} is not a match, and is left out.` });
    } else if (columns.home === undefined) {
      problems.push({
        row: number,
        text: `${quoted(text)} is not a match. Write it like “Owls v Foxes”, “Foxes at Owls” or “Owls 3-1 Foxes”.`,
      });
    } else
      problems.push({
        row: number,
        text: `${quoted(text)} has nobody to play. A match needs two teams.`,
      });
    if (problems.length + warnings.length > MOST_REMARKS) break;
  }
  return filledDown(filledDown(fixtures, 'round', table, reading), 'date', table, reading);
}

/** So many rows that are not matches show that this is some other file. */
const MOST_REMARKS = 500;

/** "Round 2", "Week 3 (14 Sep)", "Saturday 14 September" or "Derby day:". */
function headingIn(line: string, reading: ScheduleReading): Heading | null {
  const text = line.replace(/^[#*=_\s-]+|[*=_:\s-]+$/g, '');
  const [, round, rest = ''] = ROUND_LINE.exec(text) ?? [];
  if (round && isPlainlyDate(rest)) return { round, date: rest };
  if (isPlainlyDate(text)) return { date: text };
  if (round) return /\p{L}/u.test(rest) && parseMatchLine(line, reading)?.round ? null : { round };
  return /^#+ |:$/.test(line) && !parseMatchLine(text, reading) ? { round: text } : null;
}

/** A line may hold a whole round: "Round 1: Owls v Foxes, Bears v Wolves". */
function linesIn(text: string, reading: ScheduleReading): MatchLine[] {
  const parts = text.split(/[,;] /);
  const several =
    parts.length > 1
      ? parts.map((part) => parseMatchLine(part, reading)).filter((line) => line !== null)
      : [];
  const [first] = several;
  if (first && several.length === parts.length)
    return several.map((line) => ({
      ...line,
      round: line.round || first.round,
      date: line.date || first.date,
    }));
  const line = parseMatchLine(text, reading);
  return line ? [line] : [];
}

type SiteReader = (text: string, row: number) => ReturnType<typeof siteIn>;

function inColumns(
  { number, cells }: ListRow,
  columns: ScheduleColumns,
  siteOf: SiteReader,
  reading: ScheduleReading,
): MatchLine | null {
  const text = (field: ScheduleField): string =>
    tidyName(parseCell(cells[columns[field] ?? -1] ?? ''));
  const site = siteOf(text('neutral'), number);
  const line =
    columns.match === undefined
      ? {
          ...BLANK_FIXTURE,
          teams: perSide(text),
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
  const away = site === 'away' || siteIn(text('score')) === 'away';
  return away && !whole.visitorFirst && columns.match === undefined ? turnedRound(whole) : whole;
}

/** Under "Neutral" a cell says yes or no. Under "Site" it says where the first team plays, or names a ground. */
function siteReader(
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

/** A round or a date that is written only on its first row, as in merged cells, holds for the rows below. */
function filledDown(
  fixtures: WrittenFixture[],
  field: 'round' | 'date',
  { columns }: ScheduleRows,
  { found }: ScheduleReading,
): WrittenFixture[] {
  const given = fixtures.map((fixture) => fixture[field]).filter(Boolean);
  const blank = fixtures.find((fixture, index) => index > 0 && fixture[field] === '');
  const once = new Set(given).size === given.length && given.length <= (fixtures.length * 2) / 3;
  if (columns[field] === undefined || !blank || !once || !fixtures[0]?.[field]) return fixtures;
  found.warnings.push({ row: blank.row, text: `A row with no ${field} takes the one above it.` });
  let last = '';
  return fixtures.map((fixture) => ({ ...fixture, [field]: (last = fixture[field] || last) }));
}
