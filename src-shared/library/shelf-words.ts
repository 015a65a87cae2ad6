import { counted, listed } from '../words';
import { SHELVES, type PerShelf } from './shelf';

/** One, and many. */
export const SHELF_NOUNS: PerShelf<readonly [string, string]> = {
  teams: ['team', 'teams'],
  presets: ['handicap preset', 'handicap presets'],
  tournaments: ['tournament', 'tournaments'],
  matches: ['match', 'matches'],
};

/** "8 teams, 1 tournament and 7 matches", or "" for nothing at all. */
export function describeCounts(counts: PerShelf<number>): string {
  const filled = SHELVES.filter((shelf) => counts[shelf] > 0);
  return listed(filled.map((shelf) => counted(counts[shelf], ...SHELF_NOUNS[shelf])));
}
