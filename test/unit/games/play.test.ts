import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { replay } from '../../../src-shared/match/timeline';
import { parseLog } from '../../../src-shared/sports/core/log';
import type { Terms } from '../../../src-shared/sports/core/sport';
import type {
  GameDefinition,
  RollRule,
  RowRule,
} from '../../../src-shared/sports/definition/game-definition';
import { CRICKET } from '../../../src-shared/sports/games/cricket';
import { GOLF } from '../../../src-shared/sports/games/golf';
import { SOCCER } from '../../../src-shared/sports/games/soccer';
import { termsOf, type Setup } from '../sports/script';
import { CHICAGO, game, sportFrom, sumRoll, tableRoll } from './invented';

function after(
  definition: GameDefinition,
  log: string,
  setup: Setup = {},
  terms: Partial<Terms> = {},
) {
  const sport = sportFrom(definition);
  const { state } = unwrap(
    replay(sport, { ...termsOf(sport, setup), ...terms }, unwrap(parseLog(log))),
  );
  const prompt = sport.prompt(state);
  return {
    ...sport.score(state),
    next: prompt?.kind === 'dice' ? `${prompt.side} ${prompt.count}` : null,
    win: sport.odds.win(state),
    draw: sport.odds.draw(state),
  };
}

describe('a roll', () => {
  const add = { faces: [1, 6], to: 'add' } as const;
  const replace = { faces: [1, 6], to: 'replace' } as const;
  const sixes = { kind: 'count', faces: [6], each: 3 } as const;
  it.each<[string, Partial<RollRule>, string, number]>([
    ['adds re-rolls, once only', { reroll: add }, '146 61', 18],
    ['replaces re-rolled dice', { reroll: replace }, '146 21', 7],
    ['needs no re-roll without its faces', { reroll: replace }, '234', 9],
    ['keeps the best', { keep: { which: 'best', dice: 2 } }, '525', 10],
    ['keeps the worst', { keep: { which: 'worst', dice: 2 } }, '525', 7],
    [
      'keeps the best of old and new dice',
      { reroll: add, keep: { which: 'best', dice: 2 } },
      '146 52',
      11,
    ],
    [
      'keeps the best after replacing',
      { reroll: replace, keep: { which: 'best', dice: 2 } },
      '146 52',
      9,
    ],
    ['counts faces', { read: sixes }, '646', 6],
    ['counts faces among re-rolls too', { read: sixes, reroll: add }, '146 66', 9],
  ])('%s', (_, rule, log, points) => {
    expect(after(game({ rolls: [sumRoll(3, rule)] }), log)).toMatchObject({
      scoreline: `0-${points}`,
      next: 'home 3',
    });
  });

  const rows: RowRule[] = [
    { name: 'Triple', when: 'all-alike', score: 50 },
    { name: 'Two sixes', when: { faces: [6, 6] }, score: 40 },
    { name: 'Pair', when: 'doubles', score: 30 },
    { name: 'Big', when: { total: 14, upTo: 15 }, score: 'total' },
    { name: 'Odd', when: 'odd', score: 1 },
  ];
  it.each([
    ['666', 50],
    ['616', 40],
    ['262', 30],
    ['653', 14],
    ['654', 15],
    ['643', 1],
    ['123', 0],
  ])('reads %s by the first row that fits', (log, points) => {
    expect(after(game({ rolls: [tableRoll(3, rows)] }), log).totals.visitor).toBe(points);
  });
});

describe('a turn', () => {
  it('makes a called roll before it ends, and does not count that among its own', () => {
    const drive = game({
      turn: [{ roll: 'Roll', times: 2 }],
      rolls: [
        tableRoll(2, [
          { name: 'Try', when: 'doubles', score: 5, call: 'Kick', ends: true },
          { name: 'Penalty', when: 'even', call: 'Kick' },
          { name: 'Nothing', when: 'else' },
        ]),
        sumRoll(1, { name: 'Kick' }),
      ],
    });
    expect(after(drive, '33').next).toBe('visitor 1');
    expect(after(drive, '33 2')).toMatchObject({ scoreline: '0-7', next: 'home 2' });
    expect(after(drive, '13 2').next).toBe('visitor 2');
    expect(after(drive, '13 2 24 1')).toMatchObject({ scoreline: '0-3', next: 'home 2' });
  });

  it('scores what a counter is worth as it ends', () => {
    const pot = game({
      turn: [{ roll: 'Roll', times: 4 }],
      counters: [{ name: 'coins', most: 3, worth: 10 }],
      rolls: [
        tableRoll(1, [
          { name: 'Bust', when: { total: 1 }, change: [{ counter: 'coins', to: 0 }], ends: true },
          { name: 'Coin', when: 'else', change: [{ counter: 'coins', by: 1 }] },
        ]),
      ],
    });
    expect(after(pot, '2 3 4').scoreline).toBe('0-0');
    expect(after(pot, '2 3 4 5').scoreline).toBe('0-30');
    expect(after(pot, '2 3 1')).toMatchObject({ scoreline: '0-0', next: 'home 1' });
  });

  it('has the numbers of its own period', () => {
    expect(after(CHICAGO, '11 12 11 12').scoreline).toBe('3-2');
  });

  it('keeps a handicap from taking a number out of its range', () => {
    const handicaps = [
      { key: 'fewer', name: 'Fewer', most: 9, applies: 'each', subtracts: true },
    ] as const;
    expect(
      after(game({ rolls: [sumRoll({ value: 3, handicaps })] }), '', { visitor: { fewer: 9 } })
        .next,
    ).toBe('visitor 1');
  });
});

