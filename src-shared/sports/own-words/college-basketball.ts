import { sum } from '../../base/arrays';
import { perSide, SIDES, type PerSide } from '../../base/side';
import { counted } from '../../base/words';
import { FACES, mean } from '../../dice/distribution';
import type { BlankSheet, GuideSection } from '../core/paper';
import type { Settings } from '../core/settings';
import { COLLEGE_BASKETBALL as GAME } from '../games/basketball';
import type { GameHandicap } from '../periods/game';
import { gameRules } from '../periods/game-rules';
import { headStartRule } from '../periods/handicap';
import { sentences } from '../periods/narration';
import { anyOf, pointNoun } from '../wording/phrases';
import { turnWordsOf } from '../wording/turn-words';
import { exampleTurn, periodBlocks, turnIn, type OwnWords } from './own-words';
import { strengthSteps } from './steps';

const GAME_DICE = 16;
const { line } = turnWordsOf(GAME);

/** Each point of strength colours one more die, and sixteen of them make a whole face. */
function handicapAt(strength: number): GameHandicap {
  const rerolls = FACES.slice(0, Math.floor(strength / GAME_DICE)).join('');
  return { rerolls, colouredDice: strength % GAME_DICE, start: 0 };
}

/** From 1–2 all round, and one side at a time, so that only one ever needs coloured dice. */
const STEPS = strengthSteps(handicapAt, 2 * GAME_DICE, [
  [3 * GAME_DICE, 2 * GAME_DICE],
  [3 * GAME_DICE, GAME_DICE],
  [4 * GAME_DICE, GAME_DICE],
]);

export const COLLEGE_BASKETBALL_WORDS: OwnWords = {
  example: '94-88',
  handicap: { steps: () => STEPS },
  marked: 'earned a re-roll',
  task({ wanted, coloured, rerolling }) {
    if (coloured === wanted) return `roll ${wanted} coloured dice`;
    const some = coloured > 0 ? `, ${coloured} of them coloured` : '';
    return `${rerolling ? 're-roll' : 'roll'} ${counted(wanted, 'die', 'dice')}${some}`;
  },
  aim({ points, roll: { reroll }, coloured, rerolling }) {
    if (rerolling || !reroll) return `Every pip adds to the ${points}.`;
    const faces = anyOf(reroll.faces);
    if (faces === '' && coloured === 0) return 'Every pip counts, and nothing rolls again.';
    return sentences(
      faces && `A ${faces} rolls again.`,
      coloured > 0
        ? `A coloured ${reroll.colouredFace} ${faces ? 'does too' : 'rolls again'}.`
        : null,
    );
  },
  call({ before, dice, after }, name) {
    const pips = sum(dice);
    if (before.rerolling)
      return `${name} added ${pips}: ${before.points} + ${pips} = ${after.points}.`;
    if (after.wanted === 0)
      return `${name} rolled ${pips}${before.roll.reroll?.faces.length ? ', with no re-rolls' : ''}.`;
    return `${name} rolled ${pips}, with ${counted(after.wanted, 'die', 'dice')} to re-roll.`;
  },
  counts: [
    {
      label: 'Points from first rolls',
      count: ({ before, dice }) => (before.rerolling ? 0 : sum(dice)),
    },
    { label: 'Dice re-rolled', count: ({ before, dice }) => (before.rerolling ? dice.length : 0) },
    {
      label: 'Points from re-rolls',
      count: ({ before, dice }) => (before.rerolling ? sum(dice) : 0),
    },
  ],
  guide,
  blankSheet,
};

function guide(): GuideSection[] {
  return [
    {
      title: 'A turn',
      rules: [
        { text: 'Roll 8 dice and add them up.' },
        {
          text: 'Every die that shows one of your re-roll faces (1, 2 and 3, unless you agree on others) is rolled once more. Add the new pips too: the first ones still count.',
        },
        { text: 'A die is never re-rolled twice. The turn shown here scores 28 + 15 = 43.' },
      ],
      example: exampleTurn(turnIn(GAME, {}, 0), line, [
        [4, 3, 1, 6, 5, 6, 1, 2],
        [2, 4, 4, 5],
      ]),
    },
    {
      title: 'The game',
      rules: [
        {
          text: 'There are two halves, and each side has one turn in each. The higher total wins.',
        },
        { text: 'Either side may start the first half; usually Home does.' },
        {
          text: 'The side that trails starts the second half. If the scores are level, the Visitors do.',
        },
        {
          text: 'A level game goes to overtime: 4 dice each with the same re-roll faces, Visitors first. Both sides always roll. Repeat until one leads.',
        },
      ],
    },
    {
      title: 'Handicaps',
      rules: [
        { text: 'Each side may have any re-roll faces, or none for a low-scoring game.' },
        { text: 'Home advantage: Home re-rolls 1, 2 and 3, and the Visitors only 1 and 2.' },
        headStartRule(pointNoun(GAME)),
      ],
      table: {
        head: ['Re-roll faces', 'Average score in two halves'],
        rows: ['', '1', '12', '123', '1234'].map((faces) => [
          [...faces].join(', ') || 'None',
          (
            GAME.periods * mean(gameRules(GAME).prospects(turnIn(GAME, { rerolls: faces }, 0)))
          ).toFixed(1),
        ]),
      },
    },
    {
      title: 'Coloured dice',
      rules: [
        {
          text: `For small steps of strength, up to ${GAME_DICE} of a side’s dice in a game are of another colour. Share them between the halves, with an odd one in the first. Overtime has none.`,
          houseRule: true,
        },
        {
          text: 'A coloured die re-rolls one more face: the lowest that is not among the side’s own. With re-roll faces 1 and 2, as here, a coloured 3 rolls again and a plain 3 does not.',
          houseRule: true,
        },
        {
          text: 'Write or type the coloured dice first. If all your dice look alike, roll that many on their own before the rest.',
          houseRule: true,
        },
      ],
      example: exampleTurn(turnIn(GAME, { rerolls: '12', colouredDice: 6 }, 0), line, [
        [3, 5, 1, 3, 6, 2, 4, 4],
        [6, 2, 4],
      ]),
    },
  ];
}

const COLOURED_REMINDER =
  'Coloured dice (house rule) go in the marked boxes, and also re-roll the lowest face that is not a re-roll face.';

function blankSheet(_rules: Settings, handicaps: PerSide<Settings>): BlankSheet {
  const anyColoured = SIDES.some((side) => turnIn(GAME, handicaps[side], 0).coloured > 0);
  const rerolls = anyColoured || SIDES.some((side) => handicaps[side].rerolls !== '');
  return {
    reminder: [
      'Roll 8 dice. Roll each die that shows a re-roll face once more, and add every pip.',
      'The side that trails starts the 2nd half; if level, the lower row.',
      'Overtime: 4 dice each, the lower row first, until one side leads.',
      ...(anyColoured ? [COLOURED_REMINDER] : []),
    ],
    blocks: periodBlocks(GAME, handicaps, (turns) => [
      {
        label: 'Roll',
        cells: turns.home.wanted,
        coloured: perSide((side) => turns[side].coloured),
      },
      ...(rerolls ? [{ label: 'Re-rolls', cells: turns.home.wanted }] : []),
    ]),
  };
}
