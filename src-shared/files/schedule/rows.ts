import { tidyName } from '../../base/name';
import { parseCell } from '../csv/csv';
import { filledCells, isFilled } from '../table/table';
import { quoted } from '../text/remark';
import { isPlainlyDate } from './date-cell';
import { parseMatchLine, type MatchLine } from './match-line';
import type { ScheduleReading } from './options';
import { ROUND_NUMBER, ROUND_WORD } from './rounds';
import { inColumns, siteReader, type ScheduleRows } from './table-row';
import type { WrittenFixture } from './written-fixture';

type SectionLine = Partial<Pick<WrittenFixture, 'round' | 'date'>>;

const ROUND_LINE = new RegExp(
  String.raw`^(${ROUND_WORD}\.? ?#?${ROUND_NUMBER}|r\d{1,3}\b|\d{1,3}(?:\.|st|nd|rd|th) ?${ROUND_WORD}\b)(?: of \d+)?[\s:,.(–—-]*(.*?)\)?$`,
  'i',
);

/** So many rows that are not matches show that this is some other file. */
const MOST_REMARKS = 500;

/** Every match as it is written, each under the last line above it that names a round or a date. */
export function writtenFixtures(table: ScheduleRows, reading: ScheduleReading): WrittenFixture[] {
  const { columns } = table;
  const { problems, warnings } = reading.found;
  const hasColumns = Object.keys(columns).length > 0;
  const siteOf = siteReader(table, reading);
  const fixtures: WrittenFixture[] = [];
  let above: SectionLine = {};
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
    const matches = fixtures.length === 0 && alone && isTitle(text, lines, reading) ? [] : lines;
    for (const line of matches) add(number, line);
    if (matches.length > 0 || /^byes?\b|\bbye\)?$/i.test(text)) continue;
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
    if (problems.length + warnings.length <= MOST_REMARKS) continue;
    problems.push({
      row: null,
      text: `So many rows are not matches that reading stopped at row ${number}.`,
    });
    break;
  }
  return filledDown(filledDown(fixtures, 'round', table, reading), 'date', table, reading);
}

/** "Round 2", "Week 3 (14 Sep)", "Saturday 14 September" or "Derby day:". */
function headingIn(line: string, reading: ScheduleReading): SectionLine | null {
  const text = line.replace(/^[#*=_\s-]+|[*=_:\s-]+$/g, '');
  const [, round, rest = ''] = ROUND_LINE.exec(text) ?? [];
  if (round && isPlainlyDate(rest)) return { round, date: rest };
  if (isPlainlyDate(text)) return { date: text };
  // The teams' own groups say which table a match is in.
  if (
    /^(group|pool|division|conference) \w+$|^[\w ]+ (division|conference)$/i.test(text) &&
    !parseMatchLine(text, reading)
  )
    return {};
  if (round) return /\p{L}/u.test(rest) && parseMatchLine(line, reading)?.round ? null : { round };
  return /^#+ |:$/.test(line) && !parseMatchLine(text, reading) ? { round: text } : null;
}

/** "Spring league - 2031" only looks like a match. */
function isTitle(
  text: string,
  lines: readonly MatchLine[],
  { findTeam }: ScheduleReading,
): boolean {
  const names = lines.flatMap(({ teams }) => [teams.home, teams.visitor]);
  const titled = /^(19|20)\d\d\b|\b(fixtures|schedule|results|season|league)\b/i;
  return / [-–—] /.test(text) && !names.some(findTeam) && names.some((name) => titled.test(name));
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

/** A round or a date that is written only on its first row, as in merged cells, holds for the rows below. */
function filledDown(
  fixtures: WrittenFixture[],
  field: 'round' | 'date',
  { columns }: ScheduleRows,
  { found }: ScheduleReading,
): WrittenFixture[] {
  const given = fixtures.map((fixture) => fixture[field]).filter(Boolean);
  const under = fixtures.filter(
    (fixture, index) =>
      fixture[field] === '' &&
      fixtures[index - 1]?.[field] &&
      (field === 'round' || fixtures[index - 1]?.round === fixture.round),
  );
  const [blank] = under;
  const merged = new Set(given).size === given.length && under.length >= given.length / 2;
  if (columns[field] === undefined || !blank || !merged || !fixtures[0]?.[field]) return fixtures;
  found.warnings.push({ row: blank.row, text: `A row with no ${field} takes the one above it.` });
  let last = '';
  return fixtures.map((fixture) => ({ ...fixture, [field]: (last = fixture[field] || last) }));
}
