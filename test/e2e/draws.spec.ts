import { expect, test } from './app';
import { MatchPage } from './pages/match';
import { TournamentsPage } from './pages/tournaments';

test('a soccer league takes draws, and its points can be one’s own', async ({ app }) => {
  const { page } = app;
  await app.setSize(1280, 800);
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteTeams('Owls\nBears\nFoxes');
  await form.choose('League');
  await expect(page.getByRole('radiogroup', { name: 'Points' })).toBeHidden();
  await form.choose('Soccer');
  await expect(form.radio('3–1–0')).toBeChecked();
  await form.choose('Your own');
  await form.number('For a draw').fill('4');
  await expect(page.getByRole('alert')).toContainText('A draw cannot be worth more than a win.');
  await app.expectAccessible();
  await form.number('For a draw').fill('1.5');
  const event = await form.create();

  await event.typeScore(1, '2-2');
  const leader = page.getByRole('table', { name: 'Standings' }).getByRole('row').nth(1);
  await expect(leader.getByRole('cell')).toHaveText([
    '1',
    '1',
    '0',
    '1',
    '0',
    '2',
    '2',
    '0',
    '1½',
    'Seed',
  ]);

  await event.choose('More for this tournament', 'Change the points and tie-breaks…');
  await event.dialog.getByRole('radio', { name: '2–1–0' }).check();
  await event.button('Change the points and tie-breaks').click();
  await expect(leader.getByRole('cell').nth(8)).toHaveText('1');
  await app.expectAccessible();
});

test('a quick match ends drawn, unless it is played on to a winner', async ({ app }) => {
  const { page } = app;
  const match = new MatchPage(app);
  const goalless = async () => {
    await match.useDice('Real dice');
    await page.keyboard.type('1'.repeat(20), { delay: 20 });
  };
  await match.startQuickMatch('Soccer');
  await expect(page.getByRole('img', { name: /Owls 38%, draw 24%, Bears 38%/ })).toBeVisible();
  await goalless();
  await expect(match.situation).toContainText('A draw, 0–0');
  expect(await match.stored()).toMatchObject([{ outcome: { winner: null, scoreline: '0-0' } }]);

  await match.openQuickMatch('Soccer');
  await page.getByRole('switch', { name: 'Play on to a winner' }).check();
  await match.start();
  await expect(page.getByRole('img', { name: /Owls 50%, Bears 50%/ })).toBeVisible();
  await goalless();
  await expect(match.situation).toContainText(/extra time/i);
  await page.keyboard.type('16', { delay: 20 });
  await expect(match.situation).toContainText('Victory for Owls, 1–0');
});
