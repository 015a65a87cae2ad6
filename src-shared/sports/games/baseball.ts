import type { GameDefinition } from '../definition/game-definition';

export const BASEBALL: GameDefinition = {
  name: 'Dice Baseball',
  shortName: 'Baseball',
  tagline: 'Evens get on base, doubles leave the park, odds are out.',
  ground: 'diamond',
  words: {
    period: 'inning',
    point: 'run',
    turn: 'half-inning',
    extra: 'extra innings',
    numbersOn: true,
  },
  periods: 9,
  starts: { first: 'visitor', later: 'same' },
  wins: 'high',
  stopsOnceWon: true,
  level: 'extra',
  turn: [{ roll: 'At bat', times: 'until-ended' }],
  rolls: [
    {
      name: 'At bat',
      dice: 2,
      read: {
        kind: 'table',
        rows: [
          {
            name: 'Home run',
            when: 'doubles',
            if: { counter: 'cold', atMost: 0 },
            score: 1,
            scoreCounter: 'runners',
            change: [{ counter: 'runners', to: 0 }],
          },
          {
            name: 'Single, run scores',
            when: 'even',
            if: { counter: 'runners', atLeast: 3 },
            score: 1,
          },
          { name: 'Single', when: 'even', change: [{ counter: 'runners', by: 1 }] },
          {
            name: 'Spare out',
            when: 'odd',
            if: { counter: 'spare outs', atLeast: 1 },
            change: [{ counter: 'spare outs', by: -1 }],
          },
          { name: 'Out', when: 'odd', ends: true },
        ],
      },
    },
  ],
  counters: [
    {
      name: 'spare outs',
      // A half-inning cannot end while a spare out is left, so all are used in the first inning.
      starts: {
        value: 0,
        handicaps: [
          {
            key: 'spareOuts',
            name: 'Spare outs',
            hint: 'The side’s first odd totals of the game do not count.',
            most: 9,
            applies: 'first',
            home: 2,
          },
        ],
      },
      most: 9,
    },
    {
      name: 'runners',
      starts: {
        value: 0,
        handicaps: [
          {
            key: 'walks',
            name: 'Walks',
            hint: 'Each is a runner on base as one inning begins.',
            most: 27,
            applies: 'shared',
            fine: true,
          },
        ],
      },
      most: 3,
    },
    {
      name: 'cold',
      starts: {
        value: 0,
        handicaps: [
          {
            key: 'coldInnings',
            name: 'Cold innings',
            hint: 'In the side’s first so many innings, doubles are only a single.',
            most: 9,
            applies: 'shared',
            hurts: true,
            fine: true,
          },
        ],
      },
      most: 1,
    },
  ],
  usesHomeAdvantage: true,
  ratingSpread: 4,
};
