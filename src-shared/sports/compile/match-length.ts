import { sum } from '../../base/arrays';
import { SIDES } from '../../base/side';
import type { Settings } from '../core/settings';
import type { GameDefinition } from '../definition/game-definition';
import { gameRules } from '../periods/game-rules';
import { solveTurn } from '../turn/solved-turn';

/** A guess at the pace of real dice: picking them up and rolling, and then reading each. */
const SECONDS = { roll: 4, die: 1 };

export interface MatchLength {
  readonly rolls: number;
  readonly dice: number;
  readonly minutes: number;
}

/** The mean length of regulation and of so many extra periods, with every turn played out. */
export function matchLength(game: GameDefinition, rules: Settings, extraPeriods = 0): MatchLength {
  const played = SIDES.flatMap((side) =>
    Array.from({ length: game.periods + 1 }, (_, period) => ({
      ...solveTurn(gameRules(game).begin({ start: 0 }, period, side, rules).plan).length,
      times: period < game.periods ? 1 : extraPeriods,
    })),
  );
  const rolls = sum(played.map((turn) => turn.rolls * turn.times));
  const dice = sum(played.map((turn) => turn.dice * turn.times));
  return { rolls, dice, minutes: (rolls * SECONDS.roll + dice * SECONDS.die) / 60 };
}
