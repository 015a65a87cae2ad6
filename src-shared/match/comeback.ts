import { sum } from '../base/arrays';
import { other } from '../base/side';
import type { Score } from '../sports/core/sport';

/**
 * The most that the winner trailed by at the end of a period. The loser's head start is not
 * counted, since no dice made that lead; the winner's is, since it kept the winner from trailing.
 */
export function comebackIn({ winner, periods, tally }: Score, lowWins: boolean): number {
  if (!winner) return 0;
  // The side whose higher score would put the winner behind, and the other.
  const [more, less] = lowWins ? [winner, other(winner)] : [other(winner), winner];
  const deficits = periods.map((period) => period[more] - period[less]);
  const atStart = tally[more] - tally[less] - sum(deficits);
  let deficit = Math.min(atStart, 0);
  return Math.max(0, ...deficits.map((inPeriod) => (deficit += inPeriod)));
}
