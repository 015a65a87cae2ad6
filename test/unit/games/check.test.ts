import { describe, expect, it } from 'vitest';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import { completeSettings } from '../../../src-shared/sports/core/settings';
import type { RowRule } from '../../../src-shared/sports/definition/game-definition';
import { CRICKET } from '../../../src-shared/sports/games/cricket';
import { GOLF } from '../../../src-shared/sports/games/golf';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import {
  CHICAGO,
  game,
  GOING_TO_BOSTON,
  HOME_AND_AWAY,
  sportFrom,
  sumRoll,
  tableRoll,
} from './invented';

const said = (notes: readonly { path: readonly unknown[]; text: string }[]) =>
  notes.map(({ path, text }) => `${path.join('.')}: ${text}`);
const problems = (given: unknown) => said(checkGame(given).problems);
const remarks = (given: unknown) => said(checkGame(given).remarks);

const UNTIL = [{ roll: 'Roll', times: 'until-ended' }] as const;
const REST: RowRule = { name: 'Rest', when: 'else', score: 1 };
const withRow = (row: object) =>
  game({ rolls: [tableRoll(2, [{ name: 'Goal', when: 'doubles', ...row }, REST])] });
const handicap = (more: object) => ({
  key: 'help',
  name: 'Help',
  most: 2,
  applies: 'each' as const,
  ...more,
});

it.each([...READY_MADE.values(), CHICAGO, GOING_TO_BOSTON, HOME_AND_AWAY])(
  'has nothing to say of $name',
  (definition) => {
    expect(checkGame(JSON.parse(JSON.stringify(definition)))).toEqual({
      game: definition,
      problems: [],
      remarks: [],
    });
  },
);

it.each([
  [
    'cricket of 120 balls, with its lengths and handicaps',
    { ...CRICKET, turn: [{ roll: 'Ball', times: 120 }] },
  ],
  ['two innings of cricket', { ...CRICKET, periods: 2 }],
  [
    'cricket of 120 balls',
    {
      ...CRICKET,
      turn: [{ roll: 'Ball', times: 120 }],
      counters: [
        { name: 'wickets', most: 10, ends: true },
        { name: 'free hits', most: 1 },
      ],
    },
  ],
  [
    'the most dice and periods',
    game({ periods: 30, rolls: [sumRoll(30, { reroll: { faces: [1], to: 'replace' } })] }),
  ],
  ['the most dice kept', game({ rolls: [sumRoll(30, { keep: { which: 'best', dice: 12 } })] })],
  [
    'the most dice held',
    game({
      rolls: [
        tableRoll(5, [{ name: 'Even', when: 'even', score: 'total' }], {
          reroll: { faces: [1, 2, 3, 4, 5, 6], to: 'add' },
        }),
      ],
    }),
  ],
  [
    'the most dice and rows in a table',
    game({
      rolls: [
        tableRoll(
          12,
          Array.from({ length: 24 }, (_, row) => ({
            name: 'Row',
            when: { total: 30 + row },
            score: row,
          })),
        ),
      ],
    }),
  ],
])('accepts %s', (_, definition) => {
  expect(problems(definition)).toEqual([]);
});

