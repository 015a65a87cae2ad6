import { describe, expect, it } from 'vitest';
import { baseball } from '../../../src-shared/sports/baseball/sport';
import type { Sport } from '../../../src-shared/sports/sport';
import { scripted, termsOf, type Setup } from './script';

const sport: Sport = baseball;
const play = (log: string, setup?: Setup) => scripted(sport, log, setup);
const outs = (halves: number) => '12 '.repeat(halves);

describe('baseball', () => {
  it.each([
    ['12', 0],
    ['44', 1],
    ['13 24 35', 0],
    ['13 24 35 46', 1],
    ['13 24 35 46 15', 2],
    ['13 22', 2],
    ['13 24 35 66', 4],
    ['13 24 35 66 13', 4],
  ])('scores “%s” as %i', (log, runs) => {
    expect(play(log).score.totals).toEqual({ home: 0, visitor: runs });
  });

  it('ends a half on an odd total, and clears the bases', () => {
    const { situation, calls, stats } = play('13 11 24 35 65');
    expect(situation).toBe('Owls bat with the bases empty.');
    expect(calls[1]).toBe('Double 1: two-run homer, Bears!');
    expect(calls[4]).toBe('Bears roll 6 and 5: out, with 2 left on base.');
    expect(stats).toEqual(['Hits 0-4', 'Home runs 0-1', 'Runs from home runs 0-2']);
  });

  it('skips the bottom of the ninth when Home is ahead', () => {
    const { score, line, situation, periods } = play(`12 55 ${outs(16)}`);
    expect(score).toMatchObject({ winner: 'home', scoreline: '1-0', overtimes: 0 });
    expect(line.slice(-2)).toEqual(['9th X-0', 'Final 1-0']);
    expect(periods[8]?.sides.home.points).toBeNull();
    expect(situation).toBe('Owls win 1–0.');
  });

  it('plays the bottom of the ninth when Home trails', () => {
    expect(play(`55 ${outs(17)}`).situation).toContain('They need 2 to win, 1 to draw level.');
    expect(play(`55 ${outs(18)}`).score.winner).toBe('visitor');
  });

  it('ends on a walk-off, counting every run of the homer', () => {
    const single = play(`${outs(17)} 13 13 13 13`);
    expect(single.situation).toBe('Owls win 1–0 on a walk-off.');
    expect(play(`${outs(17)} 13 13 13 66`).score).toMatchObject({
      winner: 'home',
      scoreline: '4-0',
    });
  });

  it('does not end on Home’s lead before the ninth, or on the Visitors’ in it', () => {
    expect(play(`${outs(15)} 66`).prompt?.side).toBe('home');
    expect(play(`${outs(16)} 66`).prompt?.side).toBe('visitor');
  });

  it('plays extra innings until one side leads', () => {
    const { line, score, situation } = play(`${outs(18)} 11 12 22 12 12 33`);
    expect(line.slice(-3)).toEqual(['10th 1-1', '11th 1-0', 'Final 2-1']);
    expect(score.overtimes).toBe(2);
    expect(situation).toBe('Owls win 2–1 on a walk-off in the 11th inning.');
  });

  it('spends spare outs once a game, leaving the runners on', () => {
    const setup = { visitor: { spareOuts: 2 } };
    expect(play('13 12 12 66', setup).score.totals.visitor).toBe(2);
    expect(play('12 12 12', setup).prompt?.side).toBe('home');
    expect(play('12 12 12 12 12', setup).prompt?.side).toBe('home');
  });

  it('limits a walk-off total to three more than was needed', () => {
    expect(play(`=2 ${outs(16)}`).shortcut).toMatchObject({ side: 'home', least: 0, most: 6 });
    expect(play(`=2 ${outs(16)} =6`).score.winner).toBe('home');
  });

  it('is never certain before the last out', () => {
    expect(play(`=99 ${outs(16)}`, { visitor: { start: 99 } }).win).toBeGreaterThan(0);
    expect(play(outs(16), { home: { start: 99 } }).win).toBeLessThan(1);
  });

  it('reads a final score with its number of innings', () => {
    const overtimes = (text: string) => {
      const outcome = sport.parseFinal(text, termsOf(sport));
      return outcome.ok ? outcome.value.overtimes : null;
    };
    expect(
      ['5-4', '5-4 (9)', '5-4 (11)', '5-4 F/12', '5-4 in 10', '0-9 OT'].map(overtimes),
    ).toEqual([0, 0, 2, 3, 1, 1]);
    expect(['5-4 (8)', '9-4 (10)', '4-4'].map(overtimes)).toEqual([null, null, null]);
  });
});
