import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as innings from '../../../src-renderer/parts/boards/cricket/innings';
import * as round from '../../../src-renderer/parts/boards/golf/round';
import { holeLayout } from '../../../src-renderer/parts/boards/grounds/hole-layout';
import {
  announcementOf,
  diceOnTable,
  stripOf,
} from '../../../src-renderer/parts/boards/periods/announcer';
import { gameOf } from '../../../src-renderer/parts/boards/periods/game-of';
import {
  lineColumns,
  type CardColumn,
} from '../../../src-renderer/parts/boards/periods/line-score';
import { shotsOf } from '../../../src-renderer/parts/boards/periods/shots';
import { shownTurn } from '../../../src-renderer/parts/boards/periods/shown-turn';
import { rewound } from '../../../src-shared/match/timeline';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import { compileGame } from '../../../src-shared/sports/compile/compile-game';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import type { PeriodState } from '../../../src-shared/sports/periods/play';
import { sportById } from '../../fixtures/sports';
import { anyGame } from '../games/any-game';
import { HOCKEY } from '../games/hockey';
import { game, sportFrom, sumRoll } from '../games/invented';
import { played } from '../sports/samples';
import { scripted, termsOf, type Setup } from '../sports/script';

function shown(sport: Sport, log: string, setup?: Setup) {
  const { timeline, box, state } = scripted(sport, log, setup);
  return {
    game: gameOf(sport),
    turn: shownTurn(timeline as never, box),
    state: state as PeriodState,
    box,
  };
}

const rowOf = (columns: CardColumn[], side: 'home' | 'visitor') =>
  columns.map(({ cells }) => cells[side].text + (cells[side].mark ? ` ${cells[side].mark}` : ''));

it('keeps its board for a copy of a game while it has the same shape', () => {
  const boards = [...READY_MADE.values()].map((one) => sportFrom(one).board);
  expect(boards.join(' ')).toBe('periods periods football football baseball periods cricket golf');
  expect(sportFrom({ ...READY_MADE.get('golf')!, ground: 'rink' }).board).toBe('periods');
  expect(sportFrom({ ...HOCKEY, ground: 'oval' }).board).toBe('periods');
});

describe('the general board', () => {
  const hockey = sportFrom(HOCKEY);

  it.each([
    ['', 'Face-off', '5 rolls to go', []],
    ['33', 'GOAL!!', '1 goal · 4 rolls to go', [true]],
    ['56', 'Breakaway', 'Now for “One on one”', [false]],
    ['56 6', 'Top shelf!', '1 goal · 4 rolls to go', [true]],
    ['12 13', 'Icing', 'End of the turn', [false]],
  ])('calls “%s” in hockey as %s', (log, text, detail, goals) => {
    const { turn } = shown(hockey, log);
    expect(announcementOf(HOCKEY, turn)).toMatchObject({ text, detail });
    expect(shotsOf(HOCKEY, turn).map(({ scored }) => scored)).toEqual(goals);
  });

  it('notes a called roll with the one that called it', () => {
    const { rolls } = stripOf(HOCKEY, shown(hockey, '25 56 6').turn)!;
    expect(rolls.map(({ mark }) => mark)).toEqual(['0', '1', '·', '·', '·']);
  });

  it('shoots a ball for each die in soccer', () => {
    const { game: soccer, turn } = shown(sportById('soccer'), '61562');
    expect(shotsOf(soccer, turn).map(({ scored }) => scored)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
    expect(announcementOf(soccer, turn).text).toBe('2 goals!');
  });

  it('shows the dice that waited beside their re-roll', () => {
    const rolls = [
      sumRoll(3, { reroll: { faces: [1], to: 'replace' }, keep: { which: 'best', dice: 2 } }),
    ];
    const { game: yacht, turn } = shown(sportFrom(game({ rolls })), '125 6');
    expect(diceOnTable(turn).map(({ face, look }) => `${face} ${look}`)).toEqual([
      '2 dropped',
      '5 plain',
      '6 plain',
    ]);
    expect(announcementOf(yacht, turn).text).toBe('11 points');
  });

  it('shows the periods round the one in play of a very long game', () => {
    const heads = (log: string) =>
      lineColumns(shown(sportFrom(game({ periods: 30 })), log).box.line, false).map(
        ({ label }) => label,
      );
    expect([heads('')[0], heads('').at(-1)]).toEqual(['1st', '12th']);
    expect([heads('=1 '.repeat(40))[0], heads('=1 '.repeat(40)).at(-1)]).toEqual([
      'To 10th',
      '21st',
    ]);
  });

  it('has a call, and every die thrown, at each roll of any game', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), (definition, seed) => {
        const { game: checked } = checkGame(definition);
        fc.pre(checked !== null);
        const sport = compileGame(checked, 'any');
        const { timeline, log } = played(sport, termsOf(sport), seed);
        for (const [place, entry] of log.slice(0, 40).entries()) {
          const soFar = rewound(timeline, place + 1);
          const turn = shownTurn(soFar as never, sport.boxScore(soFar));
          const thrown = diceOnTable(turn).filter((die) => die.thrown);
          expect(entry).toEqual({ kind: 'dice', dice: thrown.map(({ face }) => face) });
          const all = [
            announcementOf(checked, turn),
            stripOf(checked, turn)?.rolls.map(({ mark }) => mark),
          ];
          expect(JSON.stringify(all)).not.toMatch(/undefined|NaN|-\d/);
        }
      }),
      { numRuns: 40 },
    );
  }, 120_000);
});

