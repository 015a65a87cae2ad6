import { definitionOf } from '../../../../src-shared/sports/compile/compile-game';
import type { Sport } from '../../../../src-shared/sports/core/sport';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';

/** The definition of a sport that is shown on one of these boards. */
export function gameOf(sport: Sport): GameDefinition {
  const game = definitionOf(sport);
  if (!game) throw new Error(`${sport.name} is not played in periods.`);
  return game;
}
