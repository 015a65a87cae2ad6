import { parseName, tidyName } from '../../base/name';
import type { Result } from '../../base/result';
import type { Settings } from '../../sports/core/settings';
import type { Rating } from '../../teams/rating';
import { colourAt, newTeam, type Team } from '../../teams/team';
import { parseCell } from '../csv/csv';
import { isAbsent, isSheetError } from '../table/cell-values';
import type { ListRow } from '../table/table';
import { parseHandicapCell, parseShortName, parseStyle } from './cells';
import { parseColour } from './colour';
import type { ListColumn, ListColumns } from './columns';
import type { ListReading } from './options';
import { isUnseeded, parseSeed, type WrittenSeed } from './seed-cell';

/** A team as its row gives it. Null is what the row leaves out. */
export interface WrittenTeam {
  readonly row: number;
  readonly name: string;
  /** As written: it may count within the region, and there may be gaps. */
  readonly seed: WrittenSeed | null;
  readonly region: string | null;
  readonly group: string | null;
  readonly colour: string | null;
  readonly short: string | null;
  readonly style: string | null;
  /** By sport id, with only the settings that the list gives. */
  readonly handicaps: Readonly<Record<string, Settings>>;
  /** By sport id. */
  readonly ratings: Readonly<Record<string, Rating>>;
}

export interface ListedTeam extends Omit<WrittenTeam, 'seed'> {
  /**
   * Within the region if the list's seeds are regional, and otherwise from 1 over the whole list.
   * Only the two teams of a play-in share one. Null if the row gives none.
   */
  readonly seed: number | null;
  /** From 1, in seed order over the whole list. */
  readonly place: number;
}

/** A new team, with a colour and a short name made for it if the list gave none. */
export function teamFromList(listed: ListedTeam, id: string): Team {
  return updatedFromList(newTeam(id, listed.name, { colour: colourAt(listed.place - 1) }), listed);
}

/** A team with whatever the list says of it. What the list leaves out stays as it is. */
export function updatedFromList(team: Team, listed: ListedTeam): Team {
  const handicaps = { ...team.handicaps };
  for (const [sport, given] of Object.entries(listed.handicaps)) {
    handicaps[sport] = { ...handicaps[sport], ...given };
  }
  const ratings = { ...team.ratings, ...listed.ratings };
  return {
    ...team,
    ...(Object.keys(ratings).length > 0 && { ratings }),
    short: listed.short ?? team.short,
    colour: listed.colour ?? team.colour,
    style: listed.style ?? team.style,
    handicaps,
  };
}

function textIn({ cells }: ListRow, columns: ListColumns, kind: ListColumn['kind']): string {
  return parseCell(cells[columns.findIndex((column) => column?.kind === kind)] ?? '');
}

/** A row's name as it is written: a person's first and last, or else its column of names. */
export function nameIn(row: ListRow, columns: ListColumns): string {
  const person = `${textIn(row, columns, 'given')} ${textIn(row, columns, 'family')}`;
  return tidyName(person) === '' ? textIn(row, columns, 'name') : person;
}

/** Reads all of a row but its ratings, and reports every fault. Null if it has no usable name. */
export function parseTeamRow(
  written: ListRow,
  columns: ListColumns,
  { sports, found }: ListReading,
): Omit<WrittenTeam, 'ratings'> | null {
  const { number: row, cells } = written;
  const taken = <T>(result: Result<T>, fallback?: string): T | null => {
    if (result.ok) return result.value;
    if (fallback) found.warnings.push({ row, text: `${result.reason} ${fallback}` });
    else found.problems.push({ row, text: result.reason });
    return null;
  };
  const optional = <T>(
    kind: ListColumn['kind'],
    parse: (text: string) => Result<T>,
    fallback?: string,
  ): T | null => {
    const text = textIn(written, columns, kind);
    // "NA" is a fair short name, and a fair region.
    const absent = kind === 'short' || kind === 'region' ? tidyName(text) === '' : isAbsent(text);
    return absent || (kind === 'seed' && isUnseeded(text)) ? null : taken(parse(text), fallback);
  };

  const name = taken(parseName(nameIn(written, columns), 'team'));
  if (name !== null && isSheetError(name)) {
    found.warnings.push({ row, text: `“${name}” looks like a spreadsheet’s error, not a name.` });
  }
  const handicaps: Record<string, Settings> = {};
  for (const [index, column] of columns.entries()) {
    if (column?.kind !== 'handicap') continue;
    const text = parseCell(cells[index] ?? '');
    if (isAbsent(text) && !(column.field.kind === 'faces' && /^[-–]$/.test(text))) continue;
    const value = taken(parseHandicapCell(column.field, text));
    const { id } = column.sport;
    if (value !== null) handicaps[id] = { ...handicaps[id], [column.field.key]: value };
  }
  const details = {
    seed: optional('seed', parseSeed),
    region: optional('region', (text) => parseName(text, 'region')),
    group: optional('group', (text) => parseName(text, 'group'), 'It is ignored.'),
    colour: optional('colour', parseColour, 'The team gets one of its own.'),
    short: optional('short', parseShortName, 'One is made from the name.'),
    style: optional(
      'style',
      (text) => parseStyle(text, sports.catalogue),
      sports.chosen.choices ? undefined : 'It is ignored.',
    ),
  };
  return name === null ? null : { row, name, ...details, handicaps };
}
