import type { GameDefinition, RollRule } from '../definition/game-definition';

/** The numbers in which the college and pro games differ. */
interface FootballNumbers {
  readonly rollsPerQuarter: number;
  /** Home's extra rolls under home advantage. */
  readonly homeRolls: number;
  /** The extra point is missed only when all its dice show 1. */
  readonly extraPointDice: number;
  /** The highest face on which a field goal is good. */
  readonly fieldGoalUpTo: number;
}

const QUARTERS = 4;

const SCRIMMAGE: RollRule = {
  name: 'Roll',
  dice: 2,
  read: {
    kind: 'table',
    rows: [
      { name: 'Touchdown', when: 'doubles', score: 6, call: 'Extra point' },
      { name: 'Field-goal try', when: { total: 10, upTo: 11 }, call: 'Field goal' },
      { name: 'No score', when: 'else' },
    ],
  },
};

function football(
  own: Pick<GameDefinition, 'name' | 'shortName' | 'tagline' | 'starts'>,
  { rollsPerQuarter, homeRolls, extraPointDice, fieldGoalUpTo }: FootballNumbers,
): GameDefinition {
  const { starts, ...names } = own;
  return {
    ...names,
    ground: 'gridiron',
    words: { period: 'quarter', point: 'point', extra: 'overtime' },
    periods: QUARTERS,
    starts,
    wins: 'high',
    level: 'extra',
    turn: [
      {
        roll: 'Roll',
        times: {
          value: rollsPerQuarter,
          extra: 1,
          handicaps: [
            {
              key: 'extraRolls',
              name: 'Extra rolls',
              hint: 'More rolls in the last quarter.',
              most: 10,
              applies: 'last',
              home: homeRolls,
            },
            {
              key: 'takeaways',
              name: 'Takeaways',
              hint: 'Each is one more roll, shared out from the first quarter.',
              most: 20,
              applies: 'shared',
              fine: true,
            },
            {
              key: 'turnovers',
              name: 'Turnovers',
              hint: 'Each is one roll fewer, shared out from the last quarter.',
              most: QUARTERS * (rollsPerQuarter - 1),
              applies: 'shared',
              subtracts: true,
              hurts: true,
              fine: true,
            },
          ],
        },
      },
    ],
    rolls: [
      SCRIMMAGE,
      {
        name: 'Extra point',
        dice: extraPointDice,
        read: {
          kind: 'table',
          rows: [
            { name: 'Missed', when: { total: extraPointDice } },
            { name: 'Extra point', when: 'else', score: 1 },
          ],
        },
      },
      {
        name: 'Field goal',
        dice: 1,
        read: {
          kind: 'table',
          rows: [
            { name: 'Field goal', when: { total: 1, upTo: fieldGoalUpTo }, score: 3 },
            { name: 'Missed', when: 'else' },
          ],
        },
      },
    ],
    usesHomeAdvantage: true,
    ratingSpread: 14,
  };
}

export const COLLEGE_FOOTBALL = football(
  {
    name: 'Dice College Football',
    shortName: 'College football',
    tagline: 'Five rolls a quarter, and doubles are a touchdown.',
    starts: { first: 'visitor', later: 'same' },
  },
  { rollsPerQuarter: 5, homeRolls: 3, extraPointDice: 1, fieldGoalUpTo: 3 },
);

export const PRO_FOOTBALL = football(
  {
    name: 'Dice Pro Football',
    shortName: 'Pro football',
    tagline: 'Three rolls a quarter, and surer kickers.',
    starts: { first: 'home', later: 'alternate', extra: 'visitor' },
  },
  { rollsPerQuarter: 3, homeRolls: 2, extraPointDice: 2, fieldGoalUpTo: 4 },
);
