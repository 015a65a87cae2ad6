import type { BlankSheet, GuideSection } from '../paper';
import { exampleTurn } from '../periods/example';
import { headStartRule } from '../periods/handicap';
import { BASEBALL_GAME, INNINGS, WAYS, type Play } from './game';

export const MOST_SPARE_OUTS = 9;

export function guide(): GuideSection[] {
  const share = (play: Play): string => `${WAYS.get(play)} in 36`;
  return [
    {
      title: 'At bat',
      rules: [
        {
          text: 'The batting side rolls 2 dice again and again, until an odd total ends its half of the inning.',
        },
        { text: 'Doubles are a home run. Any other even total is a single.' },
        { text: 'Three singles load the bases, and each single after that scores a run.' },
        { text: 'A home run scores the batter and everyone on base.', houseRule: true },
      ],
      table: {
        head: ['Dice', 'Result', 'Chance'],
        rows: [
          ['Doubles', 'Home run', share('homeRun')],
          ['Any other even total', 'Single', share('single')],
          ['Odd total', 'Out: the half is over', share('out')],
        ],
      },
    },
    {
      title: 'The game',
      rules: [
        {
          text: 'There are nine innings, and the Visitors bat first in each. The side with more runs wins.',
        },
        { text: 'Home does not bat in the bottom of the ninth if it is already ahead.' },
        { text: 'A level game goes to extra innings until one side leads.', houseRule: true },
        {
          text: 'Home wins the moment it leads in the ninth or later: a walk-off. Every run of a winning home run counts.',
          houseRule: true,
        },
      ],
      example: exampleTurn(BASEBALL_GAME, { spareOuts: 0, start: 0 }, [
        [2, 4],
        [5, 5],
        [3, 1],
        [6, 1],
      ]),
    },
    {
      title: 'Handicaps',
      rules: [
        {
          text: `A side may have up to ${MOST_SPARE_OUTS} spare outs a game. Each cancels one odd total, and the runners stay on. They are spent on the side’s first outs, so they make for a long first inning.`,
          houseRule: true,
        },
        headStartRule('run'),
      ],
    },
  ];
}

export function blankSheet(): BlankSheet {
  const block = (label: string, cells: number): BlankSheet['blocks'][number] => ({
    label,
    rows: [
      { label: 'On base', cells },
      { label: 'Runs', cells },
    ],
    total: 'Total',
  });
  return {
    reminder: [
      'Visitors first. Roll 2 dice until an odd total. Doubles: home run. Other even totals: single.',
      'Three singles load the bases; each further one scores. Home skips the bottom of the 9th when ahead.',
      'House rules: a home run clears the bases; extra innings if level; Home wins on taking the lead from the 9th on.',
    ],
    blocks: [block(`Innings 1 to ${INNINGS}`, INNINGS), block('Extra innings', 5)],
  };
}
