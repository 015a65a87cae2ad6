import type { Match } from '../../src-shared/match/match';
import { inProse, winnerFirst } from '../../src-shared/words';

/** "Victory for Bears, 94–88". A name may be a person's or a team's, so no verb agrees with it. */
export function verdictOf({ outcome, teams }: Match): string {
  if (!outcome) return '';
  return `Victory for ${inProse(teams[outcome.winner].name)}, ${winnerFirst(outcome)}`;
}