describe('cricket', () => {
  const cricket = (log: string, setup?: Setup) => shown(sportById('cricket'), log, setup);

  it('keeps a scorecard of what each wicket added', () => {
    const { game: rules, state } = cricket('4 6 5 3 5 6 2 5 1', { home: { absentBatters: 1 } });
    const { columns } = innings.scorecardOf(rules, state);
    expect(rowOf(columns, 'visitor').join()).toBe('10,0,3*,,,,,,,,6');
    expect(rowOf(columns, 'home').join()).toBe(',,,,,,,,,–,');
    expect(innings.wicketsDown(state)).toEqual({ home: '', visitor: '/2' });
  });

  it.each([
    ['5', 'Howzat?', 'Over to the umpire'],
    ['4 5 6', 'Wicket!', '4 for 1'],
    [`4 ${'5 6 '.repeat(10)}`, 'Wicket!', 'All out for 4'],
    ['=9 3', 'Three', '3 for 0 · 7 runs to win'],
    ['=3 5 5 4', 'Four!', 'Won by 9 wickets'],
  ])('calls “%s” as %s', (log, text, detail) => {
    const { game: rules, turn } = cricket(log);
    expect(innings.callOf(rules, turn)).toMatchObject({ text, detail });
  });
});

describe('golf', () => {
  const golf = (log: string) => shown(sportById('golf'), log);

  it('marks the card against par', () => {
    const { game: rules, state, box } = golf('=1 =4 =2 =3 123');
    const columns = round.cardOf(rules, state, lineColumns(box.line, false));
    expect(rowOf(columns, 'visitor').join()).toBe('1 under,2,1,,,,,,,−1');
    expect(rowOf(columns, 'home').join()).toBe('4 over,3 over,,,,,,,,+3');
  });

  it.each([
    ['', 'On the tee'],
    ['446', 'Hole in one!'],
    ['123 446', 'Par'],
    ['123 123 446', 'Bogey'],
  ])('calls “%s” as %s, with the ball in the cup only when it is holed', (log, text) => {
    const { game: rules, turn, state } = golf(log);
    expect(round.callOf(rules, turn, round.parOf(rules, state, 0)).text).toBe(text);
    expect(round.liesOf(turn).filter(({ spot }) => spot === holeLayout(0).cup)).toHaveLength(
      log ? 1 : 0,
    );
  });
});
