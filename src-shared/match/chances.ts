import type { Side } from '../base/side';
import type { Sport } from '../sports/core/sport';

/** How a match may end. The three add up to 1, and `draw` is 0 where it cannot end level. */
export interface Chances {
  readonly home: number;
  readonly draw: number;
  readonly visitor: number;
}

/** What two chances leave over when they should leave nothing. */
const ROUNDING = 1e-15;

export function chancesOf(home: number, draw = 0): Chances {
  const rest = 1 - home - draw;
  return { home, draw, visitor: draw > 0 && rest < ROUNDING ? 0 : rest };
}

export function chancesAt(sport: Sport, state: unknown): Chances {
  return chancesOf(sport.odds.win(state), sport.odds.draw(state));
}

/** A side's chance with a draw counted as half a win, as ratings count it: 0.5 between equals. */
export function expectation(chances: Chances, side: Side = 'home'): number {
  return chances[side] + chances.draw / 2;
}
