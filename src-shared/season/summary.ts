// The first screen loads this file, so it reads summaries and opens no tournament.
import { sum } from '../base/arrays';
import type { Badge } from '../teams/team';
import type { TournamentSummary } from '../tournament/summary';
import { tournamentIdsOf, type Season, type SeasonHonours, type SeasonTitle } from './season';

export type SummariesById = ReadonlyMap<string, TournamentSummary>;

/** What lists show of a season. */
export interface SeasonSummary {
  readonly season: Season;
  /** Those of its tournaments that have been made, in order of play. */
  readonly tournaments: readonly TournamentSummary[];
  /** Null if several tournaments have teams of their own, since a team may be in more than one. */
  readonly teams: number | null;
  readonly played: number;
  /** In the tournaments that have been made. */
  readonly total: number;
  /** The name of the first competition that is not over. Null when all are. */
  readonly current: string | null;
  /** Once it is over, the title that crowns it. */
  readonly title: SeasonTitle | null;
  readonly updatedAt: number;
}

export function summariesById(summaries: readonly TournamentSummary[]): SummariesById {
  return new Map(summaries.map((summary) => [summary.id, summary]));
}

export function seasonSummaryOf(season: Season, summaries: SummariesById): SeasonSummary {
  const made = (ids: readonly string[]): TournamentSummary[] =>
    ids.flatMap((id) => summaries.get(id) ?? []);
  const tournaments = made(tournamentIdsOf(season));
  const opening = season.competitions.flatMap(({ field, members }) => (field ? [] : members));
  const [first, ...others] = made(opening.map(({ id }) => id));
  const current = season.competitions.find(
    ({ members }) =>
      members.length === 0 || !members.every(({ id }) => summaries.get(id)?.finished),
  );
  return {
    season,
    tournaments,
    teams: others.length === 0 ? (first?.teams ?? null) : null,
    played: sum(tournaments.map(({ played }) => played)),
    total: sum(tournaments.map(({ total }) => total)),
    current: current?.name ?? null,
    title: current ? null : crowningTitle(season, titlesOf(season, summaries)),
    updatedAt: Math.max(0, ...tournaments.map(({ updatedAt }) => updatedAt)),
  };
}

/** That of the last competition that had to be qualified for, or else that of the first. */
function crowningTitle(
  { competitions }: Season,
  titles: readonly SeasonTitle[],
): SeasonTitle | null {
  const earned = competitions.findLast(
    ({ field }) =>
      field &&
      !field.perGroup &&
      (field.size > 0 || field.sources.some(({ kind }) => kind !== 'everyone')),
  );
  const name = (earned ?? competitions[0])?.name;
  return titles.find(({ competition }) => competition === name) ?? null;
}

function titlesOf({ competitions }: Season, summaries: SummariesById): SeasonTitle[] {
  return competitions.flatMap(({ name, members }) =>
    members.flatMap(({ id, group }) => {
      const team = summaries.get(id)?.champion;
      return team ? [{ competition: name, group, team }] : [];
    }),
  );
}

/**
 * The titles of this season and those before it, earliest first. A season that is still in the
 * library is read afresh, so that a late correction shows. One that was deleted keeps its line.
 */
export function rollOfHonour(
  season: Season,
  seasons: readonly Season[],
  summaries: SummariesById,
): SeasonHonours[] {
  const honoursOf = (each: Season): SeasonHonours => ({
    id: each.id,
    name: each.name,
    titles: titlesOf(each, summaries),
  });
  const earlier = season.honours.map((kept) => {
    const live = seasons.find(({ id }) => id === kept.id);
    return live ? honoursOf(live) : kept;
  });
  return [...earlier, honoursOf(season)];
}

/** Every team that has won a title, under its latest name, with the most titles first. */
export function mostTitles(honours: readonly SeasonHonours[]): { team: Badge; count: number }[] {
  const counts = new Map<string, { team: Badge; count: number }>();
  for (const { team } of honours.flatMap(({ titles }) => titles)) {
    counts.set(team.id, { team, count: (counts.get(team.id)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}