describe('a game is refused, with the rule at fault', () => {
  const counters = ['a', 'b', 'c'].map((name) => ({ name, most: 20, ends: true }));
  it.each<[string, unknown]>([
    ['that is no game', [1]],
    ['with no name', { ...game(), name: ' ' }],
    ['with a part missing', { ...game(), periods: undefined }],
    ['with a part misspelt', withRow({ scores: 1 })],
    ['with a number as text', game({ rolls: [sumRoll('2' as never)] })],
    ['with an unknown pattern', withRow({ when: 'triples' })],
    [
      'with an unknown reading',
      game({ rolls: [sumRoll(1, { read: { kind: 'product' } as never })] }),
    ],
    ['with a score below nothing', withRow({ score: -1 })],
    ['with half a point for the Visitors', withRow({ score: { value: 1, visitor: [1, 0.5] } })],
    ['with a face of 7', withRow({ when: { faces: [7] } })],
    ['with a word that turns text round', game({ words: { period: 'a\u202eb', point: 'point' } })],
    ['with too many dice', game({ rolls: [sumRoll(31)] })],
    ['with too many dice for a table', game({ rolls: [tableRoll(13, [REST])] })],
    [
      'with too many dice to hold',
      game({
        rolls: [
          sumRoll(6, { reroll: { faces: [1], to: 'add' }, keep: { which: 'best', dice: 2 } }),
        ],
      }),
    ],
    ['with too many periods', game({ periods: 31 })],
    ['with too many rows', game({ rolls: [tableRoll(1, Array(25).fill(REST))] })],
    ['with two rolls of one name', game({ rolls: [sumRoll(1), sumRoll(2, { name: 'roll' })] })],
    [
      'whose extra turn always scores the same',
      game({
        extraTurn: [{ roll: 'Kick' }],
        rolls: [sumRoll(1), tableRoll(1, [REST], { name: 'Kick' })],
      }),
    ],
    ['that calls no known roll', withRow({ call: 'Kick' })],
    ['that changes no known counter', withRow({ change: [{ counter: 'outs', by: 1 }] })],
    [
      'with a counter that starts at its end',
      game({ counters: [{ name: 'outs', starts: 3, most: 3, ends: true }] }),
    ],
    [
      'with a handicap under a taken key',
      game({ rolls: [sumRoll({ value: 1, handicaps: [handicap({ key: 'start' })] })] }),
    ],
    ['whose turn has no end', game({ turn: UNTIL })],
    [
      'whose turn can miss its end',
      game({
        turn: UNTIL,
        counters: [{ name: 'misses', most: 2 }],
        rolls: [
          tableRoll(1, [
            { name: 'Out', when: 'odd', if: { counter: 'misses', atMost: 1 }, ends: true },
            { ...REST, change: [{ counter: 'misses', by: 1 }] },
          ]),
        ],
      }),
    ],
    [
      'whose roll always calls itself',
      game({ rolls: [tableRoll(1, [{ ...REST, call: 'Roll' }])] }),
    ],
    ['whose extra turn has no end', game({ extraTurn: UNTIL })],
    [
      'that home advantage leaves with no end',
      game({
        turn: UNTIL,
        rolls: [
          tableRoll({ value: 2, handicaps: [handicap({ subtracts: true, home: 1 })] }, [
            { name: 'Holed', when: 'doubles', ends: true },
            REST,
          ]),
        ],
      }),
    ],
    ['that can never break a tie', game({ level: 'extra', rolls: [tableRoll(1, [REST])] })],
    [
      'that can hardly settle a knockout',
      game({ rolls: [tableRoll(4, [{ name: 'Goal', when: 'all-alike', score: 1 }])] }),
    ],
    [
      'with too many positions',
      game({
        turn: UNTIL,
        counters,
        rolls: [
          tableRoll(
            1,
            counters.map(({ name }, row) => ({
              name,
              when: { total: row + 1 },
              change: [{ counter: name, by: 1 }],
            })),
          ),
        ],
      }),
    ],
    [
      'that takes too many rolls',
      game({
        turn: UNTIL,
        rolls: [tableRoll(12, [{ name: 'Out', when: 'all-alike', ends: true }])],
      }),
    ],
    [
      'that scores too much',
      game({ periods: 30, turn: [{ roll: 'Roll', times: 10 }], rolls: [sumRoll(6)] }),
    ],
    [
      'that is too much to solve',
      game({
        turn: [{ roll: 'Roll', times: 120 }],
        rolls: [sumRoll(30, { reroll: { faces: [1, 2, 3], to: 'add' } })],
      }),
    ],
  ])('%s', (_, given) => {
    expect(checkGame(given).game).toBeNull();
    expect(problems(given)).toMatchSnapshot();
  });
});

it('refuses turns that are each quick enough to solve, but not all together', () => {
  const innings = (balls: number[]) =>
    game({
      periods: balls.length,
      turn: [{ roll: 'Ball', times: { value: balls } }],
      rolls: [...CRICKET.rolls],
      counters: [
        { name: 'wickets', most: 10, ends: true },
        { name: 'free hits', most: 1 },
      ],
    });
  expect(problems(innings([120, 119]))).toEqual([]);
  expect(problems(innings([120, 119, 118, 117]))).toEqual([
    expect.stringContaining('too many ways'),
  ]);
});

