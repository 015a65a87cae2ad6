import { inProse, winnerFirst } from '../../../../src-shared/base/words';
import type { Match } from '../../../../src-shared/match/match';

/** "Victory for Bears, 94–88". It has no verb, because a name may be singular or plural. */
export function verdictOf({ outcome, teams }: Match): string {
  if (!outcome) return '';
  // Brackets set a match tie-break apart from sets, and are needless when it stands alone.
  const score = winnerFirst(outcome).replace(/^\[([^\]]*)\]$/, '$1');
  const verdict = outcome.winner ? `Victory for ${inProse(teams[outcome.winner].name)}` : 'A draw';
  return score ? `${verdict}, ${score}` : verdict;
}
