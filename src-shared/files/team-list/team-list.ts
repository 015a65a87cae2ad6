import { at } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { nameKey } from '../../base/name';
import { counted } from '../../base/words';
import { namedGroups } from '../../tournament/setup/groups';
import { isZip, textOfFile } from '../table/file-kind';
import { rowsWanted } from '../table/row-filter';
import { filledCells, isFilled, type ListRow, type FramedRows } from '../table/table';
import { inRowOrder, quoted, type ListRemark, type ListRemarks } from '../text/remark';
import { holdsName, type ListColumns, type ListSports } from './columns';
import { findHeader } from './header';
import type { ListLayout } from './layout';
import { parseTeamRow, type ListedTeam, type WrittenTeam } from './listed-team';
import { withoutNumbering } from './name-list';
import type { ListOptions, ListReading } from './options';
import { parseRatings } from './rating-cells';
import { repeatedNames } from './repeated-names';
import { inSeedOrder, type SeedScope } from './seed-order';
import { tableLayout, textLayout, TOO_MANY_TEAMS } from './text-list';

export interface ListTable extends FramedRows {
  readonly columns: ListColumns;
}

/** A list as it was read. It may be used only if it has no problems, and then has a team. */
export interface TeamList {
  /** In seed order. Beside problems, they are those that could be read, for a preview. */
  readonly teams: readonly ListedTeam[];
  readonly seeding: SeedScope;
  readonly problems: readonly ListRemark[];
  readonly warnings: readonly ListRemark[];
  /** Left out of a list of one name a line. */
  readonly table?: ListTable;
  /** Set for a file that was taken as Windows-1252. Tell the person how to choose another. */
  readonly encodingAssumed?: true;
}

export const TOO_LARGE = `A team list can be at most ${LIMITS.teamFileBytes / 1024 ** 2} MB.`;

