import { allStyles } from '../../src-shared/files/cells';
import { teamFromList, updatedFromList, type ListedTeam } from '../../src-shared/files/listed-team';
import { nameKey } from '../../src-shared/library/name';
import type { Team } from '../../src-shared/library/team';
import { SPORTS } from '../../src-shared/sports/list';
import { settingsKey } from '../../src-shared/sports/settings';

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export function byName(teams: readonly Team[]): Team[] {
  return teams.toSorted((a, b) => collator.compare(a.name, b.name));
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The teams whose name or short name holds every word sought, whatever its case and accents. */
export function matching(teams: readonly Team[], sought: string): readonly Team[] {
  const words = folded(sought).match(/\S+/g);
  if (!words) return teams;
  return teams.filter((team) => {
    const text = folded(`${team.name} ${team.short}`);
    return words.every((word) => text.includes(word));
  });
}

export function namesTaken(teams: readonly Team[], except?: string): Set<string> {
  return new Set(teams.filter(({ id }) => id !== except).map(({ name }) => nameKey(name)));
}

/** A team's own handicaps and style in a line. Empty if it has none. */
export function describeOwn({ handicaps, style }: Pick<Team, 'handicaps' | 'style'>): string {
  const own = SPORTS.flatMap(({ id, shortName, handicap }) =>
    handicaps[id]
      ? `${shortName}: ${handicap.describe({ ...handicap.defaults, ...handicaps[id] })}`
      : [],
  );
  const label = allStyles().find(({ id }) => id === style)?.label;
  return [...own, ...(label ? [`Style: ${label}`] : [])].join(' · ');
}

/** What a list would do to the stored teams. */
export interface Merger {
  readonly fresh: readonly Team[];
  /** Stored teams that the list describes differently, as they would be after an update. */
  readonly differing: readonly Team[];
  /** How many are stored already, just as the list has them. */
  readonly same: number;
}

export function mergerOf(
  stored: readonly Team[],
  listed: readonly ListedTeam[],
  newId: () => string,
): Merger {
  const known = new Map(stored.map((team) => [nameKey(team.name), team]));
  const fresh: Team[] = [];
  const differing: Team[] = [];
  for (const entry of listed) {
    const team = known.get(nameKey(entry.name));
    const updated = team && updatedFromList(team, entry);
    if (!updated) fresh.push(teamFromList(entry, newId()));
    else if (detailsKey(updated) !== detailsKey(team)) differing.push(updated);
  }
  return { fresh, differing, same: listed.length - fresh.length - differing.length };
}

function detailsKey({ short, colour, style, handicaps }: Team): string {
  const own = SPORTS.map(({ id }) => settingsKey(handicaps[id] ?? {}));
  return JSON.stringify([short, colour, style, own]);
}
