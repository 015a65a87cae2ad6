import { nameKey } from '../library/name';
import { LIMITS } from '../limits';
import type { Sport } from '../sports/sport';
import { formatCount } from '../words';
import { decodeText, hasSignature } from './encoding';
import { findHeader, type Layout } from './layout';
import { parseTeamRow, type ListedTeam, type WrittenTeam } from './listed-team';
import { withoutNumbering } from './name-list';
import { quoted, type Findings, type Remark } from './remark';
import { inSeedOrder, type Seeding } from './seed-order';
import { filledCells, isFilled, type Row } from './table';
import { tableLayout, textLayout } from './text-list';

/** A list as it was read. It may be used only if it has no problems, and then has a team. */
export interface TeamList {
  /** In seed order. Beside problems, they are those that could be read, for a preview. */
  readonly teams: readonly ListedTeam[];
  readonly seeding: Seeding;
  readonly problems: readonly Remark[];
  readonly warnings: readonly Remark[];
}

export const TOO_LARGE = `A team list can be at most ${LIMITS.teamFileBytes / 1024 ** 2} MB.`;

/** Reads pasted text. A handicap column that names no sport is taken to be for `sport`. */
export function parseTeamList(text: string, sport: Sport): TeamList {
  if (text.length > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  const found: Findings = { problems: [], warnings: [] };
  return listFrom(textLayout(text, sport, found), sport, found);
}

/** Reads a CSV, TSV, text or .xlsx file, going by its contents and not by its name. */
export async function parseTeamFile(bytes: Uint8Array, sport: Sport): Promise<TeamList> {
  if (bytes.length > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  if (!hasSignature(bytes, 'PK\x03\x04')) {
    const text = decodeText(bytes);
    return text.ok ? parseTeamList(text.value, sport) : refusedList(text.reason);
  }
  const { parseWorkbook } = await import('./workbook');
  const workbook = await parseWorkbook(bytes);
  if (!workbook.ok) return refusedList(workbook.reason);
  const sheets = workbook.value.filter(({ rows }) => rows.length > 0);
  const sheet =
    sheets.find(({ rows }) =>
      findHeader(rows, sport)?.meanings.some((meaning) => meaning?.column.kind === 'name'),
    ) ?? sheets[0];
  const found: Findings = { problems: [], warnings: [] };
  if (sheet && sheets.length > 1) {
    found.warnings.push({ row: null, text: `Only the sheet ${quoted(sheet.name)} is read.` });
  }
  return listFrom(tableLayout(sheet?.rows ?? [], sport, found), sport, found);
}

export function refusedList(text: string): TeamList {
  return { teams: [], seeding: 'overall', problems: [{ row: null, text }], warnings: [] };
}

function listFrom(layout: Layout | null, sport: Sport, found: Findings): TeamList {
  if (!layout) return { teams: [], seeding: 'overall', ...found };
  const rows = withoutTotals(withoutNumbering(layout), found);
  noteUnheaded(layout, found);
  if (rows.length + found.problems.length > LIMITS.knockoutTeams) {
    return refusedList(`A list can have at most ${formatCount(LIMITS.knockoutTeams)} teams.`);
  }
  if (rows.length + found.problems.length === 0) return refusedList('This list has no teams.');
  const named = new Map<string, WrittenTeam>();
  for (const row of rows) {
    const team = parseTeamRow(row, layout.columns, sport, found);
    if (!team) continue;
    const twin = named.get(nameKey(team.name));
    if (!twin) named.set(nameKey(team.name), team);
    else {
      const text = `Duplicate name: “${team.name}” is also in row ${twin.row}.`;
      found.problems.push({ row: team.row, text });
    }
  }
  const { teams, seeding } = inSeedOrder([...named.values()], found);
  const byRow = (a: Remark, b: Remark): number => (a.row ?? 0) - (b.row ?? 0);
  return {
    teams: teams.map((team, index) => ({ ...team, place: index + 1 })),
    seeding,
    problems: found.problems.sort(byRow),
    warnings: found.warnings.sort(byRow),
  };
}

function noteUnheaded({ rows, headings }: Layout, found: Findings): void {
  if (!headings) return;
  for (const { number, cells } of rows) {
    const cell = cells.find((text, index) => isFilled(text) && !isFilled(headings[index] ?? ''));
    if (cell === undefined) continue;
    found.warnings.push({
      row: number,
      text: `Cells under no heading, such as ${quoted(cell)}, are ignored.`,
    });
    return;
  }
}

/** Leaves out a last row that says "Total" and otherwise holds only sums. */
function withoutTotals({ rows, columns }: Layout, found: Findings): readonly Row[] {
  const last = rows.at(-1);
  if (!last || rows.length < 3) return rows;
  const [label, ...sums] = filledCells(last).sort().reverse();
  const seed = Number(last.cells[columns.findIndex((column) => column?.kind === 'seed')]);
  const summed = sums.length > 0 && sums.every((cell) => /^[\d\s.,]+$/.test(cell));
  const total = /^\s*(grand )?(totals?|sum):?\s*$/i.test(label ?? '');
  if (!total || !summed || seed <= rows.length) return rows;
  found.warnings.push({ row: last.number, text: 'This row of totals is not taken as a team.' });
  return rows.slice(0, -1);
}
