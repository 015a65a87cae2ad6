import type { RollLine } from '../paper';
import type { HeadStart, PeriodGame, Turn } from './game';

/** A turn for a guide, played by the engine so that it cannot disagree with the rules. */
export function exampleTurn<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  handicap: H,
  rolls: readonly (readonly number[])[],
): RollLine[] {
  let turn = game.begin(handicap, 0);
  return rolls.map((dice) => {
    const before = turn;
    turn = game.roll(before, dice);
    return game.line({ before, dice, after: turn });
  });
}
