import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { poppler } from '../print/read-back';
import { boxcars, file, folder, json, refusal } from './boxcars';

const pair = file('pair.csv', 'name,rating\nOwls,0\nBears,11');
const eight = file('eight.txt', 'A\nB\nC\nD\nE\nF\nG\nH');

describe('ratings', () => {
  test.each([
    ['--handicap rating', 0.1587],
    ['--rating-scale points', 0.1587],
    ['--handicap rating --home-edge 11', 0.5],
    ['--home-edge 22', 0.8413],
    ['--home-edge 22 --home-rule neutral', 0.1587],
    ['--rating-scale elo --home-edge 202', 0.75],
    ['--home-rule neutral', 0.5],
  ])('%s gives the first team about %f', async (flags, chance) => {
    const { teams } = await json(`odds ${flags}`, pair);
    expect(Math.abs(teams[0].title - chance)).toBeLessThan(0.02);
    const [match] = (await json(`run ${flags}`, pair)).matches;
    expect(match.winnerChance).toBeCloseTo(teams[match.winner === 'Owls' ? 0 : 1].title, 9);
    expect(match.neutral).toBe(flags.includes('neutral'));
  });

  test('change nothing unless they are asked for, and the command says how to ask', async () => {
    const { stdout, stderr } = await boxcars('run --seed 3 --json', pair);
    const plain = await json('run --seed 3', file('plain.txt', 'Owls\nBears'));
    expect(JSON.parse(stdout)).toMatchObject(plain);
    expect(stderr).toBe(
      'warning: The teams’ ratings are not used. To use them, add --handicap rating.\n',
    );
    expect((await boxcars('run --handicap rating', pair)).stderr).toBe('');
  });

  test.each([
    ['Owls,4\nBears,\nFoxes,8', '', /No rating for Bears.*middle of the field: 6/],
    ['Owls,1850\nBears,1600', '', /look like Elo.*--rating-scale/],
    ['Owls,4\nBears,0', ' --home-edge 3 --home-rule neutral', /nobody is at home/],
  ])('bring a warning where they may surprise: %#', async (rows, flags, message) => {
    const path = file('doubtful.csv', `name,rating\n${rows}`);
    expect(await boxcars(`run --handicap rating${flags}`, path)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(message),
    });
  });

  test('a rating that is no number names its row, but stops no run that leaves it unused', async () => {
    const path = file('bad.csv', 'name,rating\nOwls,4\nBears,good');
    expect(await refusal('run --handicap rating', path)).toMatch(/Row 3: .*“good”/);
    expect((await boxcars('run', path)).code).toBe(0);
  });

  test('“upset” is the lower seed’s win in JSON, and the underdog’s in the text', async () => {
    const line = 'run --handicap rating --seed 1';
    const path = file('far.csv', 'name,rating\nOwls,0\nBears,24');
    const [match] = (await json(line, path)).matches;
    expect(match).toMatchObject({ winner: 'Bears', upset: true });
    expect(match.winnerChance).toBeGreaterThan(0.95);
    expect((await boxcars(line, path)).stdout).not.toContain('upset');
  });
});

