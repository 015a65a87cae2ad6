import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { withoutCopies } from '../../src-shared/records/copies';
import { latestFirst, playedAmong } from '../../src-shared/records/played';
import { allTimeTable } from '../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { described, releasedJson } from '../fixtures/released';
import { opened } from '../fixtures/stored';
import { expect, test, type App } from './app';
import { backupsOf, openReleased, storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

const EXPECTED = releasedJson(1, 'expected');

async function expectAsReleased(app: App) {
  const { teams, presets, tournaments, matches } = await storedIn(app);
  expect(teams).toEqual(EXPECTED.teams);
  expect(presets).toEqual(EXPECTED.presets);
  expect(matches).toEqual(EXPECTED.matches);
  expect(tournaments).toHaveLength(EXPECTED.tournaments.length);
  for (const [index, stored] of tournaments.entries()) {
    expect(described(opened(stored))).toEqual({
      ...EXPECTED.tournaments[index],
      playedOn: undefined,
    });
  }
}

test.beforeEach(({ app }) => openReleased(app, 1));

test('release 1’s data folder opens with the same tables, brackets, dice and champions', async ({
  app,
}) => {
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.page.getByRole('region', { name: 'Warnings about your data' })).toBeHidden();
  await expectAsReleased(app);
  expect(backupsOf(app).filter((path) => path.includes('before-upgrade'))).toHaveLength(1);

  const { tournaments } = await app.overview();
  const all = latestFirst(playedAmong((await storedIn(app)).matches, BUILT_IN_SPORTS));
  const { played, titles } = withoutCopies(all, tournaments);
  expect(
    allTimeTable(played).map(({ team: { name }, wins, losses }) => ({ name, wins, losses })),
  ).toEqual(EXPECTED.allTime);
  expect(titles.map(({ id }) => id).filter((id) => id.startsWith('groups'))).toEqual([
    'groups-done',
  ]);

  // The upgraded library is as safe as any other, even before its first backup.
  await app.kill();
  rmSync(join(app.profile, 'IndexedDB'), { recursive: true });
  await app.launch();
  await expectAsReleased(app);
});

test('its preferences, Odds set-ups and hand-overs move into the library', async ({ app }) => {
  await expect.poll(() => app.page.evaluate(() => localStorage.length)).toBe(0);
  await app.restart();
  const { settings, handOvers } = await storedIn(app);
  const setUps = JSON.parse(EXPECTED.localStorage.oddsSetUps).map(
    ({ meeting, ...rest }: { meeting: unknown }) => ({ ...rest, matchup: meeting }),
  );
  const chosen = { theme: 'dark', paper: 'letter', speed: 'fast', sound: false, coach: true };
  expect(settings).toEqual([
    { id: 'odds', setUps },
    { id: 'preferences', values: { ...chosen, showOdds: true, dice: 'screen' } },
  ]);
  expect(handOvers).toEqual([
    { id: 'tennis-open', teams: [{ id: expect.any(String), style: 'steady' }] },
  ]);
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.menu('go-odds');
  await expect(app.page.getByRole('tab', { name: 'Set-up B' })).toBeVisible();
});

test('its unfinished tournaments play on to the ends that release 1 gave them', async ({ app }) => {
  const home = new TournamentsPage(app);
  const unfinished = EXPECTED.tournaments.filter(({ playedOn }: { playedOn: unknown }) => playedOn);
  expect(unfinished).toHaveLength(8);
  for (const { id, name, playedOn } of unfinished) {
    await home.show();
    await app.page.getByRole('searchbox').fill(name);
    await (await home.open(name)).simulateRest();
    const { matches, ...end } = playedOn;
    expect(described(opened(await app.ask('tournament:get', id)))).toEqual(end);
    const stored = await app.ask(
      'match:get',
      matches.map(({ id }: { id: string }) => id),
    );
    expect(stored.map(({ id, log }) => ({ id, log }))).toEqual(matches);
  }
});