/** Reads typed or pasted text. */
export function parseTeamList(
  text: string,
  sports: ListSports,
  options: ListOptions = {},
): TeamList {
  if (text.length > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  const reading: ListReading = { sports, options, found: { problems: [], warnings: [] } };
  return listFrom(textLayout(text, reading), reading);
}

/** Reads a CSV, TSV, text or .xlsx file, going by its contents and not by its name. */
export async function parseTeamFile(
  bytes: Uint8Array,
  sports: ListSports,
  options: ListOptions = {},
): Promise<TeamList> {
  if (bytes.length > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  if (isZip(bytes)) return parseWorkbookList(bytes, sports, options);
  const decoded = textOfFile(bytes, options.encoding);
  if (!decoded.ok) return refusedList(decoded.reason);
  const { text, encodingAssumed } = decoded.value;
  return { ...parseTeamList(text, sports, options), ...(encodingAssumed && { encodingAssumed }) };
}

async function parseWorkbookList(
  bytes: Uint8Array,
  sports: ListSports,
  options: ListOptions,
): Promise<TeamList> {
  const { parseSheet } = await import('../table/workbook');
  const sheet = await parseSheet(bytes, (rows) =>
    (findHeader(rows, sports)?.meanings ?? []).some((meaning) => meaning?.column.kind === 'name'),
  );
  if (!sheet.ok) return refusedList(sheet.reason);
  const { rows, warnings } = sheet.value;
  const reading: ListReading = { sports, options, found: { problems: [], warnings } };
  return listFrom(tableLayout(rows, reading), reading);
}

export function refusedList(text: string): TeamList {
  return { teams: [], seeding: 'overall', problems: [{ row: null, text }], warnings: [] };
}

function listFrom(layout: ListLayout | null, reading: ListReading): TeamList {
  const { found } = reading;
  const rows = layout && teamRows(layout, reading);
  const { teams, seeding } = inSeedOrder(rows ? teamsIn(rows, layout.columns, reading) : [], found);
  return {
    teams,
    seeding,
    ...inRowOrder(found),
    ...(layout?.frame && {
      table: { ...layout.frame, columns: layout.columns, rows: layout.rows },
    }),
  };
}

/** The rows that are each to be a team. Null, with a problem, if there is no telling which. */
function teamRows(layout: ListLayout, reading: ListReading): readonly ListRow[] | null {
  const { columns, frame } = layout;
  const { options, found } = reading;
  const refused = (problem: ListRemark): null => {
    found.problems.unshift(problem);
    return null;
  };
  if (!columns.some(holdsName)) return null;
  const { where = [], columns: chosen = [] } = options;
  if (!frame && (where.length > 0 || chosen.some(({ holds }) => holds.kind !== 'name')))
    return refused({ row: null, text: 'This list has only names, and no columns to choose from.' });
  const wanted = rowsWanted(layout.rows, frame?.headings ?? [], where, found);
  if (!wanted) return null;
  const rows = withoutTotals(withoutNumbering({ ...layout, rows: wanted }), found);
  noteUnheaded({ ...layout, rows }, found);
  const repeated = frame && repeatedNames(rows, columns, frame.headings);
  if (repeated) return refused(repeated);
  if (rows.length + found.problems.length > LIMITS.knockoutTeams) {
    found.problems.length = 0;
    const remedy = frame && ({ kind: 'rows', examples: [] } as const);
    return refused({ row: null, text: TOO_MANY_TEAMS, ...(remedy && { remedy }) });
  }
  const empty = rows.length + found.problems.length === 0;
  return empty ? refused({ row: null, text: 'This list has no teams.' }) : rows;
}

function teamsIn(
  rows: readonly ListRow[],
  columns: ListColumns,
  reading: ListReading,
): WrittenTeam[] {
  const ratings = parseRatings(rows, columns, reading);
  const named = new Map<string, WrittenTeam>();
  for (const [index, row] of rows.entries()) {
    const team = parseTeamRow(row, columns, reading);
    if (!team) continue;
    const twin = named.get(nameKey(team.name));
    if (!twin) named.set(nameKey(team.name), { ...team, ratings: at(ratings, index) });
    else {
      const text = `Duplicate name: “${team.name}” is also in row ${twin.row}.`;
      reading.found.problems.push({ row: team.row, text });
    }
  }
  const teams = [...named.values()];
  noteUngrouped(teams, reading.found);
  return teams;
}

/** An independent's conference is often left blank, which must not quietly put it in another's. */
function noteUngrouped(teams: readonly WrittenTeam[], { warnings }: ListRemarks): void {
  const [first, ...more] = teams.filter(({ group }) => group === null);
  if (!first || namedGroups(teams).length === 0) return;
  const others = more.length > 0 ? ` and ${counted(more.length, 'other')} have` : ' has';
  const text = `${quoted(first.name)}${others} no group. In a league every team needs one, such as “Independent”.`;
  warnings.push({ row: first.row, text });
}

function noteUnheaded({ rows, columns, frame }: ListLayout, found: ListRemarks): void {
  if (!frame || frame.headerRow === null) return;
  const isLost = (text: string, index: number): boolean =>
    !columns[index] && !isFilled(frame.headings[index] ?? '') && isFilled(text);
  for (const { number, cells } of rows) {
    const cell = cells.find(isLost);
    if (cell === undefined) continue;
    found.warnings.push({
      row: number,
      text: `Cells under no heading, such as ${quoted(cell)}, are ignored.`,
    });
    return;
  }
}

/** Leaves out a last row that says "Total" or "Average", and otherwise holds only figures. */
function withoutTotals({ rows, columns }: ListLayout, found: ListRemarks): readonly ListRow[] {
  const last = rows.at(-1);
  if (!last || rows.length < 3) return rows;
  const [label, ...sums] = filledCells(last).sort().reverse();
  const seed = Number(last.cells[columns.findIndex((column) => column?.kind === 'seed')]);
  const summed = sums.length > 0 && sums.every((cell) => /^[\d\s.,%+-]+$/.test(cell));
  const total = /^\s*(grand |league )?(totals?|sum|average):?\s*$/i.test(label ?? '');
  if (!total || !summed || (seed >= 1 && seed <= rows.length)) return rows;
  found.warnings.push({ row: last.number, text: 'This row of totals is not taken as a team.' });
  return rows.slice(0, -1);
}
