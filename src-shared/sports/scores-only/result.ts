import { ok, refuse, type Result } from '../../base/result';
import {
  leader,
  other,
  perSide,
  SIDE_LABELS,
  SIDES,
  type PerSide,
  type Side,
} from '../../base/side';
import { dashed, formatCount } from '../../base/words';
import type { Outcome } from '../core/sport';
import type { ScoresOnlyGame } from './game';

/** What a person says of a match: its score, who won it, or both. */
export interface ReportedResult {
  readonly totals?: PerSide<number>;
  readonly winner?: Side | 'draw';
}

const MOST_SCORE = 999_999;
const NO_TOTALS = { home: 0, visitor: 0 };
const BAD_SCORE = `A score is a whole number from 0 to ${formatCount(MOST_SCORE)}.`;

/** One side's score. Thousands may be set apart, as in "12,500". */
function parseTotal(text: string): Result<number> {
  const plain = text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).trim();
  if (!/^(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/.test(plain)) return refuse(BAD_SCORE);
  const total = Number(plain.replace(/\D/g, ''));
  return total > MOST_SCORE ? refuse(BAD_SCORE) : ok(total);
}

/** Reads a box for each side. Both may be left empty, when the match has no score. */
export function parseBoth(
  texts: PerSide<string>,
  names: PerSide<string> = SIDE_LABELS,
): Result<PerSide<number> | undefined> {
  const empty = SIDES.filter((side) => texts[side].trim() === '');
  if (empty.length === SIDES.length) return ok(undefined);
  if (empty[0]) return refuse(`Type the score for ${names[empty[0]]} too, or leave both empty.`);
  const { home, visitor } = perSide((side) => parseTotal(texts[side]));
  if (!home.ok) return refuse(`${names.home}: ${home.reason}`);
  if (!visitor.ok) return refuse(`${names.visitor}: ${visitor.reason}`);
  return ok({ home: home.value, visitor: visitor.value });
}

/** Reads "3-1", "3:1" or "3 1", from Home's side. */
export function parseTotals(text: string): Result<PerSide<number> | undefined> {
  const [, home, visitor] = /^(\d+)(?:\s*[-–—−:]\s*|\s+)(\d+)$/.exec(text.trim()) ?? [];
  if (!home || !visitor) return refuse('Type the two scores as whole numbers, like 3-1.');
  return parseBoth({ home, visitor });
}

/** The side that a score favours, or null if it is level. */
function winnerBy(lowWins: boolean, totals: PerSide<number>): Side | null {
  const ahead = leader(totals);
  return ahead && lowWins ? other(ahead) : ahead;
}

/**
 * A result with no score has an empty scoreline. A level score may still have a winner, who won a
 * shoot-out or whatever else the players settled it by.
 */
export function outcomeFrom(
  { canDraw, lowWins }: Pick<ScoresOnlyGame, 'canDraw' | 'lowWins'>,
  { totals = NO_TOTALS, winner: named }: ReportedResult,
  names: PerSide<string> = SIDE_LABELS,
): Result<Outcome> {
  const scoreline = totals === NO_TOTALS ? '' : `${totals.home}-${totals.visitor}`;
  if (!scoreline && !named) return refuse('Type the scores, or say who won.');
  const byScore = winnerBy(lowWins, totals);
  if (byScore && named && named !== byScore) {
    const why = lowWins ? ', since the lower score wins' : '';
    return refuse(`${dashed(scoreline)} is a win for ${names[byScore]}${why}.`);
  }
  const winner = byScore ?? (named === 'draw' ? null : (named ?? null));
  if (!winner && !canDraw) return refuse('This match cannot be drawn. Say who won it.');
  return ok({ winner, scoreline, totals, tally: totals, overtimes: 0 });
}
