import { searchByWords } from '../../../src-shared/base/search';
import type { Season } from '../../../src-shared/season/season';
import {
  seasonSummaryOf,
  summariesById,
  type SeasonSummary,
} from '../../../src-shared/season/summary';
import type { Badge } from '../../../src-shared/teams/team';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import {
  describeProgress,
  describeSeason,
  describeSeasonProgress,
  describeSummary,
} from '../../parts/tournament-words/summary-words';
import type { Route } from '../../state/router.svelte';
import type { Option } from '../../ui/option';

/** A tournament or a season on the first screen. */
export interface ListEntry {
  readonly id: string;
  readonly name: string;
  readonly champion: Badge | null;
  readonly finished: boolean;
  readonly summary: TournamentSummary | SeasonSummary;
  /** The name of the season that a tournament is part of. Only a search then lists it. */
  readonly within?: string;
}

export type ListFilter = 'all' | 'open' | 'finished' | 'seasons';

export const FILTERS: readonly Option<ListFilter>[] = [
  { value: 'all', label: 'All' },
  { value: 'open', label: 'In play' },
  { value: 'finished', label: 'Finished' },
  { value: 'seasons', label: 'Seasons' },
];

/** The latest first. */
export function entriesOf(
  tournaments: readonly TournamentSummary[],
  seasons: readonly Season[],
): ListEntry[] {
  const byId = summariesById(tournaments);
  const within = new Map<string, string>();
  const wholes = seasons.map((season): ListEntry => {
    const summary = seasonSummaryOf(season, byId);
    for (const { id } of summary.tournaments) within.set(id, season.name);
    const champion = summary.title?.team ?? null;
    return { id: season.id, name: season.name, champion, finished: !summary.current, summary };
  });
  const singles = tournaments.map((summary): ListEntry => {
    const { id, name, champion, finished } = summary;
    return { id, name, champion, finished, summary, within: within.get(id) };
  });
  return [...wholes, ...singles].sort((a, b) => b.summary.updatedAt - a.summary.updatedAt);
}

/** Those whose name, sport, format, season or champion hold every word of the search. */
export function findEntries(
  entries: readonly ListEntry[],
  search: string,
  filter: ListFilter,
): readonly ListEntry[] {
  const wanted = entries.filter(({ finished, summary, within }) => {
    if (within !== undefined && search.trim() === '') return false;
    return { all: true, open: !finished, finished, seasons: 'season' in summary }[filter];
  });
  const found = searchByWords(wanted, search, (entry) => [
    entry.name,
    detailOf(entry),
    entry.champion?.name ?? '',
  ]);
  // A season's many tournaments must not push the season itself out of sight.
  return found.toSorted((a, b) => Number(a.within !== undefined) - Number(b.within !== undefined));
}

export function detailOf({ summary, within }: ListEntry): string {
  if ('season' in summary) return describeSeason(summary);
  return describeSummary(summary) + (within === undefined ? '' : ` · in ${within}`);
}

/** `begun` counts a tournament's half-played matches. */
export function progressIn({ summary, finished }: ListEntry, begun = 0): string {
  if ('season' in summary) return describeSeasonProgress(summary);
  return finished ? 'Finished' : describeProgress(summary, begun);
}

export function routeOf({ id, summary }: ListEntry): Route {
  return { screen: 'season' in summary ? 'season' : 'tournament', id };
}
