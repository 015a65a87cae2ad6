import { describe, expect, it } from 'vitest';
import { callOf, notedRolls, runnersOf } from '../../../src-renderer/boards/baseball/half-inning';
import { driveOf } from '../../../src-renderer/boards/football/drive';
import { lineColumns } from '../../../src-renderer/boards/periods/line-score';
import { dicePlaces, workings } from '../../../src-renderer/boards/basketball/dice-sum';
import { shownTurn } from '../../../src-renderer/boards/periods/shown-turn';
import { sportById } from '../../../src-shared/sports/list';
import { scripted } from '../sports/script';

function shown(id: string, log: string) {
  const { timeline, box } = scripted(sportById(id), log);
  return shownTurn<never>(timeline as never, box);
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

  it('spells out the sum', () => {
    expect(workings(college('43165612'))).toBe('28 + ?');
    expect(workings(college('43165612 2445'))).toBe('28 + 15');
    expect(workings(shown('pro-basketball', '43165612'))).toBe('4 + 3 + 6 + 5 + 6 + 2');
  });

  it('stays until the next side rolls', () => {
    expect(college('43165612 2445')).toMatchObject({ side: 'home', points: 43, going: null });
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

  it('calls and notes each play', () => {
    const slam = shown('baseball', '13 24 35 66');
    expect(callOf(slam)).toEqual({ text: 'Grand slam!', detail: '4 runs in', loud: true });
    expect(notedRolls(slam).map(({ mark }) => mark)).toEqual(['1B', '1B', '1B', 'HR']);
    expect(callOf(shown('baseball', `${'12 '.repeat(17)}66`)).detail).toBe('A walk-off wins it');
  });
});
