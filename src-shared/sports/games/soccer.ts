import type { GameDefinition } from '../definition/game-definition';

export const SOCCER: GameDefinition = {
  name: 'Dice Soccer',
  shortName: 'Soccer',
  tagline: 'Five dice a half, and every 6 is a goal.',
  ground: 'pitch',
  words: { period: 'half', periods: 'halves', point: 'goal', extra: 'extra time' },
  periods: 2,
  starts: { first: 'visitor', later: 'same' },
  wins: 'high',
  level: 'draw',
  turn: [{ roll: 'Shots' }],
  rolls: [
    {
      name: 'Shots',
      dice: {
        value: 5,
        extra: 1,
        handicaps: [
          {
            key: 'extraDice',
            name: 'Extra dice',
            one: 'extra die',
            hint: 'More dice each half.',
            most: 5,
            applies: 'each',
            home: 1,
          },
          {
            key: 'corners',
            name: 'Corners',
            hint: 'Each is one more die in just one half.',
            most: 20,
            applies: 'shared',
            fine: true,
          },
          {
            key: 'offsides',
            name: 'Offsides',
            hint: 'Each is one die fewer in just one half.',
            most: 8,
            applies: 'shared',
            subtracts: true,
            hurts: true,
            fine: true,
          },
        ],
      },
      read: { kind: 'count', faces: [6] },
    },
  ],
  ratingSpread: 1.7,
};