describe('soccer', () => {
  const level = '61111 11111 11111 12346';
  it('lets a draw stand', () => {
    expect(after(SOCCER, level)).toMatchObject({
      finished: true,
      winner: null,
      scoreline: '1-1',
      win: 0,
      draw: 1,
    });
  });

  it('settles a knockout with one die each', () => {
    const knockout = (log: string) => after(SOCCER, log, {}, { mustSettle: true });
    expect(knockout(level)).toMatchObject({ finished: false, next: 'visitor 1', draw: 0 });
    expect(knockout(`${level} 6 6 2 6`)).toMatchObject({
      winner: 'home',
      scoreline: '3-2',
      overtimes: 2,
    });
  });
});

describe('cricket', () => {
  const short = { rules: { wickets: 1 } };
  it('scores each face, and rolls again on an appeal', () => {
    expect(after(CRICKET, '1 2 3 4 6 5 1 5 2 5 3')).toMatchObject({
      scoreline: '0-18',
      next: 'visitor 1',
    });
  });

  it('ends an innings at ten wickets, or at a shorter length', () => {
    const wickets = (count: number) => Array(count).fill('5 6').join(' ');
    expect(after(CRICKET, wickets(9)).next).toBe('visitor 1');
    expect(after(CRICKET, wickets(10)).next).toBe('home 1');
    expect(after(CRICKET, wickets(3), {}, { rules: { wickets: 3 } }).next).toBe('home 1');
  });

  it('stops Home once it leads', () => {
    expect(after(CRICKET, '4 5 3 4', {}, short).finished).toBe(false);
    expect(after(CRICKET, '4 5 3 4 6', {}, short)).toMatchObject({
      winner: 'home',
      scoreline: '10-4',
    });
  });

  it('lets a tie stand, but settles a knockout by innings of one wicket', () => {
    expect(after(CRICKET, '4 5 3 4 5 4', {}, short)).toMatchObject({
      finished: true,
      winner: null,
    });
    expect(after(CRICKET, '=200 =200 2 5 3 1 5 3', {}, { mustSettle: true })).toMatchObject({
      winner: 'visitor',
      scoreline: '201-202',
      overtimes: 1,
    });
  });
});

describe('golf', () => {
  const eightHoles = Array(16).fill('=2').join(' ');
  it('counts every roll as a stroke, and gives the match to the fewest', () => {
    expect(after(GOLF, `${eightHoles} 123 456 121 555`)).toMatchObject({
      winner: 'home',
      scoreline: '17-19',
    });
  });

  it('is lost for certain before the last putt', () => {
    expect(after(GOLF, `${eightHoles} 113 123`)).toMatchObject({ finished: false, win: 0 });
  });

  it('goes to extra holes', () => {
    expect(after(GOLF, `${eightHoles} 113 224 334 123 445`)).toMatchObject({
      winner: 'visitor',
      overtimes: 1,
    });
  });

  it('puts a head start on the other side’s score', () => {
    const { scoreline, win } = after(GOLF, '', { home: { start: 3 } });
    expect(scoreline).toBe('0-3');
    expect(win).toBeGreaterThan(0.6);
  });
});

it.each([
  ['same', 'high', 'visitor'],
  ['alternate', 'high', 'home'],
  ['behind', 'high', 'home'],
  ['behind', 'low', 'visitor'],
] as const)('starts the second period by “%s”, where %s wins, with %s', (later, wins, side) => {
  expect(after(game({ periods: 2, wins, starts: { first: 'visitor', later } }), '6 1').next).toBe(
    `${side} 1`,
  );
});

it('stops the Visitors too, if they go last and have won', () => {
  const chase = game({
    stopsOnceWon: true,
    starts: { first: 'home', later: 'same' },
    turn: [{ roll: 'Roll', times: 3 }],
  });
  expect(after(chase, '1 1 2 5')).toMatchObject({ winner: 'visitor', scoreline: '4-5' });
});

it('takes a typed score from a side that stopped early, where the side behind starts', () => {
  const sport = sportFrom(
    game({
      periods: 2,
      stopsOnceWon: true,
      starts: { first: 'home', later: 'behind' },
      turn: [{ roll: 'Roll', times: 2 }],
      rolls: [
        tableRoll(1, [
          { name: 'Three', when: 'odd', score: 3 },
          { name: 'Ten', when: 'even', score: 10 },
        ]),
      ],
    }),
  );
  const takes = (text: string) => sport.parseFinal(text, termsOf(sport)).ok;
  // Home had 20 after one period, and needed no second turn.
  expect(takes('20-12')).toBe(true);
  expect(takes('21-12')).toBe(false);
});
