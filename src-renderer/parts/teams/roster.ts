import { nameKey } from '../../../src-shared/base/name';
import { searchByWords } from '../../../src-shared/base/search';
import {
  teamFromList,
  updatedFromList,
  type ListedTeam,
} from '../../../src-shared/files/team-list/listed-team';
import { likelyScale, middleRating, ratingValue } from '../../../src-shared/handicap/field-ratings';
import { allStyles } from '../../../src-shared/sports/core/catalogue';
import { settingsKey } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { formatRating } from '../../../src-shared/teams/rating';
import type { Badge, Team } from '../../../src-shared/teams/team';
import { sports } from '../../state/sports';

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export function compareNames(a: Pick<Badge, 'name'>, b: Pick<Badge, 'name'>): number {
  return collator.compare(a.name, b.name);
}

export function byName(teams: readonly Team[]): Team[] {
  return teams.toSorted(compareNames);
}

/** The strongest first, as a tournament of these teams would rate them. The unrated come last. */
export function byRating(teams: readonly Team[], sport: Sport): Team[] {
  const [scale, middle] = [likelyScale(sport, teams), middleRating(sport, teams)];
  const strength = ({ ratings }: Team): number => {
    const rating = ratings?.[sport.id];
    return rating === undefined ? -Number.MAX_VALUE : ratingValue(sport, scale, rating, middle);
  };
  return teams.toSorted((a, b) => strength(b) - strength(a));
}

/** The teams whose name or short name holds every word of the query. */
export function matching<T extends Badge>(teams: readonly T[], query: string): readonly T[] {
  return matchingIn(teams, query, (team) => team);
}

/** `matching`, for items that each belong to a team. */
export function matchingIn<T>(
  items: readonly T[],
  query: string,
  teamOf: (item: T) => Badge,
): readonly T[] {
  return searchByWords(items, query, (item) => [teamOf(item).name, teamOf(item).short]);
}

export function namesTaken(teams: readonly Team[], except?: string): Set<string> {
  return new Set(teams.filter(({ id }) => id !== except).map(({ name }) => nameKey(name)));
}

/** A team's own handicaps and style in a line. Empty if it has none. */
export function describeOwn({ handicaps, style }: Pick<Team, 'handicaps' | 'style'>): string {
  const own = sports.all.flatMap(({ id, shortName, handicap }) =>
    handicaps[id]
      ? `${shortName}: ${handicap.describe({ ...handicap.defaults, ...handicaps[id] })}`
      : [],
  );
  const label = allStyles(sports).find(({ id }) => id === style)?.label;
  return [...own, ...(label ? [`Style: ${label}`] : [])].join(' · ');
}

/** A team's ratings in a line, but for one sport's, which is shown apart. Empty if it has none. */
export function describeRatings({ ratings }: Pick<Team, 'ratings'>, except?: Sport): string {
  return sports.all
    .flatMap(({ id, shortName }) => {
      const rating = id === except?.id ? undefined : ratings?.[id];
      return rating === undefined ? [] : `${shortName} ${formatRating(rating)}`;
    })
    .join(' · ');
}

/** What a list would do to the stored teams. */
export interface ListMerge {
  readonly fresh: readonly Team[];
  /** Stored teams that the list describes differently, as they would be after an update. */
  readonly differing: readonly Team[];
  /** How many are stored already, just as the list has them. */
  readonly same: number;
}

export function listMergeOf(
  stored: readonly Team[],
  listed: readonly ListedTeam[],
  newId: () => string,
): ListMerge {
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

function detailsKey({ short, colour, style, handicaps, ratings }: Team): string {
  const own = sports.all.map(({ id }) => [settingsKey(handicaps[id] ?? {}), ratings?.[id]]);
  return JSON.stringify([short, colour, style, own]);
}