describe('a refused game marks the row that can never come up', () => {
  const THIRTEEN = { name: 'Goal', when: { total: 13 } };
  const marked =
    'rolls.0.read.rows.0: The row “Goal” of the roll “Roll” can never come up: the dice never fit it.';

  it('where it is the only one that scores', () => {
    const given = game({ rolls: [tableRoll(2, [{ ...THIRTEEN, score: 1 }])] });
    expect(problems(given)).toEqual([expect.stringContaining('A turn always scores 0')]);
    expect(remarks(given)).toEqual([marked]);
  });

  it('where it is the only one that ends the turn', () => {
    const given = game({ turn: UNTIL, rolls: [tableRoll(2, [{ ...THIRTEEN, ends: true }, REST])] });
    expect(problems(given)).toEqual([expect.stringContaining('might never end')]);
    expect(remarks(given)).toEqual([marked]);
  });

  it('but not one that a counter or a later period can bring up', () => {
    const later = tableRoll({ value: [2, 3] }, [THIRTEEN, REST]);
    const counted = tableRoll(2, [
      { name: 'Spare', when: 'else', if: { counter: 'outs', atLeast: 1 } },
      REST,
    ]);
    for (const roll of [later, counted]) {
      const counters = [{ name: 'outs', most: 3 }];
      const given = game({ periods: 2, turn: UNTIL, counters, rolls: [roll] });
      expect(problems(given)).toEqual([expect.stringContaining('might never end')]);
      expect(remarks(given)).toEqual([]);
    }
  });
});

it('refuses, for a match, a handicap that only fails between its limits', () => {
  // With a target of 3, the row above takes every 3.
  const rows: RowRule[] = [
    { name: 'Three', when: { total: 3 }, score: 3 },
    { name: 'Out', when: { total: { value: 2, handicaps: [handicap({})] } }, ends: true },
    REST,
  ];
  const sport = sportFrom(game({ turn: UNTIL, rolls: [tableRoll(1, rows)] }));
  expect(sport.handicap.stepUp(sport.handicap.defaults)).not.toMatchObject({ help: 1 });
  expect(completeSettings(sport.handicap, { help: 2 }).ok).toBe(true);
  expect(completeSettings(sport.handicap, { help: 1 })).toEqual({
    ok: false,
    reason: expect.stringContaining('A turn might never end'),
  });
});

describe('a game is remarked on', () => {
  it.each<[string, unknown]>([
    [
      'for a total that the dice cannot make',
      game({
        rolls: [
          tableRoll(2, [
            { name: 'Goal', when: { total: 13 } },
            { ...REST, score: 'total' },
          ]),
        ],
      }),
    ],
    [
      'for a row behind another',
      game({
        rolls: [
          tableRoll(2, [{ name: 'Even', when: 'even' }, { name: 'Goal', when: 'doubles' }, REST]),
        ],
      }),
    ],
    [
      'for totals with no row',
      game({ rolls: [tableRoll(2, [{ name: 'Goal', when: { total: 4, upTo: 11 }, score: 1 }])] }),
    ],
    ['for a roll that is never made', game({ rolls: [sumRoll(1), sumRoll(2, { name: 'Kick' })] })],
    ['for keeping every die', game({ rolls: [sumRoll(2, { keep: { which: 'best', dice: 2 } })] })],
    [
      'for idle counters',
      game({
        counters: [
          { name: 'outs', most: 3, ends: true },
          { name: 'fouls', most: 3 },
        ],
      }),
    ],
    ['for a handicap that goes too far', { ...GOLF, periods: 3 }],
    ['for stopping where low wins', game({ wins: 'low', stopsOnceWon: true })],
    ['for more values than periods', game({ rolls: [sumRoll({ value: [1, 2] })] })],
  ])('%s', (_, given) => {
    expect(problems(given)).toEqual([]);
    expect(remarks(given)).toMatchSnapshot();
  });
});
