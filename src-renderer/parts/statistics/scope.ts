import { groupBy } from '../../../src-shared/base/arrays';
import { counted } from '../../../src-shared/base/words';
import { tournamentIdsOf, type Season } from '../../../src-shared/season/season';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { formatDay } from '../../ui/dates';

/** One season, one tournament or, with neither, everything. */
export interface RecordScope {
  readonly season?: string;
  readonly tournament?: string;
}

export interface ScopeOption {
  readonly key: string;
  readonly scope: RecordScope;
  readonly name: string;
  /** "Season of 4 tournaments", or enough of a tournament to tell it from others of its name. */
  readonly about: string;
  /** The ids of its tournaments, in order of play. */
  readonly tournaments: readonly string[];
}

/** The seasons and then the tournaments, each with the latest first. */
export function scopeOptions(
  seasons: readonly Season[],
  tournaments: readonly TournamentSummary[],
): ScopeOption[] {
  const latestFirst = tournaments.toSorted((a, b) => b.updatedAt - a.updatedAt);
  const seasonOf = new Map(
    seasons.flatMap((season) => tournamentIdsOf(season).map((id) => [id, season] as const)),
  );
  const bySeason = groupBy(latestFirst, ({ id }) => seasonOf.get(id));
  return [
    ...[...bySeason].flatMap(([season, made]) => {
      if (!season) return [];
      return {
        key: `season ${season.id}`,
        scope: { season: season.id },
        name: season.name,
        about: `Season of ${counted(made.length, 'tournament')}`,
        tournaments: tournamentIdsOf(season).filter((id) => made.some((each) => each.id === id)),
      };
    }),
    ...latestFirst.map(({ id, name, format, teams, updatedAt }) => ({
      key: `tournament ${id}`,
      scope: { tournament: id },
      name,
      about: [format, counted(teams, 'team'), seasonOf.get(id)?.name, formatDay(updatedAt)]
        .filter(Boolean)
        .join(' · '),
      tournaments: [id],
    })),
  ];
}

/** Undefined for everything, as it is for a season or a tournament that has since been deleted. */
export function findScope(
  options: readonly ScopeOption[],
  { season, tournament }: RecordScope,
): ScopeOption | undefined {
  const key = season === undefined ? `tournament ${tournament}` : `season ${season}`;
  return options.find((option) => option.key === key);
}
