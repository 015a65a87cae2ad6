import { describe, expect, it } from 'vitest';
import { FACES, chanceOf, mean } from '../../../src-shared/dice/distribution';
import { bestOf } from '../../../src-shared/sports/pro-basketball/game';
import { proBasketball } from '../../../src-shared/sports/pro-basketball/sport';
import { scripted, type Setup } from './script';

const play = (log: string, setup?: Setup) => scripted(proBasketball, log, setup);
const LEVEL = '=25 =25 '.repeat(4);

describe('pro basketball', () => {
  it('scores the best six of eight, Visitors first', () => {
    const { score, calls, stats } = play('43165612 23341645');
    expect(score.periods[0]).toEqual({ label: '1st', home: 25, visitor: 26 });
    expect(calls[0]).toBe('Bears score 26, dropping 1 and 1.');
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
