import { LIMITS } from '../../../src-shared/base/limits';
import { nameKey, parseName } from '../../../src-shared/base/name';
import { ok, refuse, type Result } from '../../../src-shared/base/result';
import { formatCount } from '../../../src-shared/base/words';
import { updatedFromList, type ListedTeam } from '../../../src-shared/files/team-list/listed-team';
import type { TeamList } from '../../../src-shared/files/team-list/team-list';
import type { Rating } from '../../../src-shared/teams/rating';
import { badgeOf, colourAt, newTeam, withRating, type Team } from '../../../src-shared/teams/team';
import type { Applicant } from '../../../src-shared/tournament/setup/entrant';

/** A team in the form's list. Its seed is its place there. */
export interface DraftTeam extends Team {
  /** An index among the regions' names, if the team was put in one by hand or by a team list. */
  readonly region?: number;
  /** Whether it shares the seed of the team above it in its region, and so plays in against it. */
  readonly playIn?: boolean;
  /** Whether it is new to the library. It is stored too, unless a stored team has its name. */
  readonly fresh?: boolean;
  /** The details that a team list gave. In this tournament they override the stored team's. */
  readonly listed?: ListedTeam;
  /** Its handicaps in the tournament being edited, used where the stored team has none. */
  readonly kept?: Team['handicaps'];
  /** By sport, the ratings that this tournament gives it. They override the stored team's. */
  readonly rated?: Readonly<Record<string, Rating | undefined>>;
  /** Whether a rating was typed for it in this form. That is stored with the team too. */
  readonly retyped?: boolean;
  /** Its group in a league, if a team list gave one. */
  readonly group?: string | null;
}

export interface DraftField {
  readonly entries: readonly DraftTeam[];
  readonly regions: readonly string[];
  /** Indexes among `regions`, from the top of the bracket down, if their order was chosen. */
  readonly regionOrder?: readonly number[];
}

export function teamOf(entry: Team): Team {
  const { handicaps, style, ratings } = entry;
  return { ...badgeOf(entry), handicaps, style, ...(ratings && { ratings }) };
}

function withRatingsOf<T extends Team>(team: T, { rated = {} }: DraftTeam): T {
  return Object.entries(rated).reduce((each, [sport, to]) => withRating(each, sport, to), team);
}

export function rerated(entry: DraftTeam, sport: string, rating: Rating | undefined): DraftTeam {
  const rated = { ...entry.rated, [sport]: rating };
  return { ...withRating(entry, sport, rating), rated, retyped: true };
}

/** The teams that are new to the library, and the stored ones whose ratings were typed over. */
export function teamsToStore(entries: readonly DraftTeam[], stored: readonly Team[]): Team[] {
  const byId = new Map(stored.map((team) => [team.id, team]));
  return entries.flatMap((entry) => {
    if (entry.fresh) return teamOf(entry);
    const known = byId.get(entry.id);
    return known && entry.retyped ? withRatingsOf(known, entry) : [];
  });
}

function keyed<T extends Team>(teams: readonly T[]): Map<string, T> {
  return new Map(teams.map((team) => [nameKey(team.name), team]));
}

/** Returns a function that updates an entry from the stored team with the same id, or else name. */
export function resolverOf(stored: readonly Team[]): (entry: DraftTeam) => DraftTeam {
  const [byId, byKey] = [new Map(stored.map((team) => [team.id, team])), keyed(stored)];
  return (entry) => {
    const known = byId.get(entry.id) ?? byKey.get(nameKey(entry.name));
    if (!known) return entry;
    const team = entry.listed ? updatedFromList(known, entry.listed) : known;
    const handicaps = { ...entry.kept, ...team.handicaps };
    const updated = { ...entry, ...team, handicaps, ratings: team.ratings, fresh: false };
    return withRatingsOf(updated, entry);
  };
}

export function withTyped(field: DraftField, text: string, id: string): Result<DraftField> {
  const name = parseName(text, 'team', keyed(field.entries));
  if (!name.ok) return name;
  const team = newTeam(id, name.value, { colour: freeColour(field.entries) });
  return withAdded(field, [{ ...team, fresh: true }]);
}

export function withList(
  field: DraftField,
  list: TeamList,
  newId: () => string,
): Result<DraftField> {
  const teams = list.teams.map((listed, place): Applicant & Pick<DraftTeam, 'listed' | 'fresh'> => {
    const team = newTeam(newId(), listed.name, { colour: colourAt(field.entries.length + place) });
    const { seed, region, group } = listed;
    return { ...updatedFromList(team, listed), seed, region, group, listed, fresh: true };
  });
  const { entries, regions } = fieldFrom(teams, field.regions);
  return withAdded({ ...field, regions }, entries);
}

/** With teams that only have a name so far, as a schedule brings them. */
export function withNew(
  field: DraftField,
  added: readonly Pick<Team, 'id' | 'name'>[],
): DraftField {
  const teams = added.map(({ id, name }, place) => {
    const colour = colourAt(field.entries.length + place);
    return { ...newTeam(id, name, { colour }), fresh: true };
  });
  return { ...field, entries: [...field.entries, ...teams] };
}

/** A team that is in the field already keeps its place. */
export function withAdded(field: DraftField, added: readonly DraftTeam[]): Result<DraftField> {
  const entries = [...keyed([...field.entries, ...added]).values()];
  if (entries.length <= LIMITS.knockoutTeams) return ok({ ...field, entries });
  const [count, most] = [entries.length, LIMITS.knockoutTeams].map(formatCount);
  return refuse(`That would make ${count} teams; a tournament holds at most ${most}.`);
}

/** From teams in seed order. Regions that they name are added to `known`. */
export function fieldFrom(teams: readonly Applicant[], known: readonly string[]): DraftField {
  const regions = [...known];
  const lastSeeds = new Map<number | undefined, number | null | undefined>();
  const entries = teams.map(({ seed, region: name, ...team }): DraftTeam => {
    if (name && !regions.includes(name)) regions.push(name);
    const region = name ? regions.indexOf(name) : undefined;
    const playIn = typeof seed === 'number' && lastSeeds.get(region) === seed;
    lastSeeds.set(region, seed);
    return { ...team, region, playIn, kept: team.handicaps, rated: team.ratings };
  });
  return { entries, regions };
}

function freeColour(teams: readonly Team[]): string {
  const used = new Set(teams.map(({ colour }) => colour));
  const colours = Array.from({ length: used.size + 1 }, (_, place) => colourAt(place));
  return colours.find((colour) => !used.has(colour)) ?? colourAt(teams.length);
}

/** The teams in a new order. Each keeps its region, and the play-ins stay on their seed lines. */
export function reseated(before: readonly DraftTeam[], after: readonly DraftTeam[]): DraftTeam[] {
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
