import { counted, formatChance } from '../../../src-shared/base/words';
import type { TitleOdds } from '../../../src-shared/odds/title';

/** One of the chances in `odds`, with no more digits than it is good for. */
export function formatTitleChance({ exact }: TitleOdds, chance: number): string {
  return formatChance(chance, exact ? 1 : 0);
}

/** "exact", or "simulated 40,000 times: good to ±0.5 points, 19 times in 20". */
export function describeAccuracy({ exact, trials, margin, refining }: TitleOdds): string {
  if (exact) return 'exact';
  const points = (100 * margin).toFixed(1);
  return `simulated ${counted(trials, 'time')}${refining ? ' so far' : ''}: good to ±${points} points, 19 times in 20`;
}
