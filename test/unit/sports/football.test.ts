import { describe, expect, it } from 'vitest';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sportById } from '../../fixtures/sports';
import { scripted, termsOf, type Setup } from './script';

const collegeFootball = sportById('college-football');
const proFootball = sportById('pro-football');
const college = (log: string, setup?: Setup) => scripted(collegeFootball, log, setup);
const pro = (log: string, setup?: Setup) => scripted(proFootball, log, setup);
const scoreless = (turns: number) => '=0 '.repeat(turns);

describe('college football', () => {
  it.each([
    ['33 2', 7, 'The extra point is good for Bears.'],
    ['66 1', 6, 'Bears missed the extra point!'],
    ['46 3', 3, 'The field goal is good for Bears.'],
    ['65 1', 3, 'The field goal is good for Bears.'],
    ['64 4', 0, 'Bears missed the field goal!'],
    ['55', 6, 'Double 5: touchdown, Bears!'],
    ['45', 0, 'Bears rolled 4 and 5: no score.'],
    ['63', 0, 'Bears rolled 6 and 3: no score.'],
  ])('scores “%s” as %i', (log, points, call) => {
    const { score, calls } = college(log);
    expect(score.totals.visitor).toBe(points);
    expect(calls.at(-1)).toBe(call);
  });

  it('gives five rolls a turn, kicks aside, and takes the kick after the last', () => {
    expect(college('12 33 2 12 12').prompt).toEqual({ kind: 'dice', side: 'visitor', count: 2 });
    expect(college('12 33 2 12 12 44').prompt).toEqual({ kind: 'dice', side: 'visitor', count: 1 });
    const { prompt, stats, feats, periods } = college('12 33 2 46 5 12 44 1');
    expect(prompt?.side).toBe('home');
    expect(stats).toEqual([
      'Touchdowns 0-2',
      'Extra points 0-1',
      'Extra points missed 0-1',
      'Field goals 0-0',
      'Field goals missed 0-1',
    ]);
    expect(feats).toEqual({ bestTurn: 13, touchdowns: 2 });
    expect(periods[0]?.sides.visitor.rolls.map(({ note }) => note).join()).toBe(
      'No score,Touchdown,Extra point,Field-goal try,Missed,No score,Touchdown,Missed',
    );
  });

  it('repeats overtime at one roll each, and Home always replies', () => {
    const { line, score } = college(`${scoreless(8)} 12 13 22 5 33 6 46 1 11 1`);
    expect(line.slice(4)).toEqual(['OT 0-0', '2OT 7-7', '3OT 6-3', 'Final 13-10']);
    expect(score).toMatchObject({ winner: 'home', overtimes: 3 });
  });

  it('gives extra rolls in the last quarter only', () => {
    const setup = { visitor: { extraRolls: 2 } };
    const rolls = (turns: number) => college(scoreless(turns), setup).situation;
    expect([4, 6, 8].map(rolls)).toEqual([
      '3rd quarter. Bears to take roll 1 of 5.',
      '4th quarter. Bears to take roll 1 of 7.',
      'Overtime. Bears to take roll 1 of 1.',
    ]);
  });

  it.each([
    [{ takeaways: 2 }, [6, 6, 5, 5, 1]],
    [{ turnovers: 5 }, [4, 4, 4, 3, 1]],
    [{ turnovers: 16 }, [1, 1, 1, 1, 1]],
    [{ takeaways: 3, turnovers: 2, extraRolls: 2 }, [6, 5, 5, 7, 1]],
  ])('deals %j round the quarters', (visitor, rolls) => {
    const turns = [0, 2, 4, 6, 8].map((before) => college(scoreless(before), { visitor }));
    expect(turns.map(({ shortcut }) => shortcut)).toMatchObject(
      rolls.map((count) => ({ most: 7 * count })),
    );
  });

  it.each([
    ['', 'Doubles for a touchdown; a 6 with a 4 or 5 for a field-goal try.'],
    ['33', 'The kick is good on anything but a 1.'],
    [`=3 ${scoreless(6)} 46`, '4 to win, 3 to draw level. The kick is good on 1–3.'],
    [`=3 ${scoreless(6)} 12 12 12 12 46`, '3 to draw level. The kick is good on 1–3.'],
  ])('says what to roll for after “%s”', (log, words) => {
    expect(college(log).rollFor).toBe(words);
  });

  it('refuses totals and finals that no scores add up to', () => {
    expect(college('').shortcut).toMatchObject({ least: 0, most: 35, gaps: [1, 2, 4, 5, 8, 11] });
    expect(() => college('=8')).toThrow('no dice add up to it');
    const sport: Sport = collegeFootball;
    const accepts = (text: string) => sport.parseFinal(text, termsOf(sport)).ok;
    expect(['3-0', '7-6 OT', '14-13 2OT', '10-7 OT'].map(accepts)).not.toContain(false);
    expect(['11-7', '141-0', '14-0 OT', '9-7 OT'].map(accepts)).not.toContain(true);
  });
});

describe('pro football', () => {
  it('gives three rolls, Home starting the odd quarters and the Visitors overtime', () => {
    expect(pro('12 12').prompt?.side).toBe('home');
    expect(pro('12 12 12').prompt?.side).toBe('visitor');
    const openers = [0, 2, 4, 6, 8, 10].map((turns) => pro(scoreless(turns)).prompt?.side);
    expect(openers).toEqual(['home', 'visitor', 'home', 'visitor', 'visitor', 'visitor']);
  });

  it.each([
    ['22 12', 7],
    ['22 21', 7],
    ['22 11', 6],
    ['56 4', 3],
    ['56 5', 0],
  ])('scores “%s” as %i', (log, points) => {
    expect(pro(log).score.totals.home).toBe(points);
  });
});
