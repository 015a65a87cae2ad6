import { at } from '../../../src-shared/base/arrays';
import { nameKey, parseName } from '../../../src-shared/base/name';
import { ok, refuse, type Result } from '../../../src-shared/base/result';
import {
  fullGroupName,
  groupNamesOf,
  letteredGroup,
  namedGroups,
} from '../../../src-shared/tournament/setup/groups';
import { entrantOf, type Tournament } from '../../../src-shared/tournament/tournament';
import { applicantsInGroups } from './applicants';
import type { DraftTeam } from './field';

/** Putting the form's teams in groups by hand. Each function returns the new list of teams. */

type Entries = readonly DraftTeam[];

/** Gives every team the group that it is in now, so that moving one does not deal the rest again. */
export function withGroupsFixed(entries: Entries, preview: Tournament | null): Entries {
  const placed = preview
    ? preview.journal.plan.groups.flatMap(({ section, entrants }) =>
        entrants.map((key) => ({ id: entrantOf(preview, key).id, group: section.name })),
      )
    : applicantsInGroups({ entries, regions: [] });
  const byId = new Map(placed.map(({ id, group }) => [id, group]));
  return entries.map((entry) => ({ ...entry, group: byId.get(entry.id) || null }));
}

export function withoutGroups(entries: Entries): Entries {
  return entries.map((entry) => ({ ...entry, group: null }));
}

function regrouped(entries: Entries, moving: Entries, group: string | null): Entries {
  return entries.map((entry) => (moving.includes(entry) ? { ...entry, group } : entry));
}

function membersOf(entries: Entries, name: string): Entries {
  return namedGroups(entries).find((group) => group.name === name)?.members ?? [];
}

/** The other groups that a team can move to. */
export function groupMoves(
  entries: Entries,
  team: DraftTeam,
  names = groupNamesOf(entries),
): { label: string; make(): Entries }[] {
  const own = nameKey(fullGroupName(team.group ?? ''));
  return names
    .filter((name) => nameKey(name) !== own)
    .map((name) => ({ label: `Move to ${name}`, make: () => regrouped(entries, [team], name) }));
}

export function withGroupRenamed(entries: Entries, old: string, text: string): Result<Entries> {
  const others = groupNamesOf(entries).filter((name) => name !== old);
  const name = parseName(fullGroupName(text), 'group', new Set(others.map(nameKey)));
  return name.ok ? ok(regrouped(entries, membersOf(entries, old), name.value)) : name;
}

/** Its teams join the smallest of the others. */
export function withGroupRemoved(entries: Entries, name: string): Entries {
  const rest = regrouped(entries, membersOf(entries, name), null);
  return withGroupsFixed(rest, null);
}

/** The new group starts with two teams, each the last of the largest group. */
export function withGroupAdded(entries: Entries): Result<Entries> {
  const groups = namedGroups(entries).map(({ members }) => [...members]);
  const moving: DraftTeam[] = [];
  while (moving.length < 2) {
    const largest = groups.reduce((most, next) => (next.length >= most.length ? next : most), []);
    if (largest.length <= 2)
      return refuse('A group needs at least 2 teams, so add more teams first.');
    moving.push(at(largest.splice(-1), 0));
  }
  const taken = new Set(groupNamesOf(entries).map(nameKey));
  let place = groups.length;
  while (taken.has(nameKey(letteredGroup(place)))) place++;
  return ok(regrouped(entries, moving, letteredGroup(place)));
}
