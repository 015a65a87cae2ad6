import { expect, it } from 'vitest';
import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
import { collegeSchedule } from '../../fixtures/college-schedule';
import { fair, make } from '../tournament/build';
import { played } from './cups';
import { printed } from './read-back';

function subjectOf(...given: Parameters<typeof make>) {
  return { kind: 'tournament', tournament: make(...given), matches: [] } as const;
}

const row = (home: number, visitor: number, more: Partial<ListedFixture> = {}) => ({
  home: `t${home}`,
  visitor: `t${visitor}`,
  ...more,
});

it('prints conferences with both records, and the schedule with its dates', async () => {
  const season = subjectOf('league', 24, {}, { ...collegeSchedule(24, 2), ...fair('soccer') });
  const { text } = await printed('tables', played(season));
  expect(text).toContain('Played Group For Against Diff. Points Share Overall');
  expect(text).toMatch(/Alder Valley Owls \d+ \d+–\d+–\d+ .{16,24} \d+–\d+–\d+/);
  expect(text).toContain('Ranked by share of points within the group.');
  expect((await printed('pairings', season)).text).toMatch(/Round 1 Match Date .*Mon 3 Nov 2031/);
  expect((await printed('tables', season)).text, 'no chart holds it').toMatch(/^TABLES/);
});

it('sums up the meetings of two teams that play many', async () => {
  const schedule = [...Array<ListedFixture>(19).fill(row(1, 2)), row(3, 1)];
  const { text } = await printed('tables', played(subjectOf('league', 3, {}, { schedule })));
  const [, wins, losses] = /Cross-table.*? T2 (\d+)–(\d+)/.exec(text.replace(/T\d T\d T\d/, ''))!;
  expect(Number(wins) + Number(losses)).toBe(19);
  expect(text).toContain('Ranked by share of wins.');
});

it('makes a wall chart of a small one, with its dates', async () => {
  const schedule = [
    row(1, 2, { round: 1, date: '2031-05-03' }),
    row(2, 1, { round: 1, date: '2031-05-04' }),
    row(3, 4, { round: 1 }),
    row(1, 3, { round: 2, date: '2031-05-10' }),
  ];
  const { text } = await printed('tables', subjectOf('league', 4, {}, { schedule }));
  expect(text).toMatch(/^WALL CHART.*Share Place/);
  expect(text).toContain('Round 1 Sat 3 May 2031 1 T1 T2 Sun 4 May 2031 2 T2 T1 No date 3 T3 T4');
});
