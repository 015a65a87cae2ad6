import { mean } from '../../dice/distribution';
import type { PerSide } from '../../side';
import type { BlankSheet, GuideSection } from '../paper';
import { exampleTurn } from '../periods/example';
import { headStartRule } from '../periods/handicap';
import { COLLEGE_GAME, diceScore, HALF_DICE, HALVES, OVERTIME_DICE } from './game';
import type { CollegeHandicap } from './game';

export function faceList(faces: string): string {
  return [...faces].join(', ');
}

export function guide(): GuideSection[] {
  return [
    {
      title: 'A turn',
      rules: [
        { text: `Roll ${HALF_DICE} dice and add them up.` },
        {
          text: 'Every die that shows one of your re-roll faces (1, 2 and 3, unless you agree on others) is rolled once more. Add the new pips too: the first ones still count.',
        },
        { text: 'A die is never re-rolled twice. The turn shown here scores 28 + 15 = 43.' },
      ],
      example: exampleTurn(COLLEGE_GAME, { rerolls: '123', start: 0 }, [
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
          text: `A level game goes to overtime: ${OVERTIME_DICE} dice each with the same re-roll faces, Visitors first. Both sides always roll. Repeat until one leads.`,
        },
      ],
    },
    {
      title: 'Handicaps',
      rules: [
        { text: 'Each side may have any re-roll faces, or none for a low-scoring game.' },
        { text: 'Home advantage: Home re-rolls 1, 2 and 3, and the Visitors only 1 and 2.' },
        headStartRule('point'),
      ],
      table: {
        head: ['Re-roll faces', 'Average score in two halves'],
        rows: ['', '1', '12', '123', '1234'].map((faces) => [
          faceList(faces) || 'None',
          (HALVES * mean(diceScore(faces, HALF_DICE))).toFixed(1),
        ]),
      },
    },
  ];
}

export function blankSheet(handicaps: PerSide<CollegeHandicap>): BlankSheet {
  const rerolls = handicaps.home.rerolls !== '' || handicaps.visitor.rerolls !== '';
  const block = (label: string, cells: number): BlankSheet['blocks'][number] => ({
    label,
    rows: [{ label: 'Roll', cells }, ...(rerolls ? [{ label: 'Re-rolls', cells }] : [])],
    total: 'Points',
  });
  return {
    reminder: [
      `Roll ${HALF_DICE} dice. Roll each die that shows a re-roll face once more, and add every pip.`,
      'The side that trails starts the 2nd half; if level, the Visitors.',
      `Overtime: ${OVERTIME_DICE} dice each, Visitors first, until one side leads.`,
    ],
    blocks: [
      block('1st half', HALF_DICE),
      block('2nd half', HALF_DICE),
      block('Overtime', OVERTIME_DICE),
    ],
  };
}
