import { expect, test } from 'vitest';
import { boxcars, file, json, refusal } from './boxcars';

const list = (count: number) =>
  file(`${count}.txt`, Array.from({ length: count }, (_, i) => `Team ${i + 1}`).join('\n'));
const LEVEL = '6 1 1 1 1  1 1 1 1 1  1 1 1 1 1  6 1 1 1 1';

test('a drawn match is finished and has no winner, unless it must be settled', async () => {
  expect(await json('match --sport soccer --dice', LEVEL)).toMatchObject({
    finished: true,
    drawn: true,
    winner: null,
    scoreline: '1-1',
    next: null,
  });
  expect((await boxcars('match --sport soccer --dice', LEVEL)).stdout).toContain(
    'Drawn · Home 1–1',
  );
  expect(await json('match --sport soccer --settle --dice', LEVEL)).toMatchObject({
    finished: false,
    drawn: false,
    next: 'visitor',
  });
});

test('odds have a draw only in a game that can end level', async () => {
  const { home, draw, visitor } = await json('odds --sport soccer');
  expect(draw).toBeCloseTo(0.242090841213, 11);
  expect(home + draw + visitor).toBeCloseTo(1, 14);
  expect(await json('odds --sport soccer --dice', LEVEL)).toMatchObject({
    home: 0,
    draw: 1,
    visitor: 0,
  });
  expect(await json('odds --sport golf')).not.toHaveProperty('draw');
});

test.each([
  [[], [3, 1, 0]],
  [
    ['--table-points', '2,1,0'],
    [2, 1, 0],
  ],
  [
    ['--table-points', '3-2-1'],
    [3, 2, 1],
  ],
  [
    ['--table-points', '1, .5, 0'],
    [1, 0.5, 0],
  ],
] as const)('standings follow from the matches with %j', async (flags, [win, draw, loss]) => {
  const { matches, standings } = await json(
    'run --sport soccer --format league --seed 3',
    list(6),
    ...flags,
  );
  const points = new Map<string, number>();
  for (const { home, visitor, winner, drawn, winnerChance } of matches) {
    expect([winner === null, winnerChance === null]).toEqual([drawn, drawn]);
    for (const name of [home, visitor]) {
      points.set(name, (points.get(name) ?? 0) + (drawn ? draw : winner === name ? win : loss));
    }
  }
  expect(standings.some(({ draws }: { draws: number }) => draws > 0)).toBe(true);
  for (const row of standings) {
    expect([row.points, row.wins + row.draws + row.losses]).toEqual([points.get(row.name), 5]);
  }
  expect(standings.map((row: { points: number }) => row.points)).toEqual(
    [...points.values()].sort((a, b) => b - a),
  );
});

test('six groups send 16, whether dealt or named by the list', async () => {
  const named = Array.from({ length: 24 }, (_, i) => `Team ${i + 1},${'ABCDEF'[i % 6]}`);
  const grouped = file('grouped.csv', ['name,group', ...named].join('\n'));
  for (const given of [[list(24), '--groups', '6'], [grouped]]) {
    const { matches } = await json(
      'run --format league --advance 2 --wildcards 4 --seed 1',
      ...given,
    );
    expect(
      matches.filter((m: { roundName: string }) => m.roundName === 'Round of 16'),
    ).toHaveLength(8);
  }
});

test.each([
  ['--format league --table-points 3,1', 'takes three numbers'],
  ['--format league --table-points 3,one,0', 'takes three numbers'],
  ['--format league --table-points 3,1,0,0', 'takes three numbers'],
  ['--format league --table-points 0,1,3', '--table-points: A win must be worth more than a loss.'],
  ['--table-points 3,1,0', 'does not apply to the format knockout.'],
  ['--format league --groups 2 --wildcards 1', 'without play-offs. Add --advance N.'],
  ['--format league --advance 2 --wildcards 1', 'with one group. Add --groups N.'],
  ['--format swiss --advance 2 --wildcards 1', 'does not apply to the format swiss.'],
  ['--format groups-knockout --wildcards 5', 'at most 4 wildcards, not 5.'],
])('%s is refused', async (flags, message) => {
  expect(await refusal(`run --sport soccer ${flags}`, list(8))).toContain(message);
});
