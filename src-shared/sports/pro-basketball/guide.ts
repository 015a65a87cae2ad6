import { mean } from '../../dice/distribution';
import type { PerSide } from '../../side';
import { ordinal } from '../../words';
import type { BlankSheet, GuideSection } from '../paper';
import { exampleTurn } from '../periods/example';
import { headStartRule } from '../periods/handicap';
import { bestOf, KEPT_DICE, OVERTIME_DICE, PRO_GAME, QUARTER_DICE, QUARTERS } from './game';
import type { ProHandicap } from './game';

export const MOST_EXTRA_DICE = 4;

export function guide(): GuideSection[] {
  return [
    {
      title: 'A turn',
      rules: [
        { text: `Roll ${QUARTER_DICE} dice, drop the lowest, and score the best ${KEPT_DICE}.` },
      ],
      example: exampleTurn(PRO_GAME, { extraDice: 0, start: 0 }, [[4, 3, 1, 6, 5, 6, 1, 2]]),
    },
    {
      title: 'The game',
      rules: [
        {
          text: 'There are four quarters. In each, the Visitors roll and then Home. The higher total wins.',
        },
        {
          text: `A level game goes to overtime: ${OVERTIME_DICE} dice each, all counted, Visitors first. Repeat until one side leads.`,
          houseRule: true,
        },
      ],
    },
    {
      title: 'Handicaps',
      rules: [
        {
          text: `A side may have up to ${MOST_EXTRA_DICE} extra dice to choose from in each quarter, though not in overtime. It still scores the best ${KEPT_DICE}.`,
          houseRule: true,
        },
        headStartRule('point'),
      ],
      table: {
        head: ['Dice rolled', 'Average score in a quarter'],
        rows: Array.from({ length: MOST_EXTRA_DICE + 1 }, (_, extra) => [
          String(QUARTER_DICE + extra),
          mean(bestOf(KEPT_DICE, QUARTER_DICE + extra)).toFixed(1),
        ]),
      },
    },
  ];
}

export function blankSheet({ home, visitor }: PerSide<ProHandicap>): BlankSheet {
  const dice = QUARTER_DICE + Math.max(home.extraDice, visitor.extraDice);
  const block = (label: string, cells: number): BlankSheet['blocks'][number] => ({
    label,
    rows: [{ label: 'Roll', cells }],
    total: 'Points',
  });
  return {
    reminder: [
      `Visitors first. Roll ${QUARTER_DICE} dice, and any extra ones, and score the best ${KEPT_DICE}.`,
      `Overtime (house rule): ${OVERTIME_DICE} dice each, all counted, until one side leads.`,
    ],
    blocks: [
      ...Array.from({ length: QUARTERS }, (_, index) =>
        block(`${ordinal(index + 1)} quarter`, dice),
      ),
      block('Overtime', OVERTIME_DICE),
    ],
  };
}
