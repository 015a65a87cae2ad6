import type { Match } from '../../src-shared/match/match';
import { dashed, inProse } from '../../src-shared/words';

/** "Victory for Bears, 94–88". A name may be a person's or a team's, so no verb agrees with it. */
export function verdictOf({ outcome, teams }: Match): string {
  if (!outcome) return '';
  const { winner, scoreline } = outcome;
  const winnerFirst = winner === 'home' ? scoreline : scoreline.replace(/(\d+)-(\d+)/g, '$2-$1');
  return `Victory for ${inProse(teams[winner].name)}, ${dashed(winnerFirst)}`;
}
