import { LIMITS } from '../../base/limits';
import { counted } from '../../base/words';
import type { ListedFixture } from '../../tournament/setup/schedule';
import { scheduleFault } from '../../tournament/setup/schedule-faults';
import { isZip, textOfFile } from '../table/file-kind';
import { HEADER_ROWS, type ListRow } from '../table/table';
import { inRowOrder, type ListRemark } from '../text/remark';
import { datesOf } from './dates';
import { meaningsOf } from './headings';
import {
  isTooLong,
  layoutOfRows,
  layoutOfText,
  TOO_MANY_MATCHES,
  type ScheduleLayout,
  type ScheduleTable,
} from './layout';
import type {
  ScheduleContext,
  ScheduledTeam,
  ScheduleOptions,
  ScheduleReading,
  ScheduleRemedy,
} from './options';
import { roundsIn } from './rounds';
import { writtenFixtures } from './rows';
import { scoreReader } from './scores';
import { teamFinder } from './team-names';
import { pairedFixtures } from './teams';

/** A schedule as it was read. It may be used only if it has no problems, and then has a match. */
export interface ScheduleList {
  /** In the order of the rows. Beside problems, they are those that could be read, for a preview. */
  readonly fixtures: readonly ListedFixture[];
  /** The number of each fixture's row. */
  readonly rows: readonly number[];
  /** The teams that `unknownTeams: 'add'` took from it. Their ids hold only within this list. */
  readonly added: readonly ScheduledTeam[];
  readonly problems: readonly ListRemark<ScheduleRemedy>[];
  readonly warnings: readonly ListRemark<ScheduleRemedy>[];
  /** Left out of a schedule that is written as lines. */
  readonly table?: ScheduleTable;
  /** Set for a file that was taken as Windows-1252. Tell the person how to choose another. */
  readonly encodingAssumed?: true;
}

export const SCHEDULE_TOO_LARGE = `A schedule can be at most ${LIMITS.teamFileBytes / 1024 ** 2} MB.`;

/** Reads typed or pasted text. */
export function parseSchedule(
  text: string,
  context: ScheduleContext,
  options: ScheduleOptions = {},
): ScheduleList {
  if (text.length > LIMITS.teamFileBytes) return refusedSchedule(SCHEDULE_TOO_LARGE);
  const reading = readingOf(context, options);
  return scheduleFrom(layoutOfText(text, reading), reading);
}

/** Reads a CSV, TSV, text or .xlsx file, going by its contents and not by its name. */
export async function parseScheduleFile(
  bytes: Uint8Array,
  context: ScheduleContext,
  options: ScheduleOptions = {},
): Promise<ScheduleList> {
  if (bytes.length > LIMITS.teamFileBytes) return refusedSchedule(SCHEDULE_TOO_LARGE);
  if (isZip(bytes)) return parseWorkbookSchedule(bytes, readingOf(context, options));
  const decoded = textOfFile(bytes, options.encoding);
  if (!decoded.ok) return refusedSchedule(decoded.reason);
  const { text, encodingAssumed } = decoded.value;
  return { ...parseSchedule(text, context, options), ...(encodingAssumed && { encodingAssumed }) };
}

export function refusedSchedule(text: string): ScheduleList {
  return { fixtures: [], rows: [], added: [], problems: [{ row: null, text }], warnings: [] };
}

function readingOf(context: ScheduleContext, options: ScheduleOptions): ScheduleReading {
  const findTeam = teamFinder(context.teams, options.aliases);
  return { ...context, options, findTeam, found: { problems: [], warnings: [] } };
}

async function parseWorkbookSchedule(
  bytes: Uint8Array,
  reading: ScheduleReading,
): Promise<ScheduleList> {
  const { parseSheet } = await import('../table/workbook');
  const sheet = await parseSheet(bytes, (rows) => holdsMatches(rows, reading), isTooLong);
  if (!sheet.ok) return refusedSchedule(sheet.reason);
  reading.found.warnings.push(...sheet.value.warnings);
  return scheduleFrom(layoutOfRows(sheet.value.rows, reading), reading);
}

