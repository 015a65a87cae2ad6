import { expect, it, vi } from 'vitest';
import { teamsNamed } from '../../fixtures/library';
import { main } from './harness';

it('dates backups truly, and keeps one a day, after one made with the clock years ahead', async () => {
  await main.start();
  const days = [9000, 1, 2, 3, ...Array(12).fill(4)];
  for (const [index, day] of days.entries()) {
    vi.setSystemTime(Date.UTC(2026, 0, day, 12, index));
    await main.commit({ put: { teams: teamsNamed([`Team ${index}`]) } });
    await main.backUp();
  }
  const kept = (await main.recovery.backups.folder.list()).map(({ madeAt }) => new Date(madeAt));
  expect(kept.map((date) => date.toISOString().slice(0, 10))).toEqual([
    ...Array(10).fill('2026-01-04'),
    '2026-01-03',
    '2026-01-02',
    '2026-01-01',
    '2050-08-22',
  ]);
  expect((await main.recovery.backups.folder.newestGood())!.library.teams[0]!.name).toBe('Team 15');
});
