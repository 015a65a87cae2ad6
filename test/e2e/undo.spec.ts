import { defaultFormat } from '../../src-shared/tournament/setup/format';
import { cup, libraryOf, teamsNamed } from '../fixtures/library';
import { expect, test, type App } from './app';
import { storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

async function playedIn(app: App) {
  const { tournaments } = await app.overview();
  return tournaments.map(({ played }) => played);
}

test('undo acts on the tournament in view, and says what it undid and where', async ({ app }) => {
  await app.seed({ put: libraryOf([cup('A', {}, 0), cup('B', {}, 2)]) });
  const home = new TournamentsPage(app);
  await (await home.open('A Cup')).simulateRest();
  await home.show();
  const b = await home.open('B Cup');
  const before = await storedIn(app);
  await b.match(1).click();
  await b.button('Clear and replay').click();
  await expect.poll(() => playedIn(app)).toEqual([5, 1]);
  await app.page.keyboard.press('Escape');

  await b.playNext();
  await b.button('Back to the tournament').click();
  await b.shown();
  await app.page.keyboard.press('Control+z');
  await expect(app.page.getByText(/^Undone: .* \(in B Cup\)$/)).toBeVisible();
  expect(await storedIn(app)).toEqual(before);

  await app.page.keyboard.press('Control+z');
  await expect(app.page.getByText('There is nothing to undo in B Cup.')).toBeVisible();
  await home.show();
  await app.page.keyboard.press('Control+z');
  await expect(app.page.getByText('There is nothing to undo in Tournaments.')).toBeVisible();
  expect(await storedIn(app)).toEqual(before);

  await home.open('A Cup');
  await app.page.keyboard.press('Control+z');
  await expect(app.page.getByText('Undone: Simulated 5 matches (in A Cup)')).toBeVisible();
  expect(await playedIn(app)).toEqual([0, 2]);
});

test('a long simulation is saved in batches, and undone and redone as one step', async ({
  app,
}) => {
  const teams = teamsNamed(Array.from({ length: 90 }, (_, place) => `Team ${place + 1}`));
  const league = libraryOf([cup('Long', { teams, format: defaultFormat('league', 90) }, 0)]);
  await app.seed({ put: league });
  await (await new TournamentsPage(app).open('Long Cup')).simulateRest();
  await expect(app.page.getByText('Simulated 4,005 matches')).toBeVisible();
  const played = await storedIn(app);
  expect(new Set(played.matches.map(({ updatedAt }) => updatedAt)).size).toBe(4005);
  await app.ask('backup:now', null);
  const [backup] = (await app.ask('backup:list', null)).backups;
  expect(backup!.revision, 'changes saved').toBeGreaterThan(3);

  await app.menu('undo');
  await expect(app.page.getByText(/^Undone: Simulated 4,005 matches/)).toBeVisible();
  expect(await storedIn(app)).toEqual(league);
  await app.menu('redo');
  await expect(app.page.getByText(/^Redone/)).toBeVisible();
  expect(await storedIn(app)).toEqual(played);
});
