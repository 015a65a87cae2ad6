import { perSide, SIDES, type PerSide } from '../../base/side';
import { counted, listed } from '../../base/words';
import type { BlankSheet, GuideSection, RollLine, SheetBlock } from '../core/paper';
import type { Settings } from '../core/settings';
import { BASEBALL as GAME } from '../games/baseball';
import type { GameHandicap, Roll } from '../periods/game';
import { headStartRule } from '../periods/handicap';
import { sideFeat } from '../periods/sport';
import { rowsMet } from '../turn/explain';
import type { GameTurn } from '../turn/turn';
import { timesMet } from '../wording/counts';
import { pointNoun } from '../wording/phrases';
import { turnWordsOf } from '../wording/turn-words';
import { countOf, exampleTurn, turnIn, waysOf, type OwnWords } from './own-words';
import { strengthSteps } from './steps';

const MOST_WALKS = 27;

/** Below 0, cold innings. Above it, walks, and spare outs once every inning starts loaded. */
function handicapAt(strength: number): GameHandicap {
  return {
    spareOuts: Math.max(strength - MOST_WALKS, 0),
    walks: Math.max(Math.min(strength, MOST_WALKS), 0),
    coldInnings: Math.max(-strength, 0),
    start: 0,
  };
}

const STEPS = strengthSteps(handicapAt, 0, [
  [9, -9],
  [MOST_WALKS + 3, -9],
]);

const ON_BASE = [
  'the bases empty',
  'a runner on first',
  'runners on first and second',
  'the bases loaded',
];
const HOME_RUNS = ['Home run', 'Two-run homer', 'Three-run homer', 'Grand slam'];

const runnersIn = (turn: GameTurn): number => countOf(turn, 'runners');
const isCold = (turn: GameTurn): boolean => countOf(turn, 'cold') > 0;
const isHomeRun = ({ after }: Roll): boolean => after.row?.name === 'Home run';
const isHit = ({ when }: { readonly when: string }): boolean => when !== 'odd';

const general = turnWordsOf(GAME);

function line(roll: Roll): RollLine {
  const plain = general.line(roll);
  return isHomeRun(roll) ? { ...plain, note: HOME_RUNS[runnersIn(roll.before)] ?? '' } : plain;
}

function call(roll: Roll, name: string): string {
  const { before, dice, after } = roll;
  if (isHomeRun(roll)) return `Double ${dice[0]}: ${line(roll).note.toLowerCase()}, ${name}!`;
  const rolled = `${name} rolled ${listed(dice)}`;
  const runners = runnersIn(after);
  if (after.row && isHit(after.row)) {
    const single = dice[0] === dice[1] ? 'only a single in a cold inning' : 'a single';
    if (after.points > before.points) return `${rolled}: ${single}, and a run scores.`;
    return `${rolled}: ${single}, leaving ${ON_BASE[runners]}.`;
  }
  if (after.wanted > 0)
    return `${rolled}: saved by a spare out, with ${countOf(after, 'spare outs')} left.`;
  return `${rolled}: out${runners > 0 ? `, with ${runners} left on base` : ''}.`;
}

export const BASEBALL_WORDS: OwnWords = {
  example: '5-3',
  handicap: { steps: () => STEPS },
  marked: 'scored a run',
  task(turn) {
    const spare = countOf(turn, 'spare outs');
    return `bat with ${ON_BASE[runnersIn(turn)]}${spare > 0 ? `, and ${counted(spare, 'spare out')}` : ''}`;
  },
  aim(turn) {
    const runners = runnersIn(turn);
    const single = runners === 3 ? 'a run' : 'a single';
    if (isCold(turn)) return `An even total for ${single}. A cold inning has no home runs.`;
    return `Doubles for a ${HOME_RUNS[runners]?.toLowerCase()}; any other even total for ${single}.`;
  },
  line,
  call,
  wonEarly: () => 'on a walk-off',
  distinction: (turns, name, rival) =>
    turns.flatMap(rowsMet).some(isHit)
      ? null
      : `A no-hitter for ${rival}: nine innings without an even roll from ${name}!`,
  counts: [
    { label: 'Hits', count: ({ after: { row } }) => Number(row !== null && isHit(row)) },
    { label: 'Home runs', count: (roll) => Number(isHomeRun(roll)) },
    {
      label: 'Runs from home runs',
      count: (roll) => (isHomeRun(roll) ? roll.after.points - roll.before.points : 0),
    },
  ],
  feats: [
    sideFeat({ key: 'homeRuns', label: 'Most home runs', unit: 'home run' }, (turn: GameTurn) =>
      timesMet(turn, 'Home run'),
    ),
  ],
  guide,
  blankSheet,
};

