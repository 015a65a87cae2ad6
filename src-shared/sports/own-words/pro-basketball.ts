import { perSide, type PerSide } from '../../base/side';
import { counted, listed } from '../../base/words';
import { mean } from '../../dice/distribution';
import type { BlankSheet, GuideSection } from '../core/paper';
import type { Settings } from '../core/settings';
import { PRO_BASKETBALL as GAME } from '../games/basketball';
import { gameRules } from '../periods/game-rules';
import { describeHandicap, headStartRule } from '../periods/handicap';
import { sizedRow } from '../wording/blank-sheet';
import { countsOf } from '../wording/counts';
import { DICE, pointNoun } from '../wording/phrases';
import { diceRead, turnWordsOf } from '../wording/turn-words';
import { exampleTurn, periodBlocks, turnIn, turnsOf, type OwnWords } from './own-words';
import { byQuarter, strengthSteps } from './steps';

/** Commentary names up to this many dropped dice. */
const MOST_NAMED = 4;
const { line } = turnWordsOf(GAME);

/** Level sides roll 10 dice a quarter, since an 11th is a smaller step than a 9th. */
const STEPS = strengthSteps((benchDice) => ({ extraDice: 0, benchDice, start: 0 }), 8, [
  [16, 8],
  [16, 0],
  [32, 0],
]);

export const PRO_BASKETBALL_WORDS: OwnWords = {
  example: '102-97',
  handicap: {
    steps: () => STEPS,
    describe(handicap) {
      const { extraDice, benchDice } = handicap;
      const own = benchDice
        ? byQuarter(
            turnsOf(GAME, handicap).map(({ wanted }) => wanted),
            DICE,
          )
        : Number(extraDice) > 0 && counted(Number(extraDice), 'extra die', 'extra dice');
      return describeHandicap([own], handicap);
    },
  },
  task: ({ wanted, roll }) =>
    `roll ${counted(wanted, 'die', 'dice')}${diceRead(roll) < wanted ? ` and keep the best ${diceRead(roll)}` : ''}`,
  aim: ({ wanted, roll }) =>
    diceRead(roll) < wanted
      ? `High faces: the lowest ${wanted - diceRead(roll)} are dropped.`
      : 'Every pip counts.',
  call(roll, name) {
    const dropped = line(roll).dice.flatMap(({ face, look }) => (look === 'dropped' ? [face] : []));
    const which =
      dropped.length > MOST_NAMED ? `the lowest ${dropped.length}` : listed(dropped.sort());
    const dropping = dropped.length > 0 ? `, dropping ${which}` : '';
    return `${name} scored ${roll.after.points}${dropping}.`;
  },
  counts: countsOf(GAME).filter(({ label }) => label !== 'Dice rolled'),
  guide,
  blankSheet,
};

function guide(): GuideSection[] {
  return [
    {
      title: 'A turn',
      rules: [{ text: 'Roll 8 dice, drop the lowest, and score the best 6.' }],
      example: exampleTurn(turnIn(GAME, {}, 0), line, [[4, 3, 1, 6, 5, 6, 1, 2]]),
    },
    {
      title: 'The game',
      rules: [
        {
          text: 'There are four quarters. In each, the Visitors roll and then Home. The higher total wins.',
        },
        {
          text: 'A level game goes to overtime: 4 dice each, all counted, Visitors first. Repeat until one side leads.',
          houseRule: true,
        },
      ],
    },
    {
      title: 'Handicaps',
      rules: [
        {
          text: 'A side may have up to 4 extra dice to choose from in each quarter, though not in overtime. It still scores the best 6.',
          houseRule: true,
        },
        {
          text: 'For small steps of strength, a side may have up to 32 bench dice. Each is one more die in one quarter. Deal them round the quarters from the first: with 6, it rolls 10, 10, 9 and 9 dice.',
          houseRule: true,
        },
        headStartRule(pointNoun(GAME)),
      ],
      table: {
        head: ['Dice rolled', 'Average score in a quarter'],
        rows: [0, 1, 2, 3, 4]
          .map((extraDice) => turnIn(GAME, { extraDice }, 0))
          .map((turn) => [String(turn.wanted), mean(gameRules(GAME).prospects(turn)).toFixed(1)]),
      },
    },
  ];
}

function blankSheet(_rules: Settings, handicaps: PerSide<Settings>): BlankSheet {
  return {
    reminder: [
      'The lower row rolls first. Roll a die for each box, and score the best 6.',
      'Overtime (house rule): 4 dice each, all counted, until one side leads.',
    ],
    blocks: periodBlocks(GAME, handicaps, (turns) => [
      sizedRow(
        'Roll',
        perSide((side) => turns[side].wanted),
      ),
    ]),
  };
}
