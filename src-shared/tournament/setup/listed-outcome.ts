import type { Result } from '../../base/result';
import type { Outcome, Sport } from '../../sports/core/sport';
import { outcomeFrom } from '../../sports/scores-only/result';
import type { ListedFixture } from './schedule';

/** How a listed fixture ended. A `real` score need not be one that the dice could make. */
export function listedOutcome(
  sport: Sport,
  { score = '', real }: Pick<ListedFixture, 'score' | 'real'>,
  terms: Parameters<Sport['parseFinal']>[1],
  names?: Parameters<Sport['parseFinal']>[2],
): Result<Outcome> {
  const byDice = sport.parseFinal(score, terms, names);
  const [, home, visitor] = /^(\d{1,4})-(\d{1,4})$/.exec(score.trim()) ?? [];
  if (byDice.ok || !real || sport.choices || !home || !visitor) return byDice;
  const totals = { home: Number(home), visitor: Number(visitor) };
  const canDraw = sport.canDraw(terms.rules) && !terms.mustSettle;
  if (totals.home === totals.visitor && !canDraw) return byDice;
  return outcomeFrom({ canDraw, lowWins: sport.lowWins }, { totals }, names);
}
