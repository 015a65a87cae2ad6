import { counted, formatCount, inProse } from '../../../src-shared/base/words';
import type { SeasonSummary } from '../../../src-shared/season/summary';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { sportName } from './sport-names.svelte';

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

export function describeSeason({ season, tournaments, teams }: SeasonSummary): string {
  const competitions = counted(season.competitions.length, 'competition');
  const sport = tournaments[0] && sportName(tournaments[0].sport);
  return [sport, `Season of ${competitions}`, teams && counted(teams, 'team')]
    .filter(Boolean)
    .join(' · ');
}

/** "Regular season · 120 played" */
export function describeSeasonProgress({ current, played }: SeasonSummary): string {
  if (played === 0) return 'Not started';
  return `${current === null ? 'Finished' : inProse(current)} · ${formatCount(played)} played`;
}
