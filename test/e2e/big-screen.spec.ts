import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { make, playOn, favourite } from '../unit/tournament/build';
import { expect, test } from './app';
import { MatchPage } from './pages/match';
import { TournamentsPage } from './pages/tournaments';

test('a tournament is played to its champion on the big screen, by keyboard', async ({ app }) => {
  const { page } = app;
  const match = new MatchPage(app);
  const upNext = page.getByRole('region', { name: 'Up next' });
  const celebration = page.locator('[data-celebration=champion]');
  await app.seed({ put: { tournaments: [encodeTournament(make('knockout', 3))] } });
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(upNext).toBeVisible();

  await app.menu('big-screen');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(upNext.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await app.expectAccessible();

  for (const title of ['Match 1', 'Match 2']) {
    await page.keyboard.press('n');
    await expect(page.getByText(`${title} · Dice College Basketball`)).toBeVisible();
    const cards = page.getByRole('group', { name: 'Bracket' }).getByRole('img');
    await expect(cards.and(page.getByLabel(/In play$/))).toHaveAccessibleName(RegExp(`^${title}`));
    await expect(cards).toHaveCount(3);
    for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('f');
    await match.over();
  }
  await expect(celebration).toContainText(/Champion of .*T\d/s);
  await expect(celebration).toHaveAttribute('aria-live', 'polite');
  await expect(celebration.locator('canvas'), 'confetti is drawn').toHaveAttribute('width', /\d/);
  await app.expectAccessible();
  await page.keyboard.press('n');
  await expect(page.getByRole('region', { name: 'Champion' })).toBeVisible();
  await expect(match.controls).toBeHidden();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('a television shows 68 teams at once, or eight groups, and a title is celebrated once', async ({
  app,
}) => {
  const { page } = app;
  const regions = ['East', 'West', 'South', 'Midwest'];
  const national = playOn(make('knockout', 68, { regions, home: 'neutral' }), (meeting) =>
    meeting.round.name === 'Final' ? null : favourite(meeting),
  );
  const groups = { ...make('groups-knockout', 32), id: 'groups', name: 'Groups' };
  await app.seed({ put: { tournaments: [national, groups].map(encodeTournament) } });
  await app.setSize(1920, 1080);
  const home = new TournamentsPage(app);
  const event = await home.open(national.name);

  /** The teams whose names are wholly in view, in type of at least this many pixels. */
  const legible = (pixels: number) =>
    event.bracket.evaluate((frame, pixels) => {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const names = [...frame.querySelectorAll<HTMLElement>('[data-team] bdi')].filter((name) => {
        const box = name.getBoundingClientRect();
        const size = (parseFloat(getComputedStyle(name).fontSize) * box.height) / name.offsetHeight;
        const inView = box.left > left && box.right < right && box.top > top && box.bottom < bottom;
        return inView && size >= pixels;
      });
      return new Set(names.map((name) => name.textContent)).size;
    }, pixels);
  await expect.poll(() => legible(12)).toBe(68);
  await expect(event.bracket.getByTitle('Home', { exact: true })).toHaveCount(0);
  await page.keyboard.press('b');
  await expect.poll(() => legible(15.5)).toBe(68);
  for (const name of [...regions, 'Play-ins', 'Champion']) {
    await expect(event.bracket.getByText(name, { exact: true })).toBeInViewport({ ratio: 0.99 });
  }
  await app.expectAccessible();
  await page.keyboard.press('b');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const celebration = page.locator('[data-celebration]');
  await event.typeScore(67, '70-80');
  await expect(celebration).toContainText('T2');
  expect(await celebration.locator('canvas').count(), 'no confetti').toBe(0);
  await event.view('Title odds');
  await expect(page.getByRole('row', { name: /T2 1\.6% Champion/ })).toBeVisible();
  await expect(celebration).toHaveCount(0);
  await event.view('Upsets');
  await expect(page.getByText('No match played had such an underdog.')).toBeVisible();

  await home.show();
  await home.open(national.name);
  await event.view('Placings');
  expect(await celebration.count(), 'an old title').toBe(0);

  await home.show();
  await home.open(groups.name);
  await page.keyboard.press('b');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByRole('rowheader')).toHaveCount(32);
  await expect(page.getByRole('rowheader').last()).toBeInViewport({ ratio: 0.99 });
  await app.expectAccessible();
});
