import type { GameDefinition } from '../definition/game-definition';

export const COLLEGE_BASKETBALL: GameDefinition = {
  name: 'Dice College Basketball',
  shortName: 'College basketball',
  tagline: 'Eight dice a half, and the low ones roll again.',
  ground: 'court',
  words: { period: 'half', periods: 'halves', point: 'point', extra: 'overtime' },
  periods: 2,
  starts: { first: 'agreed', later: 'behind' },
  wins: 'high',
  level: 'extra',
  turn: [{ roll: 'Roll' }],
  rolls: [
    {
      name: 'Roll',
      dice: { value: 8, extra: 4 },
      reroll: {
        faces: [1, 2, 3],
        to: 'add',
        handicap: {
          key: 'rerolls',
          name: 'Re-roll faces',
          hint: 'A die showing one of these is rolled once more, and both rolls count.',
          visitor: [1, 2],
        },
        coloured: {
          value: 0,
          handicaps: [
            {
              key: 'colouredDice',
              name: 'Coloured dice',
              one: 'coloured die',
              hint: 'So many of a game’s 16 dice also re-roll the lowest face left out.',
              most: 16,
              applies: 'shared',
              fine: true,
            },
          ],
        },
      },
      read: { kind: 'sum' },
    },
  ],
  usesHomeAdvantage: true,
  ratingSpread: 11,
};

export const PRO_BASKETBALL: GameDefinition = {
  name: 'Dice Pro Basketball',
  shortName: 'Pro basketball',
  tagline: 'Eight dice a quarter, and the best six count.',
  ground: 'court',
  words: { period: 'quarter', point: 'point', extra: 'overtime' },
  periods: 4,
  starts: { first: 'visitor', later: 'same' },
  wins: 'high',
  level: 'extra',
  turn: [{ roll: 'Roll' }],
  rolls: [
    {
      name: 'Roll',
      dice: {
        value: 8,
        extra: 4,
        handicaps: [
          {
            key: 'extraDice',
            name: 'Extra dice',
            one: 'extra die',
            hint: 'More dice each quarter to pick the best 6 from.',
            most: 4,
            applies: 'each',
          },
          {
            key: 'benchDice',
            name: 'Bench dice',
            one: 'bench die',
            hint: 'Each is one more die in just one quarter.',
            most: 32,
            applies: 'shared',
            fine: true,
          },
        ],
      },
      keep: { which: 'best', dice: 6 },
      read: { kind: 'sum' },
    },
  ],
  homeStart: 3,
  usesHomeAdvantage: true,
  ratingSpread: 11,
};
