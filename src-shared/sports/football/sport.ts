import { counted } from '../../words';
import { extrasHandicap } from '../periods/handicap';
import { periodSport, sideFeat, type PeriodSport } from '../periods/sport';
import { footballGame, type FootballHandicap, type FootballTurn } from './game';
import { blankSheet, guide, MOST_EXTRA_ROLLS, type DescribedCode } from './guide';

type Football = PeriodSport<FootballHandicap, FootballTurn>;

function football(
  profile: Pick<Football, 'id' | 'name' | 'shortName' | 'tagline'> & { example: string },
  code: DescribedCode,
  homeRolls: number,
): Football {
  return periodSport(footballGame(code), {
    ...profile,
    opening: 'fixed',
    handicap: extrasHandicap(
      {
        key: 'extraRolls',
        label: 'Extra rolls',
        hint: 'More rolls in the last quarter.',
        most: MOST_EXTRA_ROLLS,
      },
      'point',
      (extras) => counted(extras, 'extra roll'),
      { extraRolls: homeRolls },
    ),
    guide: () => guide(code),
    blankSheet: (_rules, handicaps) => blankSheet(code, handicaps),
    feats: [
      sideFeat(
        { key: 'touchdowns', label: 'Most touchdowns', unit: 'touchdown' },
        (turn: FootballTurn) => turn.touchdowns,
      ),
    ],
  });
}

export const collegeFootball = football(
  {
    id: 'college-football',
    name: 'Dice College Football',
    shortName: 'College football',
    tagline: 'Five rolls a quarter, and doubles are a touchdown.',
    example: '31-24',
  },
  {
    rollsPerQuarter: 5,
    openers: ['visitor', 'visitor', 'visitor', 'visitor'],
    order: 'The Visitors start every quarter.',
    extraPointDice: 1,
    fieldGoalUpTo: 3,
    fieldGoalIsHouseRule: false,
    exampleRolls: [[2, 5], [4, 4], [3], [1, 6], [6, 5], [2], [3, 1]],
  },
  3,
);

export const proFootball = football(
  {
    id: 'pro-football',
    name: 'Dice Pro Football',
    shortName: 'Pro football',
    tagline: 'Three rolls a quarter, and surer kickers.',
    example: '20-17',
  },
  {
    rollsPerQuarter: 3,
    openers: ['home', 'visitor', 'home', 'visitor'],
    order: 'Home starts the 1st and 3rd quarters, the Visitors the 2nd and 4th.',
    extraPointDice: 2,
    fieldGoalUpTo: 4,
    fieldGoalIsHouseRule: true,
    exampleRolls: [[4, 4], [1, 3], [2, 5], [6, 4], [4]],
  },
  2,
);
