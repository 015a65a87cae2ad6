import { describe, expect, it } from 'vitest';
import { sportById } from '../../fixtures/sports';
import { NAMES, scripted, termsOf, type Setup } from './script';

const sport = sportById('baseball');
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
    expect(situation).toBe('Owls to bat with the bases empty.');
    expect(calls[1]).toBe('Double 1: two-run homer, Bears!');
    expect(calls[4]).toBe('Bears rolled 6 and 5: out, with 2 left on base.');
    expect(stats).toEqual(['Hits 0-4', 'Home runs 0-1', 'Runs from home runs 0-2']);
  });

  it('skips the bottom of the ninth when Home is ahead', () => {
    const { score, line, situation, periods } = play(`12 55 ${outs(16)}`);
    expect(score).toMatchObject({ winner: 'home', scoreline: '1-0', overtimes: 0 });
    expect(line.slice(-2)).toEqual(['9th X-0', 'Final 1-0']);
    expect(periods[8]?.sides.home.points).toBeNull();
    expect(situation).toBe('Owls won 1–0.');
  });

  it('plays the bottom of the ninth when Home trails', () => {
    expect(play(`55 ${outs(17)}`).rollFor).toBe(
      '2 to win, 1 to draw level. Doubles for a home run; any other even total for a single.',
    );
    expect(play(`55 ${outs(18)}`).score.winner).toBe('visitor');
  });

  it('ends on a walk-off, counting every run of the homer', () => {
    const single = play(`${outs(17)} 13 13 13 13`);
    expect(single.situation).toBe('Owls won 1–0 on a walk-off.');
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
    expect(situation).toBe('Owls won 2–1 on a walk-off in the 11th inning.');
  });

  it('spends spare outs once a game, leaving the runners on', () => {
    const setup = { visitor: { spareOuts: 2 } };
    expect(play('13 12 12 66', setup).score.totals.visitor).toBe(2);
    expect(play('12 12 12', setup).prompt?.side).toBe('home');
    expect(play('12 12 12 12 12', setup).prompt?.side).toBe('home');
  });

  it('starts innings with the runners who walked, but not extra innings', () => {
    const setup = { visitor: { walks: 11 } };
    const homer = (inning: number) => play(`${outs(2 * inning)} 66`, setup).score.totals.visitor;
    expect([0, 1, 2, 8, 9].map(homer)).toEqual([3, 3, 2, 2, 1]);
    expect(play('', setup).score.totals.visitor).toBe(0);
    expect(play('', setup).rollFor).toContain('Doubles for a three-run homer');
  });

  it('counts doubles as a single in a cold inning', () => {
    const setup = { visitor: { coldInnings: 1 } };
    const { score, calls, stats } = play('66 11 13 22 12 12 66', setup);
    expect(score.periods.map(({ visitor }) => visitor)).toEqual([1, 1]);
    expect(calls[0]).toContain('only a single in a cold inning');
    expect(stats).toEqual(['Hits 0-5', 'Home runs 0-1', 'Runs from home runs 0-1']);
  });

  it('limits a walk-off in a cold inning to the runs that were needed', () => {
    const { shortcut } = play(`=2 ${outs(16)}`, { home: { coldInnings: 9 } });
    expect(shortcut).toMatchObject({ least: 0, most: 3, gaps: [] });
  });

  it('numbers the innings of its sheet, and marks walks and cold innings', () => {
    const { handicaps } = termsOf(sport, {
      home: { walks: 10 },
      visitor: { coldInnings: 2, start: 1 },
    });
    const { blocks, headStart } = sport.blankSheet({}, handicaps);
    expect(blocks.map(({ heads }) => heads?.join(' '))).toEqual([
      '1 2 3 4 5 6 7 8 9',
      '10 11 12 13 14',
    ]);
    const hints = blocks[0]!.rows.map((row) => [
      row.hints?.home.join(''),
      row.hints?.visitor.join(''),
    ]);
    expect(hints).toEqual([
      ['211111111', ''],
      ['', 'CC'],
    ]);
    expect(headStart).toEqual({ home: 0, visitor: 1 });
  });

  it('gives the runs of a home run as the book’s rule', () => {
    const rules = sport.guide().flatMap((section) => section.rules);
    expect(rules).toContainEqual({ text: 'A home run scores the batter and everyone on base.' });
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

describe('a no-hitter', () => {
  const CALL = 'A no-hitter for Owls: nine innings without an even roll from Bears!';
  const called = (log: string, setup?: Setup) =>
    play(log, setup).calls.filter((call) => call.includes('no-hitter'));

  it('is called with the last out, and noted in the box score', () => {
    const log = `12 55 ${outs(16)}`;
    expect(called(log)).toEqual([`Bears rolled 1 and 2: out. ${CALL} Owls won 1–0.`]);
    expect(sport.boxScore(play(log).timeline, NAMES).notes).toEqual([CALL]);
  });

  it('is called once for each side, and stands through extra innings', () => {
    const log = `${outs(18)} 66 12 12`;
    expect(called(log)).toHaveLength(2);
    expect(play(log).box.notes).toHaveLength(2);
  });

  it('is broken by a single, but not by a walk or a spare out', () => {
    expect(called(`13 12 55 ${outs(16)}`)).toEqual([]);
    expect(called(`12 12 55 ${outs(16)}`, { visitor: { walks: 9, spareOuts: 1 } })).toHaveLength(1);
  });

  it('needs all nine innings, and their dice', () => {
    expect(called(`13 ${outs(17)}`, { home: { start: 1 } })).toEqual([]);
    expect(called(`=0 55 ${outs(16)}`)).toEqual([]);
  });
});
