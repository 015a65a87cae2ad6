import type { Match } from '../../src-shared/match/match';
import { inProse, winnerFirst } from '../../src-shared/words';

/** "Victory for Bears, 94–88". A name may be a person's or a team's, so no verb agrees with it. */
export function verdictOf({ outcome, teams }: Match): string {
  if (!outcome) return '';
  // Brackets set a match tie-break apart from sets, and are needless when it stands alone.
  const score = winnerFirst(outcome).replace(/^\[([^\]]*)\]$/, '$1');
  return `Victory for ${inProse(teams[outcome.winner].name)}, ${score}`;
}
