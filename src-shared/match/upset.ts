import type { Sport } from '../sports/core/sport';
import { termsInPlay, type Match } from './match';
import { cachedChances } from './terms';

/** An upset is a win by a side whose chance before the first roll was under this. */
export const UPSET_BELOW = 0.4;

/**
 * Draws are left aside, or two equal soccer teams would both be underdogs. The margin keeps a
 * rounding error from making an underdog of a chance of exactly 40%.
 */
export function isUnderdog(chance: number | null, draw = 0): boolean {
  return chance !== null && chance < (1 - draw) * UPSET_BELOW - 1e-9;
}

/** The chance that a match's winner had before the first roll. Null until it has one. */
export function winnerChanceIn(sport: Sport, match: Match): number | null {
  const winner = match.outcome?.winner;
  return winner ? cachedChances(sport, termsInPlay(sport, match))[winner] : null;
}

export function isUpset(sport: Sport, match: Match): boolean {
  const { draw } = cachedChances(sport, termsInPlay(sport, match));
  return isUnderdog(winnerChanceIn(sport, match), draw);
}
