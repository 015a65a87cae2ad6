import { describe, expect, it } from 'vitest';
import { mean } from '../../../src-shared/dice/distribution';
import { deriveSeed } from '../../../src-shared/dice/seeded';
import { playOut } from '../../../src-shared/match/answer';
import { COLLEGE_BASKETBALL } from '../../../src-shared/sports/games/basketball';
import { sportById } from '../../fixtures/sports';
import { NAMES, scripted, termsOf, turnScores, type Setup } from './script';

const sport = sportById('college-basketball');
const play = (log: string, setup?: Setup) => scripted(sport, log, setup);
const FIRST_HALF = '43165612 2445 23346454 451';
const WORKED = `${FIRST_HALF} 24533561 4536 33355443 6546`;

describe('play', () => {
  it('scores the worked game 43–41 and 94–88', () => {
    const { score, line, prompt, stats, feats } = play(WORKED);
    expect(score).toMatchObject({ winner: 'home', scoreline: '94-88', overtimes: 0 });
    expect(line).toEqual(['1st 43-41', '2nd 51-47', 'Final 94-88']);
    expect(stats).toContain('Dice re-rolled 8-7');
    expect(feats).toEqual({ bestTurn: 51 });
    expect(prompt).toBeNull();
  });

  it('asks for the re-rolls, and never re-rolls a re-roll', () => {
    expect(play('43165612').prompt).toEqual({ kind: 'dice', side: 'home', count: 4 });
    expect(play('43165612').score.periods).toEqual([{ label: '1st', home: 28, visitor: 0 }]);
    expect(play('43165612 1111').prompt).toEqual({ kind: 'dice', side: 'visitor', count: 8 });
  });

  it('passes the dice at once when nothing is to be re-rolled', () => {
    expect(play('44556644').prompt?.side).toBe('visitor');
    expect(play('11223311', { home: { rerolls: '' } }).prompt?.side).toBe('visitor');
    expect(play('11223356', { home: { rerolls: '26' } }).prompt?.count).toBe(3);
  });

  it('lets either side start, then the one that trails, or the Visitors if level', () => {
    expect(play('', { first: 'visitor' }).prompt?.side).toBe('visitor');
    expect(play('=43 =41').situation).toBe(
      '2nd half. The side behind starts. Bears to roll 8 dice.',
    );
    expect(play('=41 =43').situation).toBe(
      '2nd half. The side behind starts. Owls to roll 8 dice.',
    );
    expect(play('=41 =41').prompt?.side).toBe('visitor');
    expect(play('=41 =43', { home: { start: 3 } }).prompt?.side).toBe('visitor');
  });

  it('repeats overtime, Visitors first with four dice, and both always roll', () => {
    const level = '=40 =41 =41 =40';
    expect(play(level).prompt).toEqual({ kind: 'dice', side: 'visitor', count: 4 });
    const { line, score, situation } = play(`${level} 4444 1444 3 6666 4455`);
    expect(line).toEqual(['1st 40-41', '2nd 41-40', 'OT 16-16', '2OT 18-24', 'Final 115-121']);
    expect(score).toMatchObject({ winner: 'visitor', overtimes: 2 });
    expect(situation).toBe('Bears won 121–115 in the 2nd overtime.');
  });

  it('keeps a head start out of the periods and in the totals', () => {
    const { score, line } = play(WORKED, { visitor: { start: 1 } });
    expect(score.periods[0]).toEqual({ label: '1st', home: 43, visitor: 41 });
    expect(score.tally).toEqual({ home: 94, visitor: 89 });
    expect(line[0]).toBe('Start 0-1');
  });

  it('says what happened, and what the last roller needs', () => {
    const { calls, situation, rollFor } = play(`${FIRST_HALF} 24533561 4536`);
    expect(calls[0]).toBe('Owls rolled 28, with 4 dice to re-roll.');
    expect(calls[1]).toBe('Owls added 15: 28 + 15 = 43.');
    expect(calls[3]).toBe('Bears added 10: 31 + 10 = 41. Owls ahead 43–41 after the 1st half.');
    expect(situation).toBe('Owls to roll 8 dice.');
    expect(rollFor).toBe('46 to win, 45 to draw level. A 1, 2 or 3 rolls again.');
  });

  it.each([
    ['', 'A 1, 2 or 3 rolls again.'],
    ['=43', '44 to take the lead. A 1, 2 or 3 rolls again.'],
    ['=43 23346454', '13 more to take the lead. Every pip adds to the 31.'],
    ['=43 =41', 'A 1, 2 or 3 rolls again.'],
    ['=43 =41 =47 33355443', '16 more to win, 15 to draw level. Every pip adds to the 30.'],
    ['=43 =41 =20 33355443', 'Ahead, and cannot be caught.'],
    ['=43 =41 =16', 'Any roll wins.'],
    ['=40 =39 =39 44444441', 'Too far behind to catch up.'],
    ['=40 =39 =36 44444441', '6 to draw level. Every pip adds to the 29.'],
    [WORKED, ''],
  ])('says what to roll for after “%s”', (log, words) => {
    expect(play(log).rollFor).toBe(words);
  });

  it('steps a handicap up by the lowest face it lacks', () => {
    const up = (rerolls: string) => sport.handicap.stepUp({ rerolls, start: 2 });
    expect(['', '13', '123456'].map(up)).toEqual(
      ['1', '123', '123456'].map((rerolls) => ({ rerolls, start: 2 })),
    );
  });
});

