import { at } from '../../../src-shared/base/arrays';
import { nameKey } from '../../../src-shared/base/name';
import type { Applicant } from '../../../src-shared/tournament/setup/entrant';
import { namedGroups } from '../../../src-shared/tournament/setup/groups';
import { teamOf, type DraftField } from './field';

/** The form's list of teams as a set-up takes it, with each team's region or group settled. */

/** Once any team has been put in a region, each team without one joins the smallest. */
export function applicantsIn({ entries, regions }: DraftField): Applicant[] {
  const sizes = regions.map((_, index) => entries.filter(({ region }) => region === index).length);
  const placed = sizes.some((size) => size > 0);
  const paired = entries.some(({ playIn }) => playIn);
  const lines = new Map<number, { seed: number; shared: boolean }>();
  return entries.map((entry) => {
    let region = placed ? (entry.region ?? Infinity) : -1;
    if (region >= regions.length) {
      region = sizes.indexOf(Math.min(...sizes));
      sizes[region] = at(sizes, region) + 1;
    }
    const above = lines.get(region) ?? { seed: 0, shared: true };
    const shared = entry.playIn === true && !above.shared;
    const seed = above.seed + (shared ? 0 : 1);
    lines.set(region, { seed, shared });
    return { ...teamOf(entry), region: regions[region] ?? null, seed: paired ? seed : null };
  });
}

/** Once any team has a group, each team without one joins the smallest. */
export function applicantsInGroups({ entries }: DraftField): Applicant[] {
  const groups = namedGroups(entries).map(({ name, members }) => ({ name, size: members.length }));
  return entries.map((entry) => {
    if (groups.length === 0) return teamOf(entry);
    if (entry.group) return { ...teamOf(entry), group: entry.group };
    const smallest = groups.reduce((least, next) => (next.size < least.size ? next : least));
    smallest.size++;
    return { ...teamOf(entry), group: smallest.name };
  });
}

/** The names of the regions in their chosen order, or none. A region with no team is left out. */
export function regionOrderIn({ entries, regions, regionOrder }: DraftField): string[] {
  if (!regionOrder || entries.length < regions.length) return [];
  const taken = new Set(applicantsIn({ entries, regions }).map(({ region }) => region));
  const order = [...new Set([...regionOrder, ...regions.keys()])]
    .flatMap((index) => regions[index] ?? [])
    .filter((name) => taken.has(name) || taken.has(null));
  return order.length > 1 ? order : [];
}

/** The places in a field's `regions` of some of their names. */
export function regionIndexes({ regions }: DraftField, names: readonly string[]): number[] {
  const keys = regions.map(nameKey);
  return names.map((name) => keys.indexOf(nameKey(name)));
}
