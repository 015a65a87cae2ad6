import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { counted, formatCount } from '../../../src-shared/words';
import { sportName } from './sport-names.svelte';

export function byLatest(summaries: readonly TournamentSummary[]): TournamentSummary[] {
  return summaries.toSorted((a, b) => b.updatedAt - a.updatedAt);
}

export function describeSummary({ sport, format, teams }: TournamentSummary): string {
  return [sportName(sport), format, counted(teams, 'team')].filter(Boolean).join(' · ');
}

export function describeProgress({ played, total }: TournamentSummary): string {
  return played === 0 ? 'Not started' : `${formatCount(played)} of ${formatCount(total)} played`;
}

/** Those whose name, sport, format or champion hold every word of the search. */
export function matching(
  summaries: readonly TournamentSummary[],
  search: string,
): readonly TournamentSummary[] {
  const words = search.toLowerCase().split(/\s/).filter(Boolean);
  if (words.length === 0) return summaries;
  return summaries.filter((summary) => {
    const text = [summary.name, describeSummary(summary), summary.champion?.name]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
