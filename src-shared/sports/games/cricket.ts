import type { GameDefinition } from '../definition/game-definition';

export const CRICKET: GameDefinition = {
  name: 'Dice Cricket',
  shortName: 'Cricket',
  tagline: 'Every face scores, but a 5 is an appeal.',
  ground: 'oval',
  words: {
    period: 'innings',
    periods: 'innings',
    point: 'run',
    turn: 'innings',
    extra: 'sudden death',
  },
  periods: 1,
  starts: { first: 'visitor', later: 'same' },
  wins: 'high',
  stopsOnceWon: true,
  level: 'draw',
  turn: [{ roll: 'Ball', times: 'until-ended' }],
  rolls: [
    {
      name: 'Ball',
      dice: 1,
      read: {
        kind: 'table',
        rows: [
          {
            name: 'Free hit',
            when: { total: 1 },
            if: { counter: 'free hits', atLeast: 1 },
            score: 6,
            change: [{ counter: 'free hits', by: -1 }],
          },
          { name: 'Single', when: { total: 1 }, score: 1 },
          { name: 'Two', when: { total: 2 }, score: 2 },
          { name: 'Three', when: { total: 3 }, score: 3 },
          { name: 'Four', when: { total: 4 }, score: 4 },
          { name: 'Appeal', when: { total: 5 }, call: 'Appeal' },
          { name: 'Six', when: { total: 6 }, score: 6 },
        ],
      },
    },
    {
      name: 'Appeal',
      dice: 1,
      read: {
        kind: 'table',
        rows: [
          { name: 'Not out', when: { total: 1, upTo: 2 }, score: 1 },
          { name: 'Wicket', when: 'else', change: [{ counter: 'wickets', by: 1 }] },
        ],
      },
    },
  ],
  counters: [
    {
      name: 'wickets',
      most: {
        value: 10,
        extra: 1,
        handicaps: [
          {
            key: 'extraWickets',
            name: 'Extra wickets',
            hint: 'The side bats on for so many more wickets.',
            most: 10,
            applies: 'each',
            home: 1,
          },
          {
            key: 'absentBatters',
            name: 'Absent batters',
            hint: 'The side has so many wickets fewer, but always one.',
            most: 9,
            applies: 'each',
            subtracts: true,
            hurts: true,
            fine: true,
          },
        ],
        lengths: {
          key: 'wickets',
          name: 'Wickets',
          hint: 'So many end an innings.',
          choices: [5, 3, 1],
        },
      },
      ends: true,
    },
    {
      name: 'free hits',
      starts: {
        value: 0,
        handicaps: [
          {
            key: 'freeHits',
            name: 'Free hits',
            hint: 'The side’s first so many 1s go for six.',
            most: 9,
            applies: 'each',
            fine: true,
          },
        ],
      },
      most: 9,
    },
  ],
  mostHeadStart: 400,
  ratingSpread: 110,
};
