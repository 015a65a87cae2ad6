import { usesRatings } from '../../handicap/policy';
import type { Tournament } from '../tournament';

/** Dice always give odds. A game with scores only has them when its teams have ratings. */
export function hasOdds({ sport, policy, entrants }: Tournament): boolean {
  if (!sport.scoresOnly) return true;
  return usesRatings(policy) && entrants.some(({ ratings }) => ratings?.[sport.id] !== undefined);
}
