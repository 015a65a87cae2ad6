import type { GameDefinition } from '../definition/game-definition';

export const GOLF: GameDefinition = {
  name: 'Dice Golf',
  shortName: 'Golf',
  tagline: 'Roll three dice until two match, and count the strokes.',
  ground: 'links',
  words: { period: 'hole', point: 'stroke', extra: 'extra holes', numbersOn: true },
  periods: 9,
  starts: { first: 'visitor', later: 'same' },
  wins: 'low',
  level: 'extra',
  turn: [{ roll: 'Stroke', times: 'until-ended' }],
  rolls: [
    {
      name: 'Stroke',
      dice: {
        value: 3,
        handicaps: [
          {
            key: 'easyHoles',
            name: 'Easy holes',
            hint: 'Each is one more die on just one hole.',
            most: 18,
            applies: 'shared',
            home: 2,
          },
          {
            key: 'bunkers',
            name: 'Bunkers',
            hint: 'Each is one die fewer on just one hole.',
            most: 9,
            applies: 'shared',
            subtracts: true,
            hurts: true,
            fine: true,
          },
        ],
      },
      read: {
        kind: 'table',
        rows: [
          { name: 'Holed', when: 'doubles', score: 1, ends: true },
          {
            name: 'Gimme',
            when: { faces: [1, 6] },
            if: { counter: 'gimmes', atLeast: 1 },
            score: 1,
            ends: true,
          },
          { name: 'Missed', when: 'else', score: 1 },
        ],
      },
    },
  ],
  counters: [
    {
      name: 'gimmes',
      starts: {
        value: 0,
        handicaps: [
          {
            key: 'gimmes',
            name: 'Gimmes',
            hint: 'On the first so many holes, a 1 with a 6 holes the ball too.',
            most: 9,
            applies: 'shared',
            fine: true,
          },
        ],
      },
      most: 1,
    },
  ],
  ratingSpread: 7,
};
