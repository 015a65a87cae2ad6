import { describe, expect, it } from 'vitest';
import {
  callOf as announce,
  notedRolls,
  runnersOf,
} from '../../../src-renderer/parts/boards/baseball/half-inning';
import {
  colouredPlaces,
  dicePlaces,
  workings,
} from '../../../src-renderer/parts/boards/periods/dice-sum';
import { driveOf } from '../../../src-renderer/parts/boards/football/drive';
import { lineColumns } from '../../../src-renderer/parts/boards/periods/line-score';
import { shownTurn, type ShownTurn } from '../../../src-renderer/parts/boards/periods/shown-turn';
import { BASEBALL } from '../../../src-shared/sports/games/baseball';
import { sportById } from '../../fixtures/sports';
import { scripted, type Setup } from '../sports/script';

function shown(id: string, log: string, setup?: Setup) {
  const { timeline, box } = scripted(sportById(id), log, setup);
  return shownTurn(timeline as never, box);
}

describe('the turn on the table', () => {
  const college = (log: string) => shown('college-basketball', log);

  it('starts as empty places for the first roll', () => {
    expect(dicePlaces(college(''))).toEqual(Array(8).fill({ die: null }));
    expect(workings(college(''))).toBe('');
  });

  it('puts each re-roll by the die that earned it', () => {
    const rerolls = (log: string) => dicePlaces(college(log)).map(({ reroll }) => reroll?.face);
    const none = undefined;
    expect(rerolls('43165612')).toEqual([none, null, null, none, none, none, null, null]);
    expect(rerolls('43165612 2445')).toEqual([none, 2, 4, none, none, none, 4, 5]);
  });

  it('keeps places for coloured dice, before and after they are rolled', () => {
    const setup = { home: { colouredDice: 5 } };
    const coloured = (log: string) => colouredPlaces(shown('college-basketball', log, setup));
    expect(['', '55556661', '55556661 1', '55556666 55556666'].map(coloured)).toEqual([3, 3, 3, 0]);
  });

  it('spells out the sum', () => {
    expect(workings(college('43165612'))).toBe('28 + ?');
    expect(workings(college('43165612 2445'))).toBe('28 + 15');
    expect(workings(shown('pro-basketball', '43165612'))).toBe('4 + 3 + 6 + 5 + 6 + 2');
  });

  it('stays until the next side rolls', () => {
    expect(college('43165612 2445')).toMatchObject({ side: 'home', points: 43, inProgress: null });
    expect(college('43165612 2445 =41')).toMatchObject({
      side: 'visitor',
      totalOnly: true,
      periodLabel: '1st',
    });
  });
});

it('folds the early periods of a very long game into one column', () => {
  const { box } = scripted(sportById('baseball'), '=1 '.repeat(40));
  const columns = lineColumns(box.line, false);
  expect(columns).toHaveLength(12);
  expect(columns[0]).toEqual({
    label: 'To 10th',
    values: { home: '10', visitor: '10' },
    period: null,
  });
  expect(columns.at(-1)).toMatchObject({ label: '21st', period: 20 });
});

describe('football', () => {
  it.each([
    ['', 'Kick-off'],
    ['12', 'No score'],
    ['33', 'Touchdown!'],
    ['33 1', 'Extra point missed'],
    ['46', 'Field-goal try'],
    ['46 2', 'Field goal is good'],
  ])('calls “%s” as %s', (log, text) => {
    expect(driveOf(shown('college-football', log)).call.text).toBe(text);
  });

  it('notes each roll with its kick, and those to come', () => {
    const { rolls } = driveOf(shown('college-football', '33 4 46 6 56 1'));
    expect(rolls.map(({ mark }) => mark)).toEqual(['TD 7', '0', 'FG 3', '·', '·']);
  });
});

describe('baseball', () => {
  const callOf = (turn: ShownTurn) => announce(BASEBALL, turn);

  it.each([
    ['13', [1]],
    ['13 24 35', [3, 2, 1]],
    ['13 24 35 46', [4, 3, 2, 1]],
    ['13 22', [4, 4]],
    ['13 22 13', [1]],
    ['13 24 12', [2, 1]],
  ])('has its runners after “%s” at %j', (log, bases) => {
    expect(runnersOf(shown('baseball', log)).map(({ base }) => base)).toEqual(bases);
  });

  it('moves up the runners who walked, one base at a time in a cold inning', () => {
    const setup = { visitor: { walks: 10, coldInnings: 1 } };
    const bases = (log: string) => runnersOf(shown('baseball', log, setup)).map(({ base }) => base);
    expect(['', '66', '66 66'].map(bases)).toEqual([
      [2, 1],
      [3, 2, 1],
      [4, 3, 2, 1],
    ]);
    expect(notedRolls(shown('baseball', '66', setup))[0]?.mark).toBe('1B');
    expect(callOf(shown('baseball', '', setup)).detail).toBe('Two on, in a cold inning');
  });

  it('calls a no-hitter', () => {
    const call = callOf(shown('baseball', `12 55 ${'12 '.repeat(16)}`));
    expect(call).toMatchObject({ text: 'No-hitter!', loud: true });
  });

  it('calls and notes each play', () => {
    const slam = shown('baseball', '13 24 35 66');
    expect(callOf(slam)).toEqual({ text: 'Grand slam!', detail: '4 runs in', loud: true });
    expect(notedRolls(slam).map(({ mark }) => mark)).toEqual(['1B', '1B', '1B', 'HR']);
    expect(callOf(shown('baseball', `${'12 '.repeat(17)}66`)).detail).toBe('A walk-off wins it');
  });
});
