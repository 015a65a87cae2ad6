import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { SPORTS } from '../../fixtures/sports';
import { boxcars, file, folder, json, refusal } from './boxcars';

const NAMES = [
  'Owls',
  'Miami, Ohio',
  '=1+1',
  '東京タイガース',
  '__proto__',
  'BYE',
  'Foxes',
  'Otters',
];
const eight = file('eight.txt', NAMES.join('\n'));

describe('run', () => {
  test('the fields of the JSON', async () => {
    const run = await json('run --seed 7', eight);
    expect(run.seed).toBe(7);
    expect(run.teams).toEqual(NAMES.map((name, index) => ({ name, seed: index + 1 })));
    expect(run.matches.map((match) => match.round)).toEqual([1, 1, 1, 1, 2, 2, 3]);
    expect(run.matches[0]).toMatchObject({
      stage: 'Knockout',
      home: 'Owls',
      visitor: 'Otters',
      scoreline: expect.stringMatching(/^\d+-\d+$/),
    });
    expect(run.matches.at(-1).winner).toBe(run.champion);
    expect(run.standings[0]).toEqual({
      place: 1,
      name: run.champion,
      wins: 3,
      draws: 0,
      losses: 0,
      points: 3,
    });
  });

  test.each([
    ['--third-place', 8],
    ['--format double-knockout --no-reset', 14],
    ['--format league --legs 2', 56],
    ['--format league --groups 2 --home-rule toss', 12],
    ['--format league --advance 4', 31],
    ['--format swiss --rounds 4 --tie-breaks buchholz,scored', 16],
    ['--format groups-knockout --groups 2 --advance 2 --third-place', 16],
    ['--handicap graded --upset-rate 30 --regions East,West', 7],
  ])('%s plays %i matches', async (flags, count) => {
    const run = await json(`run ${flags}`, eight);
    expect(run.matches).toHaveLength(count);
    expect(run.standings).toHaveLength(8);
    const { stdout } = await boxcars(`run ${flags} --seed ${run.seed}`, eight);
    expect(stdout).toContain(`Champion: ${run.champion}\nSeed ${run.seed}`);
    for (const { scoreline } of run.matches) expect(stdout).toContain(scoreline.replace('-', '–'));
  });

  test.each(SPORTS)('$id repeats from the seed that it reports', async ({ id }) => {
    const drawn = await json(`run --sport ${id} --best-of 3 --draw`, eight);
    expect(drawn.matches.length).toBeGreaterThanOrEqual(14);
    expect(await json(`run --sport ${id} --best-of 3 --draw --seed ${drawn.seed}`, eight)).toEqual(
      drawn,
    );
  });

  test('columns line up beside wide characters', async () => {
    const { stdout } = await boxcars('run --seed 1 --format league', eight);
    const lines = stdout.split('\n').filter((line) => /\d\d–\d\d /.test(line));
    expect(lines).toHaveLength(28);
    expect(new Set(lines.map((line) => stringWidth(line.split('–')[0]!))).size).toBe(1);
  });

  test('seeds within regions, and a play-in', async () => {
    const path = file(
      'regions.csv',
      'name,region,seed\nA,East,1\nB,East,2\nC,East,2\nD,West,1\nE,West,2',
    );
    const { matches } = await json('run', path);
    expect(matches).toHaveLength(4);
    expect(matches[0]).toMatchObject({ home: 'B', visitor: 'C' });
  });

  test('results and standings as CSV', async () => {
    const [results, standings] = [join(folder, 'results.csv'), join(folder, 'standings.csv')];
    const run = await json(
      'run --sport tennis --sets 1 --format league',
      eight,
      '--csv',
      results,
      '--standings-csv',
      standings,
    );
    const rows = (path: string) =>
      Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
    const asText = (name: string) => name.replace(/^=/, "'=");
    expect(rows(results)).toMatchObject(
      run.matches.map(({ home, winner, scoreline }) => ({
        Home: asText(home),
        Winner: asText(winner),
        Scoreline: scoreline.replace('-', '–'),
      })),
    );
    expect(rows(standings)).toMatchObject(
      run.standings.map(({ name, wins }) => ({ Team: asText(name), Wins: String(wins) })),
    );
  });

  test('warnings go to standard error', async () => {
    const path = file('extra.csv', 'name,coach,rerolls\nA,Ann,1\nB,Bo,2');
    const { code, stderr } = await boxcars('run', path);
    expect(code).toBe(0);
    expect(stderr).toMatch(
      /^warning: .*Row 1: .*“coach” is ignored.\nwarning: .*--handicap team.\n$/,
    );
  });

  test.each([
    ['--rounds 3', /--rounds does not apply to the format knockout/],
    ['--format league --best-of 3', /Add --advance/],
    ['--format swiss --rounds 8', /--rounds: .*at most 7/],
    ['--format groups-knockout --groups 2 --advance 5', /--advance: .*only 4/],
    ['--best-of 4', /--best-of: .*not 4/],
    ['--format ladder', /--format must be/],
    ['--handicap team --home-start 3', /only with --handicap home/],
    ['--upset-rate 80', /upset rate must be/],
    ['--dice 1', /unknown option/],
    [`--csv ${eight}`, /would write over the team list/],
    [`--pdf ${join(folder, 'x.pdf')} --sheet menu`, /--sheet: .*bracket/],
  ])('%s is refused', async (flags, message) => {
    expect(await refusal(`run ${flags}`, eight)).toMatch(message);
  });

  test.each([
    [file('one.txt', 'Owls'), /at least 2 teams/],
    [file('bad.csv', 'name,rerolls\nA,7\nB,3-Jan'), /bad\.csv: Row 2: .*face of 7.* Row 3: .*date/],
    [file('large.txt', 'x'.repeat(6_000_000)), /at most 5 MB/],
    [join(folder, 'no\nfile'), /Cannot read .*no such file/],
    [folder, /Cannot read .*is a folder/],
  ])('a bad team file is refused: %#', async (path, message) => {
    expect(await refusal('run', path)).toMatch(message);
  });
});

