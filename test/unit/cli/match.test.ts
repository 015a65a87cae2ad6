import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { main } from '../../../src-main/cli';
import { unwrap } from '../../../src-shared/base/result';
import { playDice, playPoints } from '../../../src-shared/files/dice-script/script';
import { playOut } from '../../../src-shared/match/answer';
import { standardTerms } from '../../../src-shared/match/terms';
import { entriesOf } from '../../../src-shared/match/timeline';
import type { Entry } from '../../../src-shared/sports/core/log';
import { SPORTS } from '../../fixtures/sports';
import { poppler } from '../print/read-back';
import { boxcars, file, folder, json, refusal } from './boxcars';

const spaced = (log: string) => [...log.replaceAll(' ', '')].join(' ');
const HALF = spaced('43165612 2445 23346454 451');
const GAME = `${HALF} ${spaced('24533561 4536 33355443 6546')}`;
const RALLY = 'hard 2 3 3  5 5  soft 1 2 +2  1 3';

describe('match', () => {
  test('the worked game, as JSON, as text and as a PDF', async () => {
    expect(await json('match --dice', GAME.replaceAll(' ', ','))).toMatchObject({
      sport: 'college-basketball',
      finished: true,
      winner: 'home',
      scoreline: '94-88',
      periods: [
        { label: '1st', home: 43, visitor: 41 },
        { label: '2nd', home: 51, visitor: 47 },
      ],
      next: null,
    });
    const path = join(folder, 'game.pdf');
    const { stdout } = await boxcars('match --home Owls --dice', GAME, '--pdf', path);
    for (const text of [stdout, poppler(readFileSync(path), '-layout')]) {
      expect(text).toMatch(/Owls[^]*43 +51 +94[^]*41 +47 +88/);
    }
    expect(stdout).toContain('[ ] earned a re-roll');
  });

  test('a script plays only what is given', async () => {
    expect(await json('match --dice', HALF)).toMatchObject({
      finished: false,
      winner: null,
      scoreline: '43-41',
      next: 'visitor',
    });
    expect(await json('match --first visitor --dice', '')).toMatchObject({ next: 'visitor' });
  });

  test('tennis takes choices, bonus and point winners', async () => {
    const tennis = 'match --sport tennis';
    expect(await json(`${tennis} --dice`, RALLY)).toMatchObject({
      server: 'home',
      points: { home: 0, visitor: 1 },
    });
    // Unlifted, the soft 3 is in the net.
    expect((await json(`${tennis} --dice`, 'hard 2 3 3 5 5 soft 1 2')).points).toEqual({
      home: 1,
      visitor: 0,
    });
    expect((await json(`${tennis} --dice`, 'hard 2 3 3 4 4 soft 3 3 +0 1 1')).points.visitor).toBe(
      1,
    );
    expect((await json(`${tennis} --no-ad --points HHHVVVV`)).scoreline).toBe('0-1');
    expect((await json(`${tennis} --points HHHVVVV`)).scoreline).toBe('0-0');
    expect(
      (await json(`${tennis} --sets 1 --short-sets --points ${'h'.repeat(16)}`)).scoreline,
    ).toBe('4-0');
    expect((await json(`${tennis} --first-to 3 --points H --dice`, RALLY)).scoreline).toBe('1-1');
  });

  test.each(SPORTS)('$id repeats from the seed that it reports', async ({ id }) => {
    const drawn = await json(`match --sport ${id}`);
    expect(drawn.finished).toBe(true);
    expect(await json(`match --sport ${id} --seed ${drawn.seed}`)).toEqual(drawn);
    expect((await boxcars(`match --sport ${id} --seed 7`)).stdout).toMatch(/Winner: [^]*Seed 7\n$/);
  });

  test.each([
    ['--dice 1,2,7', /Position 3 .*1 to 6, not 7/],
    ['--dice 1,2,3', /Position 1 .*8 dice/],
    ['--dice 43165612', /Position 1 .*space or a comma/],
    [`--dice ${GAME.replaceAll(' ', ',')},6`, /Position 48 .*left over/],
    ['--sport tennis --dice 3,3', /Position 1 .*choose hard or soft/],
    ['--sport tennis --dice hard,2,soft', /Position 3 .*roll 3 dice/],
    ['--sport tennis --dice hard,2,3,3,+1', /Position 5 .*no bonus/],
    ['--sport tennis --dice hard,2,3,3,5,5,soft,1,2,+3', /Position 10 .*more bonus than is held/],
    ['--sport tennis --points HHX', /Position 3 /],
    ['--sport tennis --first-to 2 --points HHH', /Position 3 .*over/],
    ['--sport tennis --sets 2', /--sets: .*1, 3 or 5/],
    ['--sport tennis --home-rerolls 12', /--home-rerolls does not apply to tennis/],
    ['--sport tennis --visitor-style wild', /best, club or steady/],
    ['--sport baseball --first home', /--first does not apply/],
    ['--sport curling', /--sport must be/],
    ['--no-ad', /--no-ad does not apply/],
    ['--points H', /--points does not apply/],
    ['--home-style club', /--home-style does not apply/],
    ['--visitor-rerolls 17', /--visitor-rerolls: .*face of 7/],
    ['--home Owls --visitor owls', /Both sides/],
    ['--seed 1.5', /--seed must be a whole number/],
    ['--sheet compact', /needs --pdf/],
    ['--pdf --json', /--pdf needs a value/],
    ['--jsno', /unknown option.*--json/],
    [`--pdf ${join(folder, 'missing', 'x.pdf')}`, /Cannot write .*x\.pdf.*no such/],
    [`--pdf ${folder}`, /Cannot write .*is a folder/],
  ])('%s is refused', async (flags, message) => {
    expect(await refusal(`match ${flags}`)).toMatch(message);
  });
});

