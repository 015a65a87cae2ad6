import { counted, formatCount } from '../base/words';
import { describeFormat } from '../tournament/setup/format';
import type { Tournament } from '../tournament/tournament';
import { progressOf } from '../tournament/view/progress';

/** "College basketball · Knockout · 68 teams · 60 of 67 played" */
export function factsOf(tournament: Tournament): string {
  const { teams, finished } = progressOf(tournament);
  const facts = [tournament.sport.name, describeFormat(tournament.format), counted(teams, 'team')];
  return [...facts, ...(finished ? [] : [standingOf(tournament)])].join(' · ');
}

/** How far a tournament with no champion has come. */
export function standingOf(tournament: Tournament): string {
  const { played, total, finished } = progressOf(tournament);
  if (finished) return 'Finished';
  return played > 0 ? `${formatCount(played)} of ${formatCount(total)} played` : 'Not started';
}
