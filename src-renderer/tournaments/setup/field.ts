import { updatedFromList, type ListedTeam } from '../../../src-shared/files/listed-team';
import type { TeamList } from '../../../src-shared/files/team-list';
import { nameKey, parseName } from '../../../src-shared/library/name';
import { badgeOf, colourAt, newTeam, type Team } from '../../../src-shared/library/team';
import { LIMITS } from '../../../src-shared/limits';
import { at, ok, refuse, type Result } from '../../../src-shared/result';
import type { Applicant } from '../../../src-shared/tournament/entrant';
import { formatCount } from '../../../src-shared/words';

/** A team in the form's list. Its seed is its place there. */
export interface Entry extends Team {
  /** An index among the regions' names, if it was put in one and not dealt there. */
  readonly region?: number;
  /** Whether it shares the seed of the team above it in its region, and so plays in against it. */
  readonly playIn?: boolean;
  /** Typed or listed here: it joins the stored teams unless one has its name. */
  readonly fresh?: boolean;
  /** What a list said of it, which in this tournament counts for more than a stored team's details. */
  readonly listed?: ListedTeam;
  /** Those it has in the tournament being edited, for sports in which the stored team has none. */
  readonly kept?: Team['handicaps'];
}

export interface Field {
  readonly entries: readonly Entry[];
  readonly regions: readonly string[];
}

export function teamOf(entry: Team): Team {
  return { ...badgeOf(entry), handicaps: entry.handicaps, style: entry.style };
}

function keyed<T extends Team>(teams: readonly T[]): Map<string, T> {
  return new Map(teams.map((team) => [nameKey(team.name), team]));
}

/** Makes an entry the stored team with its id, or else its name, as that team is now. */
export function resolverOf(stored: readonly Team[]): (entry: Entry) => Entry {
  const [byId, byKey] = [new Map(stored.map((team) => [team.id, team])), keyed(stored)];
  return (entry) => {
    const known = byId.get(entry.id) ?? byKey.get(nameKey(entry.name));
    if (!known) return entry;
    const team = entry.listed ? updatedFromList(known, entry.listed) : known;
    return { ...entry, ...team, handicaps: { ...entry.kept, ...team.handicaps }, fresh: false };
  };
}

export function withTyped(field: Field, text: string, id: string): Result<Field> {
  const name = parseName(text, 'team', keyed(field.entries));
  if (!name.ok) return name;
  const team = newTeam(id, name.value, { colour: freeColour(field.entries) });
  return withAdded(field, [{ ...team, fresh: true }]);
}

export function withList(field: Field, list: TeamList, newId: () => string): Result<Field> {
  const teams = list.teams.map((listed, place): Applicant & Pick<Entry, 'listed' | 'fresh'> => {
    const team = newTeam(newId(), listed.name, { colour: colourAt(field.entries.length + place) });
    const { seed, region } = listed;
    return { ...updatedFromList(team, listed), seed, region, listed, fresh: true };
  });
  const { entries, regions } = fieldFrom(teams, field.regions);
  return withAdded({ ...field, regions }, entries);
}

/** A team that is in the field already keeps its place. */
export function withAdded(field: Field, added: readonly Entry[]): Result<Field> {
  const entries = [...keyed([...field.entries, ...added]).values()];
  if (entries.length <= LIMITS.knockoutTeams) return ok({ ...field, entries });
  const [count, most] = [entries.length, LIMITS.knockoutTeams].map(formatCount);
  return refuse(`That would make ${count} teams; a tournament holds at most ${most}.`);
}

/** From teams in seed order. Regions that they name are added to `known`. */
export function fieldFrom(teams: readonly Applicant[], known: readonly string[]): Field {
  const regions = [...known];
  const lastSeeds = new Map<number | undefined, number | null | undefined>();
  const entries = teams.map(({ seed, region: name, ...team }): Entry => {
    if (name && !regions.includes(name)) regions.push(name);
    const region = name ? regions.indexOf(name) : undefined;
    const playIn = typeof seed === 'number' && lastSeeds.get(region) === seed;
    lastSeeds.set(region, seed);
    return { ...team, region, playIn, kept: team.handicaps };
  });
  return { entries, regions };
}

/** Once any team has been put in a region, each team without one joins the smallest. */
export function applicantsIn({ entries, regions }: Field): Applicant[] {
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

function freeColour(teams: readonly Team[]): string {
  const used = new Set(teams.map(({ colour }) => colour));
  const colours = Array.from({ length: used.size + 1 }, (_, place) => colourAt(place));
  return colours.find((colour) => !used.has(colour)) ?? colourAt(teams.length);
}

export function moved<T>(items: readonly T[], from: number, to: number): readonly T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, at(items, from));
}

/** The teams in a new order. Each keeps its region, and the play-ins stay on their seed lines. */
export function reseated(before: readonly Entry[], after: readonly Entry[]): Entry[] {
  const playIns = new Map<number | undefined, (boolean | undefined)[]>();
  for (const { region, playIn } of before.toReversed()) {
    if (!playIns.get(region)?.push(playIn)) playIns.set(region, [playIn]);
  }
  return after.map((entry) => ({ ...entry, playIn: playIns.get(entry.region)?.pop() }));
}

const STEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
  ['PageUp', -10],
  ['PageDown', 10],
  ['Home', -Infinity],
  ['End', Infinity],
]);

/** Where a key sends the item at `index`, which may be past either end. Null for any other key. */
export function placeAfterKey(key: string, index: number): number | null {
  const step = STEPS.get(key);
  return step === undefined ? null : index + step;
}
