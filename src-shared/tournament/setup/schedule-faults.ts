import { isDate } from '../../base/dates';
import { LIMITS } from '../../base/limits';
import { parseName, tidyName } from '../../base/name';
import { counted, formatCount, listed as inList } from '../../base/words';
import type { Badge } from '../../teams/team';
import { namesRound, roundsOfListed, type ListedFixture } from './schedule';

type KnownTeam = Pick<Badge, 'id' | 'name'>;

/** What is wrong with a schedule, and the place from 0 of the row at fault, if it is one row. */
export interface ScheduleFault {
  readonly reason: string;
  readonly row?: number;
}

/** The first thing that stops these rows from being a league's whole schedule. */
export function scheduleFault(
  listed: readonly ListedFixture[],
  teams: readonly KnownTeam[],
): ScheduleFault | null {
  if (listed.length === 0) return { reason: 'The schedule has no fixtures.' };
  const fault = listedFault(listed, teams);
  if (fault) return fault;
  const row = listed.some(namesRound) ? listed.findIndex((each) => !namesRound(each)) : -1;
  if (row >= 0) {
    return { row, reason: `${rowName(row)} has no round; give one to every fixture or to none.` };
  }
  const rounds = roundsOfListed(listed).titles.length;
  if (rounds <= LIMITS.rounds) return null;
  return {
    reason: `That makes ${counted(rounds, 'round')}; the most is ${formatCount(LIMITS.rounds)}.`,
  };
}

/** The first row that is wrong in itself, or the limit that they pass with `others` there already. */
export function listedFault(
  listed: readonly ListedFixture[],
  teams: readonly KnownTeam[],
  others = 0,
): ScheduleFault | null {
  const total = listed.length + others;
  if (total > LIMITS.fixtures) {
    const most = formatCount(LIMITS.fixtures);
    return { reason: `That makes ${counted(total, 'fixture')}; the most is ${most}.` };
  }
  const names = new Map(teams.map(({ id, name }) => [id, name]));
  for (const [row, fixture] of listed.entries()) {
    const fault = rowFault(fixture, names);
    if (fault) return { row, reason: `${rowName(row)}: ${fault}` };
  }
  return null;
}

export function rowName(row: number): string {
  return `Row ${formatCount(row + 1)} of the schedule`;
}

/** A whole sentence, or null. `names` goes by team id. */
export function rowFault(
  { home, visitor, round, roundName = '', date }: ListedFixture,
  names: ReadonlyMap<string, string>,
): string | null {
  if (!names.has(home)) return 'Home is not one of the teams.';
  if (!names.has(visitor)) return 'The Visitors are not one of the teams.';
  if (home === visitor) return `“${names.get(home)}” cannot play itself.`;
  if (round !== undefined && !(Number.isInteger(round) && round >= 0 && round <= LIMITS.rounds)) {
    return `A round is a whole number up to ${formatCount(LIMITS.rounds)}, not ${round}.`;
  }
  const name = tidyName(roundName) === '' ? null : parseName(roundName, 'round');
  if (name && !name.ok) return name.reason;
  return date === undefined ? null : dateFault(date);
}

export function dateFault(date: string): string | null {
  const shown = date.slice(0, 20);
  return isDate(date) ? null : `“${shown}” is not a date such as 2031-11-04.`;
}

/** Names the teams that a schedule leaves out, if it leaves out any. */
export function idleTeamsWarning(
  listed: readonly ListedFixture[],
  teams: readonly KnownTeam[],
): string | null {
  const playing = new Set(listed.flatMap(({ home, visitor }) => [home, visitor]));
  const idle = teams.filter(({ id }) => !playing.has(id)).map(({ name }) => `“${name}”`);
  if (idle.length === 0) return null;
  const shown = idle.length > 4 ? [...idle.slice(0, 3), `${idle.length - 3} more`] : idle;
  return `The schedule has no fixture for ${inList(shown)}.`;
}