test('68 teams with regions, seeds and ratings go from a file to a printed bracket', async () => {
  const regions = ['East', 'West', 'South', 'Midwest'];
  const rows = regions.flatMap((region, place) =>
    [...Array.from({ length: 16 }, (_, line) => line + 1), place < 2 ? 11 : 16].map(
      (seed, row) => ({
        name: `${region}${row + 1} State`,
        seed,
        region,
        rating: 95 - 1.6 * seed - place / 4,
      }),
    ),
  );
  const list = [
    'team_name,team_seed,team_region,team_rating',
    ...rows.map((r) => Object.values(r).join()),
  ];
  const path = file('national.csv', list.join('\n'));
  const pdf = join(folder, 'national.pdf');
  const flags = `--handicap rating --home-rule neutral --region-order ${regions} --line-order national`;
  const { code, stdout, stderr } = await boxcars(
    `run ${flags} --seed 5 --sheet bracket --json --pdf`,
    pdf,
    path,
  );
  expect(code).toBe(0);
  expect(stderr).toMatch(/^(warning: .* the two meet in a play-in\.\n){4}$/);

  const { teams, matches, champion } = JSON.parse(stdout);
  const byName = new Map(rows.map((row) => [row.name, row]));
  for (const { name, line, region, rating } of teams) {
    expect({ name, seed: line, region, rating }).toEqual(byName.get(name));
  }
  const round = (name: string) => matches.filter((match) => match.roundName === name);
  const sides = (name: string, fact: 'seed' | 'region') =>
    round(name).map(({ home, visitor }) => [home, visitor].map((team) => byName.get(team)![fact]));
  expect(matches).toHaveLength(67);
  expect(sides('Play-ins', 'seed').join(' ')).toBe('11,11 11,11 16,16 16,16');
  expect(
    sides('Round of 64', 'seed')
      .slice(0, 8)
      .map(([seed]) => seed),
  ).toEqual([1, 8, 5, 4, 6, 3, 7, 2]);
  expect(sides('Semi-finals', 'region').map((two) => two.sort().join())).toEqual([
    'East,West',
    'Midwest,South',
  ]);
  const [first] = round('Round of 64');
  expect(Math.max(first.winnerChance, 1 - first.winnerChance)).toBeGreaterThan(0.96);

  const printed = poppler(readFileSync(pdf), '-raw');
  for (const { name } of rows) expect(printed).toContain(name);
  expect(printed).toContain(champion);
  expect(await json(`odds ${flags}`, path)).toMatchObject({ exact: true });
}, 60_000);

describe('the draw', () => {
  const grouped = file('groups.csv', 'name,group\nA,B\nB,A\nC,A\nD,A\nE,B\nF,A');
  const sections = ({ matches }) =>
    matches
      .map(({ section }) => section)
      .sort()
      .join();

  test('a group column makes the groups, unless --groups asks for another number', async () => {
    const named = [...Array(6).fill('Group A'), 'Group B'].join();
    expect(sections(await json('run --format league', grouped))).toBe(named);
    expect(sections(await json('run --format league --groups 2', grouped))).toBe(named);
    const { stdout, stderr } = await boxcars('run --format league --groups 3 --json', grouped);
    expect(sections(JSON.parse(stdout))).toBe('Group A,Group B,Group C');
    expect(stderr).toMatch(/2 groups are not used/);
  });

  test('groups that cannot be played can be left out', async () => {
    const path = file('lone.csv', 'name,group\nA,X\nB,X\nC,Y');
    expect(await refusal('run --format league', path)).toMatch(/“C” is alone.*--column group=none/);
    expect((await json('run --format league --column group=none', path)).matches).toHaveLength(3);
  });

  test('--home-rule neutral holds for play-offs that have no rule of their own', async () => {
    const neutral = async (more: string) =>
      (await json(`run --format league --advance 2 --home-rule neutral${more}`, eight)).matches
        .slice(-2)
        .map((match) => match.neutral);
    expect(await neutral('')).toEqual([true, true]);
    expect(await neutral(' --playoff-home-rule toss')).toEqual([true, false]);
  });

  test('rounds can be renamed, and made neutral', async () => {
    const flags = ['--round-name', 'semi-finals=Final Four', '--round-name', 'Final=A=B'];
    const { matches } = await json('run --neutral-round Final', eight, ...flags);
    expect(matches.slice(-2)).toMatchObject([
      { roundName: 'Final Four', neutral: false },
      { roundName: 'A=B', neutral: true },
    ]);
  });

  test('--where and --column choose the rows and the columns', async () => {
    const path = file('both.csv', 'who,side,power\nOwls,w,3\nBears,m,9\nFoxes,w,5');
    const flags = '--column name=who --column rating=power --where side=w --handicap rating';
    expect((await json(`run ${flags}`, path)).teams).toEqual([
      { name: 'Owls', seed: 1, rating: 3 },
      { name: 'Foxes', seed: 2, rating: 5 },
    ]);
  });

  test.each([
    ['--regions E,W --region-order E,X', /--region-order: There is no region called “X”/],
    ['--region-order E,W', /--region-order: There are no regions/],
    ['--format league --line-order national', /--line-order does not apply to the format league/],
    ['--line-order odd', /standard or national/],
    ['--neutral-round Last', /no round called “Last”. The rounds are Quarter-finals, Semi/],
    ['--round-name Final', /USUAL=NEW/],
    ['--handicap even --rating-scale elo', /only with --handicap rating/],
  ])('%s is refused', async (flags, message) => {
    expect(await refusal(`run ${flags}`, eight)).toMatch(message);
  });
});