describe('coloured dice', () => {
  const setup = { home: { rerolls: '12', colouredDice: 5 }, visitor: { rerolls: '12' } };

  it('are shared between the halves, with the odd one in the first and none in overtime', () => {
    const logs = ['', '=40', '=40 =41', '=40 =41 =41 =40 =20'];
    expect(logs.map((log) => play(log, setup).prompt)).toEqual([
      { kind: 'dice', side: 'home', count: 8, coloured: 3 },
      { kind: 'dice', side: 'visitor', count: 8 },
      { kind: 'dice', side: 'home', count: 8, coloured: 2 },
      { kind: 'dice', side: 'home', count: 4 },
    ]);
  });

  it('come first, and re-roll one more face', () => {
    const { prompt, periods, box } = play('35133264', setup);
    expect(prompt).toEqual({ kind: 'dice', side: 'home', count: 3 });
    const drawn = periods[0]!.sides.home.rolls[0]!.dice.map(
      ({ face, look, coloured }) => `${face}${coloured ? 'c' : ''}${look === 'marked' ? '*' : ''}`,
    );
    expect(drawn.join(' ')).toBe('3c* 5c 1c* 3 3 2* 6 4');
    expect(box.sections[0]).toMatchObject({ coloured: 're-rolls one more face' });
    expect(play('35133264').box.sections[0]).toMatchObject({ coloured: undefined });
    expect(play('35133264 333', setup).score.totals.home).toBe(36);
  });

  it.each([
    ['12', 'A 1 or 2 rolls again. A coloured 3 does too.'],
    ['13', 'A 1 or 3 rolls again. A coloured 2 does too.'],
    ['', 'A coloured 1 rolls again.'],
    ['123456', 'A 1, 2, 3, 4, 5 or 6 rolls again.'],
  ])('take the lowest face that “%s” leaves out', (rerolls, words) => {
    expect(play('', { home: { rerolls, colouredDice: 5 } }).rollFor).toBe(words);
  });

  it('are allowed for in typed totals and scores', () => {
    expect(play('', setup).shortcut).toMatchObject({ least: 16, most: 3 * 9 + 5 * 8 });
    const accepts = (text: string) => sport.parseFinal(text, termsOf(sport, setup)).ok;
    expect(['133-88', '134-88', '88-128', '88-129'].map(accepts)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('are marked on the score sheet, and explained there', () => {
    const { blocks, reminder } = sport.blankSheet({}, termsOf(sport, setup).handicaps);
    expect(blocks.map(({ rows }) => rows[0]?.coloured)).toEqual(
      [3, 2, 0].map((home) => ({ home, visitor: 0 })),
    );
    expect(reminder.at(-1)).toContain('Coloured dice');
  });
});

describe('totals in place of dice', () => {
  it('takes only a total that the dice can make, before the turn’s first roll', () => {
    expect(play('').shortcut).toMatchObject({ side: 'home', least: 16, most: 72 });
    expect(() => play('=73')).toThrow('this turn scores from 16 to 72');
    expect(() => play('43165612 =43')).toThrow('A total cannot be given here');
  });

  it('shows no dice and no statistics that were not recorded', () => {
    const { periods, stats, box, timeline } = play('43165612 2445 =41 =47 =51');
    expect(periods[0]?.sides.home.rolls).toHaveLength(2);
    expect(periods[0]?.sides.visitor).toEqual({ rolls: [], points: 41 });
    expect(stats).toEqual([]);
    expect(box.notes).toEqual([
      'Only the total was recorded for: 1st half (Visitors); 2nd half (Home and Visitors).',
    ]);
    expect(sport.boxScore(timeline, NAMES).notes).toEqual([
      'Only the total was recorded for: 1st half (Bears); 2nd half (Owls and Bears).',
    ]);
  });
});

describe('a typed final score', () => {
  const parse = (text: string, setup?: Setup) => sport.parseFinal(text, termsOf(sport, setup));

  it.each([
    ['94-88', 0],
    [' 94 – 88 ', 0],
    ['94 88', 0],
    ['94:88', 0],
    ['94-88 OT', 1],
    ['94-88ot', 1],
    ['94-88 (OT)', 1],
    ['94–88 2OT', 2],
    ['94-88 (3OT)', 3],
  ])('reads “%s”', (text, overtimes) => {
    expect(parse(text)).toMatchObject({ value: { winner: 'home', scoreline: '94-88', overtimes } });
  });

  it.each([
    ['', 'like 94-88'],
    ['94', 'like 94-88'],
    ['94-88-3', 'like 94-88'],
    ['94-88 (3)', 'like 94-88'],
    ['88-88', 'cannot end level'],
    ['31-88', 'Home cannot score 31: the least possible is 32.'],
    ['140-145', 'the most possible is 144. If it went to overtime, add “OT”.'],
    ['120-80 OT', 'No game with 1 extra period'],
    ['60-58 4OT', 'No game with 4 extra periods'],
    ['94-88 999OT', 'At most 50'],
  ])('refuses “%s”', (text, reason) => {
    expect(parse(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  it.each([
    ['', 'Type the score for Owls and then for Bears, like 94-88.'],
    ['88-31', 'Bears cannot score 31: the least possible is 32.'],
  ])('refuses “%s” by name', (text, reason) => {
    expect(sport.parseFinal(text, termsOf(sport), NAMES)).toEqual({ ok: false, reason });
  });

  it('allows for a head start', () => {
    expect(parse('150-88', { home: { start: 6 } }).ok).toBe(true);
    expect(parse('37-88', { home: { start: 6 } }).ok).toBe(false);
  });
});

describe('odds', () => {
  it.each([
    ['123', '123', '', 0.5, 0.04769815538],
    ['123', '12', '', 0.880187720572, 0.025525396133],
    ['12', '', '', 0.985116513215, 0.004805154165],
    ['123', '123', FIRST_HALF, 0.632133471614, 0.063725669519],
  ])('%s against %s after “%s”', (home, visitor, log, win, overtime) => {
    const game = play(log, { home: { rerolls: home }, visitor: { rerolls: visitor } });
    expect(game.win).toBeCloseTo(win, 11);
    expect(game.overtime).toBeCloseTo(overtime, 11);
  });

  it('has the known mean scores', () => {
    const means = ['', '12', '123'].map((faces) =>
      (2 * mean(turnScores(COLLEGE_BASKETBALL, { rerolls: faces }))).toFixed(9),
    );
    expect(means).toEqual(['56.000000000', '74.666666667', '84.000000000']);
  });

  it('is certain exactly when the last roller cannot change the result', () => {
    // Home will add at least 16 to its 72, so only 88 or more keeps the Visitors in it.
    expect(play('=72 =16 =71').win).toBe(1);
    expect(play('=72 =16 =72').win).toBeLessThan(1);
    expect(play('=72 =16 =72').win).toBeGreaterThan(0.999);
    expect(play('=40 =39 =60 44444441').win).toBe(0);
  });

  it('agrees with 200,000 seeded games under home advantage', () => {
    const games = 200_000;
    const start = sport.start(termsOf(sport, sport.handicap.homeAdvantage));
    let wins = 0;
    for (let game = 0; game < games; game++) {
      if (sport.score(playOut(sport, start, deriveSeed(66, game))).winner === 'home') wins++;
    }
    const error = Math.sqrt((0.8802 * 0.1198) / games);
    expect(Math.abs(wins / games - 0.8802)).toBeLessThan(3 * error);
  });
});
