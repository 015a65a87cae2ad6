import { describe, expect, it } from 'vitest';
import { FACES, chanceOf, mean } from '../../../src-shared/dice/distribution';
import { PRO_BASKETBALL } from '../../../src-shared/sports/games/basketball';
import { sportById } from '../../fixtures/sports';
import { scripted, turnScores, type Setup } from './script';

const proBasketball = sportById('pro-basketball');
const bestOf = (kept: number, dice: number) =>
  turnScores({
    ...PRO_BASKETBALL,
    rolls: [{ name: 'Roll', dice, keep: { which: 'best', dice: kept }, read: { kind: 'sum' } }],
  });
const play = (log: string, setup?: Setup) => scripted(proBasketball, log, setup);
const LEVEL = '=25 =25 '.repeat(4);

describe('pro basketball', () => {
  it('scores the best six of eight, Visitors first', () => {
    const { score, calls, stats } = play('43165612 23341645');
    expect(score.periods[0]).toEqual({ label: '1st', home: 25, visitor: 26 });
    expect(calls[0]).toBe('Bears scored 26, dropping 1 and 1.');
    expect(stats).toEqual(['Sixes rolled 1-2', 'Pips dropped 3-2']);
  });

  it('dims exactly the dropped dice, even among equals', () => {
    const looks = play('22262626').periods[0]?.sides.visitor.rolls[0]?.dice.map(({ look }) => look);
    expect(looks?.map((look) => look[0]).join('')).toBe('ppppdpdp');
  });

  it('lets the Visitors start every quarter, whoever leads', () => {
    expect(play('=36 =6').prompt?.side).toBe('visitor');
    expect(play('=6 =36', { first: 'home' }).prompt?.side).toBe('visitor');
  });

  it('repeats overtime with four dice, all counted', () => {
    const { line, score } = play(`${LEVEL} 1126 2233 1111 1112`);
    expect(line.slice(4)).toEqual(['OT 10-10', '2OT 5-4', 'Final 115-114']);
    expect(score).toMatchObject({ winner: 'home', overtimes: 2 });
  });

  it('gives extra dice to choose from in the quarters only', () => {
    const setup = { visitor: { extraDice: 2 } };
    expect(play('1111666666', setup).score.totals.visitor).toBe(36);
    expect(play(LEVEL, setup).prompt?.count).toBe(4);
  });

  it('deals bench dice round the quarters, on top of extra dice', () => {
    const visitor = { extraDice: 1, benchDice: 6, start: 0 };
    const counts = [0, 1, 2, 3, 4].map(
      (quarters) => play('=25 =25 '.repeat(quarters), { visitor }).prompt,
    );
    expect(counts).toMatchObject([11, 11, 10, 10, 4].map((count) => ({ count })));
    expect(play('11111666666', { visitor }).calls).toEqual([
      'Bears scored 36, dropping the lowest 5.',
    ]);
    const { handicap, blankSheet } = proBasketball;
    expect(handicap.describe(visitor)).toBe('Dice by quarter 11, 11, 10, 10');
    expect(blankSheet({}, { home: handicap.defaults, visitor }).blocks[2]?.rows).toEqual([
      { label: 'Roll', cells: 10, sideCells: { home: 8, visitor: 10 } },
    ]);
  });

  it('has the known mean, and agrees with counting every roll', () => {
    expect(mean(bestOf(6, 8))).toBeCloseTo(24.887, 3);
    let rolls: number[][] = [[]];
    for (let die = 0; die < 5; die++)
      rolls = rolls.flatMap((roll) => FACES.map((face) => [...roll, face]));
    const sums = rolls.map((roll) =>
      roll
        .sort()
        .slice(2)
        .reduce((a, b) => a + b),
    );
    for (let total = 2; total <= 19; total++) {
      const share = sums.filter((sum) => sum === total).length / sums.length;
      expect(chanceOf(bestOf(3, 5), total)).toBeCloseTo(share, 12);
    }
  });
});
