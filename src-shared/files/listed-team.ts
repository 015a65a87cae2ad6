import { parseName, tidyName } from '../library/name';
import { colourAt, newTeam, type Team } from '../library/team';
import type { Result } from '../result';
import type { Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import {
  isAbsent,
  isSheetError,
  parseHandicapCell,
  parseSeed,
  parseShortName,
  parseStyle,
} from './cells';
import { parseColour } from './colour';
import type { Column } from './columns';
import { parseCell } from './csv';
import type { Findings } from './remark';
import type { Row } from './table';

/** A team as its row gives it. Null is what the row leaves out. */
export interface WrittenTeam {
  readonly row: number;
  readonly name: string;
  /** As written: it may count within the region, and there may be gaps. */
  readonly seed: number | null;
  readonly region: string | null;
  readonly colour: string | null;
  readonly short: string | null;
  readonly style: string | null;
  /** By sport id, with only the settings that the list gives. */
  readonly handicaps: Readonly<Record<string, Settings>>;
}

export interface ListedTeam extends WrittenTeam {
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
  return {
    ...team,
    short: listed.short ?? team.short,
    colour: listed.colour ?? team.colour,
    style: listed.style ?? team.style,
    handicaps,
  };
}

/** Reads one row, and reports every fault in it. Null if it has no usable name. */
export function parseTeamRow(
  { number: row, cells }: Row,
  columns: readonly (Column | null)[],
  sport: Sport,
  found: Findings,
): WrittenTeam | null {
  const textOf = (kind: Column['kind']): string =>
    parseCell(cells[columns.findIndex((column) => column?.kind === kind)] ?? '');
  const taken = <T>(result: Result<T>, fallback?: string): T | null => {
    if (result.ok) return result.value;
    if (fallback) found.warnings.push({ row, text: `${result.reason} ${fallback}` });
    else found.problems.push({ row, text: result.reason });
    return null;
  };
  const optional = <T>(
    kind: Column['kind'],
    parse: (text: string) => Result<T>,
    fallback?: string,
  ): T | null => {
    const text = textOf(kind);
    // "NA" is a fair short name, and a fair region.
    const absent = kind === 'short' || kind === 'region' ? tidyName(text) === '' : isAbsent(text);
    return absent ? null : taken(parse(text), fallback);
  };

  const person = `${textOf('given')} ${textOf('family')}`;
  const name = taken(parseName(tidyName(person) === '' ? textOf('name') : person, 'team'));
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
    colour: optional('colour', parseColour, 'The team gets one of its own.'),
    short: optional('short', parseShortName, 'One is made from the name.'),
    style: optional('style', parseStyle, sport.choices ? undefined : 'It is ignored.'),
  };
  return name === null ? null : { row, name, ...details, handicaps };
}
