import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { boxcars, file, folder, json, refusal } from './boxcars';

interface Run {
  teams: { name: string; group?: string }[];
  matches: { home: string; visitor: string; section?: string; date?: string; scoreline: string }[];
  standings: { name: string }[];
}

const teams = file(
  'conferences.csv',
  'name,conference\nOwls,East\nFoxes,East\nBears,West\nWolves,West',
);
const games = file(
  'games.csv',
  `Date,Visitors,PTS,Home,PTS,Neutral
03/11/2031,Foxes,80,Owls,90,
04/11/2031,Owls,70,Bears,75,yes
05/11/2031,Owls,61,Wolves,77,
06/11/2031,Bears,,Wolves,,`,
);
const run = `run ${teams} --seed 1 --schedule ${games}`;
const dated = `${run} --date-order day-first`;
const standing = ({ standings }: Run, name: string) => standings.find((row) => row.name === name);

describe('--schedule', () => {
  test('keeps the scores that are given, and plays the rest', async () => {
    const played = await json(dated);
    expect(played.format).toBe('league');
    expect(played.matches).toMatchObject([
      { date: '2031-11-03', home: 'Owls', scoreline: '90-80', given: true, neutral: false },
      { date: '2031-11-04', home: 'Bears', scoreline: '75-70', given: true, neutral: true },
      { date: '2031-11-05', home: 'Wolves', scoreline: '77-61', given: true },
      { date: '2031-11-06', home: 'Wolves', visitor: 'Bears' },
    ]);
    expect(played.matches[3]).not.toHaveProperty('given');
    expect(standing(played, 'Owls')).toMatchObject({
      tablePlace: 1,
      share: 1,
      inGroup: { wins: 1, losses: 0 },
      overall: { wins: 1, losses: 2, share: 1 / 3 },
    });
    expect(standing(await json(`${dated} --all-count`), 'Owls')).toMatchObject({ share: 1 / 3 });
    expect(JSON.stringify(await json(`${dated} --scores none`))).not.toContain('given');
  });

  test('ranks by share or by total', async () => {
    const list = file('three.txt', 'Owls\nFoxes\nBears');
    const lines = file('uneven.txt', 'Owls 1-0 Bears\nOwls 2-0 Bears\nOwls 0-1 Foxes');
    const line = `run ${list} --sport soccer --schedule ${lines}`;
    expect((await json(line)).champion).toBe('Foxes');
    expect((await json(`${line} --rank-by total`)).champion).toBe('Owls');
    const odds = await json(`odds ${list} --sport soccer --schedule ${lines}`);
    expect(odds.teams.map(({ title }: { title: number }) => title)).toEqual([0, 1, 0]);
  });

  test('each doubt names its row, and the flag that settles it', async () => {
    expect(await refusal(run)).toMatch(
      /Row 2: “03\/11\/2031” could be 3 November or 11 March.* --date-order day-first/,
    );
    const slip = `run ${teams} --schedule ${file('slip.txt', 'Owls v Foxes\nBeras v Wolves')}`;
    expect(await refusal(slip)).toMatch(
      /Row 2: “Beras” .* nearest is “Bears”\. Add --alias Beras=Bears/,
    );
    expect((await json(`${slip} --alias Beras=Bears`)).matches).toHaveLength(2);
    expect((await json(`${slip} --skip-unknown`)).matches).toHaveLength(1);
    const real = `run ${teams} --sport pro-football --schedule ${file('real.txt', 'Owls 11-10 Foxes')}`;
    expect(await refusal(real)).toMatch(/Row 1: .* --scores real/);
    expect((await json(`${real} --scores real`)).matches[0].scoreline).toBe('11-10');
  });

  test('columns and rows can be chosen', async () => {
    const table = file('years.csv', 'year,left,right\n2030,Owls,Foxes\n2031,Bears,Wolves');
    const chosen =
      '--schedule-column home=right --schedule-column away=left --schedule-where year=2031';
    const { matches } = await json(`run ${teams} --schedule ${table} ${chosen}`);
    expect(matches).toMatchObject([{ home: 'Wolves', visitor: 'Bears' }]);
  });

  test.each([
    [`${dated} --format swiss`, /--schedule does not apply to the format swiss/],
    [`${dated} --legs 2`, /--legs does not apply/],
    [`${dated} --home-rule toss`, /can only be neutral/],
    [`${dated} --csv ${games}`, /would write over the schedule/],
    [`${dated} --alias A=Nobody`, /“Nobody” is not in the list/],
    [`run ${teams} --date-order day-first`, /needs --schedule/],
    [`run ${teams} --rank-by share`, /does not apply to the format knockout/],
    [`odds --schedule ${games}`, /needs a list of teams/],
  ])('refuses what does not go together (%#)', async (line, reason) => {
    expect(await refusal(line)).toMatch(reason);
  });
});

describe('conferences', () => {
  const listOf = (heading: string, sizes: number[]) => {
    const rows = sizes.flatMap((size, group) =>
      Array.from({ length: size }, (_, place) => ({
        place,
        text: `Team ${group}-${place},Conference ${group}`,
      })),
    );
    const mixed = rows.sort((a, b) => a.place - b.place).map(({ text }) => text);
    return file(`${heading}-${sizes.length}.csv`, [`Team,${heading}`, ...mixed].join('\n'));
  };

  test.each([
    ['Conference', [7, 4, 5]],
    ['Division', [7, 4, 5]],
    ['Conf', [...Array<number>(24).fill(11), ...Array<number>(8).fill(12)]],
  ])('a %s column gives exactly its groups', async (heading, sizes) => {
    const { matches }: Run = await json(
      `run ${listOf(heading, sizes)} --format league --sport soccer --seed 1`,
    );
    for (const [group, size] of sizes.entries()) {
      const own = matches.filter(({ section }) => section === `Conference ${group}`);
      const names = new Set(own.flatMap(({ home, visitor }) => [home, visitor]));
      expect([...names].filter((name) => name.startsWith(`Team ${group}-`))).toHaveLength(size);
      expect(own).toHaveLength((size * (size - 1)) / 2);
    }
  });

  test('a field with one team from each is still dealt, as it always was', async () => {
    const { code, stderr } = await boxcars(
      `run ${listOf('Conference', [1, 1, 2, 1, 1, 2])} --format groups-knockout`,
    );
    expect(code).toBe(0);
    expect(stderr).toMatch(/“Conference” is not used for the groups/);
  });

  test('a team with a blank conference is pointed out', async () => {
    const list = file(
      'blank.csv',
      'Team,Conference\nOwls,East\nFoxes,East\nBears,West\nWolves,West\nHawks,',
    );
    expect((await boxcars(`run ${list}`)).stderr).toMatch(/Row 6: “Hawks” has no group/);
  });
});

test('--html writes one page, in which names stay text', async () => {
  const path = join(folder, 'cup.html');
  const { champion } = await json(
    `run ${file('marks.txt', 'Owls\n<script>x</script>\nBears')} --html ${path}`,
  );
  const page = readFileSync(path, 'utf8');
  expect(page).toMatch(/^<!doctype html>/i);
  expect(page).toContain(champion.replace(/^<.*/, '&lt;script'));
  expect(page).not.toContain('<script');
});
