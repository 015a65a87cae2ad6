import { nameKey, tidyName } from '../../base/name';
import type { Applicant } from './entrant';
import type { Format } from './format';

type Member = Pick<Applicant, 'group'>;

/** A group that its teams name for themselves, as a list's `group` column does. */
export interface NamedGroup<T extends Member = Applicant> {
  readonly name: string;
  readonly members: readonly T[];
}

export function hasGroups({ kind }: Pick<Format, 'kind'>): boolean {
  return kind === 'league' || kind === 'groups-knockout';
}

/**
 * The groups that teams name, or none unless there are at least two. Lettered or numbered groups
 * come in that order, and any others in the order of their first teams.
 */
export function namedGroups<T extends Member>(teams: readonly T[]): NamedGroup<T>[] {
  const byKey = new Map<string, { name: string; members: T[] }>();
  for (const team of teams) {
    const name = team.group ? fullGroupName(team.group) : '';
    if (name === '') continue;
    const group = byKey.get(nameKey(name)) ?? { name, members: [] };
    byKey.set(nameKey(name), group);
    group.members.push(team);
  }
  if (byKey.size < 2) return [];
  const groups = [...byKey];
  if (groups.every(([key]) => /^group [a-z\d]{1,4}$/.test(key))) {
    // Not by locale: a stored tournament must be laid out alike on every machine.
    groups.sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
  }
  return groups.map(([, group]) => group);
}

export function groupNamesOf(teams: readonly Member[]): string[] {
  return namedGroups(teams).map(({ name }) => name);
}

/** "a" and "A" are "Group A". A name such as "North" stands as it is. */
export function fullGroupName(text: string): string {
  const name = tidyName(text);
  return /^([a-z]|\d{1,4})$/i.test(name) ? `Group ${name.toUpperCase()}` : name;
}

/** The usual name of the group at a place from 0: "Group A" to "Group Z", then "Group AA". */
export function letteredGroup(place: number): string {
  const last = String.fromCharCode(65 + (place % 26));
  return place < 26 ? `Group ${last}` : letteredGroup(Math.floor(place / 26) - 1) + last;
}

/** A format with as many groups as its teams name, if they name any. */
export function withNamedGroups(format: Format, teams: readonly Member[]): Format {
  const groups = hasGroups(format) ? namedGroups(teams).length : 0;
  return groups > 0 ? { ...format, groups } : format;
}