function guide(): GuideSection[] {
  const share = (row: string): string => waysOf(turnIn(GAME, {}, 0), row);
  return [
    {
      title: 'At bat',
      rules: [
        {
          text: 'The batting side rolls 2 dice again and again, until an odd total ends its half of the inning.',
        },
        { text: 'Doubles are a home run. Any other even total is a single.' },
        { text: 'Three singles load the bases, and each single after that scores a run.' },
        { text: 'A home run scores the batter and everyone on base.' },
      ],
      table: {
        head: ['Dice', 'Result', 'Chance'],
        rows: [
          ['Doubles', 'Home run', share('Home run')],
          ['Any other even total', 'Single', share('Single')],
          ['Odd total', 'Out: the half is over', share('Out')],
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
        { text: 'Nine innings without an even roll are a no-hitter for the other side.' },
        { text: 'A level game goes to extra innings until one side leads.', houseRule: true },
        {
          text: 'Home wins the moment it leads in the ninth or later: a walk-off. Every run of a winning home run counts.',
          houseRule: true,
        },
      ],
      example: exampleTurn(turnIn(GAME, {}, 0), line, [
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
          text: 'A side may have up to 9 spare outs a game. Each cancels one odd total, and the runners stay on. They are spent on the side’s first outs, so they make for a long first inning.',
          houseRule: true,
        },
        {
          text: 'For small steps of strength, a side may have up to 27 walks. Each is a runner on base as an inning begins. Deal them round the nine innings from the first: with 11, two innings start with two on, and the rest with one.',
          houseRule: true,
        },
        {
          text: 'Up to 9 of a side’s innings, from the first, may be cold: doubles are then only a single.',
          houseRule: true,
        },
        headStartRule(pointNoun(GAME)),
      ],
    },
  ];
}

const EXTRA_INNINGS = 5;

function blankSheet(_rules: Settings, handicaps: PerSide<Settings>): BlankSheet {
  function block(label: string, from: number, cells: number): SheetBlock {
    const innings = Array.from({ length: cells }, (_, index) => from + index);
    const hints = (hint: (half: GameTurn) => string): PerSide<string[]> =>
      perSide((side) => innings.map((inning) => hint(turnIn(GAME, handicaps[side], inning))));
    return {
      label,
      heads: innings.map((inning) => String(inning + 1)),
      rows: [
        { label: 'On base', cells, hints: hints((half) => String(runnersIn(half) || '')) },
        { label: 'Runs', cells, hints: hints((half) => (isCold(half) ? 'C' : '')) },
      ],
      total: 'Total',
    };
  }
  const used = (key: string): boolean => SIDES.some((side) => handicaps[side][key]);
  return {
    reminder: [
      'The lower row bats first. Roll 2 dice until an odd total. Doubles: a home run, which scores every runner. Other even totals: a single.',
      'Three singles load the bases; each further one scores. The upper row skips its 9th when ahead.',
      'House rules: extra innings if level; from the 9th on, the upper row wins on taking the lead.',
      used('spareOuts') && 'A spare out cancels one odd total.',
      used('walks') && 'A small number is the runners on base as that inning begins.',
      used('coldInnings') && 'In an inning marked C, doubles are only a single.',
    ].filter((line) => line !== false),
    blocks: [
      block('Innings', 0, GAME.periods),
      block('Extra innings', GAME.periods, EXTRA_INNINGS),
    ],
  };
}
