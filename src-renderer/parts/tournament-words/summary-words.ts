import { searchByWords } from '../../../src-shared/base/search';
import { counted, formatCount } from '../../../src-shared/base/words';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { sportName } from './sport-names.svelte';

export function byLatest(summaries: readonly TournamentSummary[]): TournamentSummary[] {
  return summaries.toSorted((a, b) => b.updatedAt - a.updatedAt);
}

export function describeSummary({ sport, format, teams }: TournamentSummary): string {
  return [sportName(sport), format, counted(teams, 'team')].filter(Boolean).join(' · ');
}

/** "3 of 7 played, 2 in play". `begun` counts half-played matches, which a summary does not know. */
export function describeProgress({ played, total, seated }: TournamentSummary, begun = 0): string {
  const inPlay = seated ?? begun;
  if (played + inPlay === 0) return 'Not started';
  const progress = `${formatCount(played)} of ${formatCount(total)} played`;
  return inPlay > 0 ? `${progress}, ${formatCount(inPlay)} in play` : progress;
}

/** Those whose name, sport, format or champion hold every word of the search. */
export function matching(
  summaries: readonly TournamentSummary[],
  search: string,
): readonly TournamentSummary[] {
  return searchByWords(summaries, search, (summary) => [
    summary.name,
    describeSummary(summary),
    summary.champion?.name ?? '',
  ]);
}
