import type { Side } from '../../base/side';
import type { Outcome } from '../../sports/core/sport';

/** The figures of a finished match, from Home's side. */
export type FinalScore = Omit<Outcome, 'winner'>;

/** How a meeting ended. `typed` marks a final score that was entered with no dice behind it. */
export type MeetingResult =
  | {
      readonly kind: 'win';
      readonly winner: Side;
      readonly score: FinalScore;
      readonly typed: boolean;
    }
  /** Only a table takes a draw: a bracket needs a winner. */
  | { readonly kind: 'draw'; readonly score: FinalScore; readonly typed: boolean }
  /** A forfeit gives up the whole fixture, series or not, and has no stored match. */
  | { readonly kind: 'forfeit'; readonly winner: Side }
  | { readonly kind: 'double-forfeit' };

type MaybeResult = MeetingResult | null | undefined;

export function resultOf(outcome: Outcome, typed: boolean): MeetingResult {
  const { winner, scoreline, totals, tally, overtimes } = outcome;
  const score = { scoreline, totals, tally, overtimes };
  return winner ? { kind: 'win', winner, score, typed } : { kind: 'draw', score, typed };
}

/** The side that won, by play or by forfeit, if one did. */
export function winnerOf(result: MaybeResult): Side | undefined {
  return result?.kind === 'win' || result?.kind === 'forfeit' ? result.winner : undefined;
}

/** The score, if the meeting was played. */
export function scoreOf(result: MaybeResult): FinalScore | undefined {
  return result?.kind === 'win' || result?.kind === 'draw' ? result.score : undefined;
}

/** Both sides' totals, if it has any: where a winner was just picked, there is no score. */
export function totalsIn(result: MaybeResult): FinalScore['totals'] | undefined {
  const score = scoreOf(result);
  return score?.scoreline ? score.totals : undefined;
}

/** Whether one side gave the meeting up, or both did. */
export function isForfeit(result: MaybeResult): boolean {
  return result?.kind === 'forfeit' || result?.kind === 'double-forfeit';
}

/** Whether the meeting has a score with no dice behind it. */
export function isTyped(result: MaybeResult): boolean {
  return (result?.kind === 'win' || result?.kind === 'draw') && result.typed;
}