describe('odds for a tournament', () => {
  const two = file('two.csv', 'name,rerolls\nOwls,12\nBears,none');

  test.each([
    ['odds', 0.880187720572],
    ['odds --handicap even', 0.5],
    ['odds --handicap team', 0.985116513215],
    ['odds --home-rerolls 12 --visitor-rerolls none', 0.985116513215],
    ['odds --sport tennis', 0.5],
  ])('%s', async (line, title) => {
    expect(await json(line, two)).toMatchObject({
      exact: true,
      teams: [
        { name: 'Owls', title: expect.closeTo(title, 9) },
        { name: 'Bears', title: expect.closeTo(1 - title, 9) },
      ],
    });
  });

  test('simulated odds say so', async () => {
    const line = 'odds --format league --trials 400 --seed 1';
    const odds = await json(line, eight);
    expect(odds).toMatchObject({ exact: false, trials: 400 });
    expect(odds.teams.reduce((sum, team) => sum + team.title, 0)).toBeCloseTo(1, 2);
    expect((await boxcars(line, eight)).stdout).toContain('Simulated 400 times');
    expect(await refusal('odds --home Owls', eight)).toMatch(/for one match/);
  });

  test('only a terminal is shown progress, and the odds are the same', async () => {
    const line = 'odds --format league --trials 10000 --seed 1';
    const { isTTY } = process.stderr;
    try {
      process.stderr.isTTY = false;
      const piped = await boxcars(line, eight);
      process.stderr.isTTY = true;
      const { stdout, stderr } = await boxcars(line, eight);
      expect(piped).toEqual({ code: 0, stdout, stderr: '' });
      expect(stderr).toMatch(
        /^(\rSimulating… \d+%\. Seed \d leads with [\d.]+%, ±\d\.\d points\. *\r){2,}\r +\r$/,
      );
    } finally {
      process.stderr.isTTY = isTTY;
    }
  });
});