/** Tells the sheet of matches from the sheet of teams, or the league table, that may come before it. */
function holdsMatches(rows: readonly ListRow[], { findTeam }: ScheduleReading): boolean {
  const isSide = (cell: string): boolean =>
    meaningsOf(cell).has('home') || meaningsOf(cell).has('visitor');
  return rows.slice(0, HEADER_ROWS).some(({ cells }) => {
    const headed =
      cells.filter((cell) => cell.length > 1 && isSide(cell)).length > 1 &&
      !cells.some((cell) => /^(team|name|club)$/i.test(cell));
    return (
      headed ||
      new Set(cells.flatMap((cell) => findTeam(cell) ?? [])).size > 1 ||
      cells.some((cell) => /\S (vs?\.?|@) \S/i.test(cell))
    );
  });
}

function scheduleFrom(layout: ScheduleLayout | null, reading: ScheduleReading): ScheduleList {
  const { found } = reading;
  const table = layout?.table && { table: layout.table };
  const written = layout ? writtenFixtures(layout, reading) : [];
  if (written.length > LIMITS.fixtures) {
    const problem = {
      row: null,
      text: TOO_MANY_MATCHES,
      ...(table && { remedy: { kind: 'rows' } as const }),
    };
    return { ...refusedSchedule(TOO_MANY_MATCHES), problems: [problem], ...table };
  }
  const { fixtures: paired, added } = pairedFixtures(written, reading);
  // Every row has a say in these, even one that is left out.
  const dates = datesOf(written, reading);
  const rounds = roundsIn(written, layout?.headings[layout.columns.round ?? -1] ?? '', reading);
  const scoreOf = scoreReader(paired, reading);
  const fixtures = paired.map((fixture): ListedFixture => {
    const { home, visitor } = fixture.paired;
    const date = dates.get(fixture.row);
    return {
      home: home.id,
      visitor: visitor.id,
      ...rounds.get(fixture.row),
      ...(date && { date }),
      ...(fixture.neutral && { neutral: true }),
      ...scoreOf(fixture, { home: home.name, visitor: visitor.name }),
    };
  });
  const rows = paired.map(({ row }) => row);
  if (found.problems.length === 0) {
    if (fixtures.length === 0)
      found.problems.push({
        row: null,
        text: 'This schedule has no matches. Give two columns, Home and Visitors, or lines like “Owls v Foxes”.',
      });
    const text =
      fixtures.length > 0 && scheduleFault(fixtures, [...reading.teams, ...added])?.reason;
    if (text) found.problems.push({ row: null, text });
    noteRepeats(fixtures, rows, reading);
  }
  return { fixtures, rows, added, ...inRowOrder(found), ...table };
}

/** A double-header is real, but so is a match that is listed once for each of its teams. */
function noteRepeats(
  fixtures: readonly ListedFixture[],
  rows: readonly number[],
  { found }: ScheduleReading,
): void {
  const firsts = new Map<string, number>();
  const repeats = fixtures.flatMap(({ home, visitor, date, round }, index) => {
    const key = JSON.stringify([[home, visitor].sort(), date ?? round ?? index]);
    const first = firsts.get(key);
    firsts.set(key, first ?? index);
    return first === undefined
      ? []
      : {
          row: rows[index] ?? 0,
          first: rows[first] ?? 0,
          when: date ? 'on that date' : 'in that round',
        };
  });
  const [repeat, ...more] = repeats;
  if (!repeat) return;
  const others = more.length > 0 ? ` So do those of ${counted(more.length, 'more row')}.` : '';
  found.warnings.push({
    row: repeat.row,
    text: `These teams also meet ${repeat.when} in row ${repeat.first}.${others} Every match is kept.`,
  });
}