describe('scripts', () => {
  const sport = fc.constantFrom(...SPORTS.keys());
  const fresh = (index: number) => ({
    state: SPORTS[index]!.start(standardTerms(SPORTS[index]!)),
    steps: [],
  });

  test('any match, written out with or without its +0s, plays back the same', () => {
    fc.assert(
      fc.property(sport, fc.nat(), fc.boolean(), (index, seed, terse) => {
        const log: Entry[] = [];
        playOut(SPORTS[index]!, fresh(index).state, seed, log);
        const words = log.flatMap((entry): unknown =>
          entry.kind === 'dice' ? entry.dice : 'option' in entry && entry.option,
        );
        const script = words.filter((word) => !terse || word !== '+0').join(' ');
        expect(entriesOf(unwrap(playDice(SPORTS[index]!, fresh(index), script)))).toEqual(log);
      }),
      { numRuns: 60 },
    );
  });

  test('any other script is played, or refused at a position', () => {
    const word = fc.oneof(
      fc.constantFrom(...'1 2 3 4 5 6 hard soft +0 +1 H V'.split(' ')),
      fc.string(),
    );
    fc.assert(
      fc.property(
        sport,
        fc.array(word),
        fc.constantFrom(playDice, playPoints),
        (index, words, play) => {
          const played = play(SPORTS[index]!, fresh(index), words.join(' '));
          if (!played.ok) expect(played.reason).toMatch(/^Position \d+ /);
        },
      ),
      { numRuns: 500 },
    );
  });
});

describe('odds for a match', () => {
  const near = (value: number) => expect.closeTo(value, 9);

  test.each([
    ['odds', 0.5, 0.04769815538],
    ['odds --visitor-rerolls 12', 0.880187720572, 0.025525396133],
    ['odds --home-rerolls 1-2 --visitor-rerolls none', 0.985116513215, 0.004805154165],
    [`odds --dice ${HALF.replaceAll(' ', ',')}`, 0.632133471614, 0.063725669519],
  ])('%s', async (line, home, overtime) => {
    expect(await json(line)).toEqual({
      home: near(home),
      visitor: near(1 - home),
      overtime: near(overtime),
    });
  });

  test('tennis', async () => {
    const point = expect.closeTo(0.831243022, 8);
    expect((await json('odds --sport tennis')).pointOnServe).toEqual({
      home: point,
      visitor: point,
    });
    expect((await json('odds --sport tennis --visitor-style steady')).home).toBeGreaterThan(0.6);
    expect((await boxcars('odds --visitor-rerolls 12')).stdout).toMatch(/Home +88\.02%/);
  });

  test('takes no flag of a tournament', async () => {
    expect(await refusal('odds --format swiss')).toMatch(/needs a list of teams/);
  });
});

describe('the rest', () => {
  test('no verb opens the app, and passes on its exit code', async () => {
    const openApp = vi.fn(async () => 3);
    expect(await main(['--data-dir', 'here'], openApp)).toBe(3);
    expect(openApp).toHaveBeenCalledWith('here', []);
    expect(await refusal('rnu')).toMatch(/“rnu” is not a verb/);
  });

  test('a file of ours is handed to the app, if it is there', async () => {
    const openApp = vi.fn(async () => 0);
    const path = file('cup.boxcars', '');
    expect(await main([path], openApp)).toBe(0);
    expect(openApp).toHaveBeenCalledWith(undefined, [path]);
    expect(await refusal('gone.boxcarsgame')).toMatch(/“gone.boxcarsgame”: there is no such file/);
    expect(await refusal('teams.csv')).toMatch(/“teams.csv” is not a verb/);
  });

  test('help and version', async () => {
    expect(await boxcars('--version')).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
      stderr: '',
    });
    expect((await boxcars('help match')).stdout).toMatch(/--no-ad[^]*--home-spare-outs/);
  });

  test('a rules card needs no teams', async () => {
    const path = join(folder, 'card.pdf');
    await boxcars('sheet rules-card --sport baseball --paper letter --pdf', path);
    expect(poppler(readFileSync(path))).toMatch(/home run/i);
  });
});
