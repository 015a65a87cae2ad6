import { compileGame } from '../../../src-shared/sports/compile/compile-game';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import type {
  GameDefinition,
  RollRule,
  RowRule,
} from '../../../src-shared/sports/definition/game-definition';
import { COLLEGE_BASKETBALL } from '../../../src-shared/sports/games/basketball';

/** One die each, once, unless `rules` say otherwise. */
export function game(rules: Partial<GameDefinition> = {}): GameDefinition {
  return {
    name: 'Test game',
    ground: 'table',
    words: { period: 'round', point: 'point' },
    periods: 1,
    starts: { first: 'visitor', later: 'same' },
    wins: 'high',
    level: 'draw',
    turn: [{ roll: 'Roll' }],
    rolls: [sumRoll(1)],
    ...rules,
  };
}

export function sumRoll(dice: RollRule['dice'], more: Partial<RollRule> = {}): RollRule {
  return { name: 'Roll', dice, read: { kind: 'sum' }, ...more };
}

export function tableRoll(
  dice: RollRule['dice'],
  rows: RowRule[],
  more: Partial<RollRule> = {},
): RollRule {
  return { name: 'Roll', dice, read: { kind: 'table', rows }, ...more };
}

export function sportFrom(definition: GameDefinition) {
  const { game: checked, problems } = checkGame(definition);
  if (!checked) throw new Error(problems[0]!.text);
  return compileGame(checked, 'test-game');
}

export const LONG_BASKETBALL: GameDefinition = {
  ...COLLEGE_BASKETBALL,
  periods: 4,
  rolls: [{ ...COLLEGE_BASKETBALL.rolls[0]!, dice: { value: 10, extra: 4 } }],
};

export const HOME_AND_AWAY = game({
  rolls: [
    tableRoll(
      1,
      [0, 1, 1, 2, 3, 4].map((value, face) => ({
        name: `Face ${face + 1}`,
        when: { total: face + 1 },
        score: { value, visitor: [0, 0, 1, 2, 2, 3][face] },
      })),
    ),
  ],
});

export const CHICAGO = game({
  periods: 11,
  rolls: [
    tableRoll(2, [
      {
        name: 'Hit',
        when: { total: { value: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] } },
        score: 'total',
      },
      { name: 'Miss', when: 'else' },
    ]),
  ],
});

export const GOING_TO_BOSTON = game({
  periods: 3,
  turn: [{ roll: 'Three' }, { roll: 'Two' }, { roll: 'One' }],
  rolls: [
    sumRoll(3, { name: 'Three', keep: { which: 'best', dice: 1 } }),
    sumRoll(2, { name: 'Two', keep: { which: 'best', dice: 1 } }),
    sumRoll(1, { name: 'One' }),
  ],
});
