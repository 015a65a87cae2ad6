import { make } from '../unit/tournament/build';
import { expect, test } from './app';
import { MatchPage } from './pages/match';

test('a tournament is played to its champion on the big screen, by keyboard', async ({ app }) => {
  const { page } = app;
  const match = new MatchPage(app);
  const upNext = page.getByRole('region', { name: 'Up next' });
  await app.seed({ put: { tournaments: [make('knockout', 3)] } });
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(upNext).toBeVisible();

  await app.menu('big-screen');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(upNext.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await app.expectAccessible();

  for (const title of ['Match 1', 'Match 2']) {
    await page.keyboard.press('n');
    await expect(page.getByText(`${title} · Dice College Basketball`)).toBeVisible();
    await expect(page.getByRole('img', { name: new RegExp(`^${title}`) })).toBeVisible();
    await expect(page.getByRole('img', { name: new RegExp(`^${title}`) })).toBeInViewport({
      ratio: 0.99,
    });
    await page.keyboard.press('f');
    await match.over();
  }
  await app.expectAccessible();
  await page.keyboard.press('n');
  await expect(page.getByText('Champion').first()).toBeVisible();
  await expect(match.deck).toBeHidden();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
});
