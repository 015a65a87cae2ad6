import { readFileSync } from 'node:fs';
import { expect, test, type App } from './app';
import { HandicapsPage } from './pages/handicaps';
import { MatchPage } from './pages/match';

async function openOdds(app: App) {
  const { page } = app;
  await page.getByRole('navigation').getByRole('button', { name: 'Odds' }).click();
  const table = (letter: string) =>
    page.getByRole('table', { name: `Figures for set-up ${letter}` });
  return {
    editor: new HandicapsPage(app),
    figure: (letter: string, name: string) => table(letter).getByRole('row', { name }),
    /** The heading of the experiment's column. */
    played: (letter: string) => table(letter).getByRole('columnheader', { name: 'played' }),
    async play(size: string) {
      await page.getByRole('radio', { name: size, exact: true }).check();
      await page.getByRole('button', { name: `Play ${size} matches` }).click();
    },
  };
}

test('a teacher compares two handicaps, plays both and exports them', async ({ app }) => {
  const { editor, figure, played, play } = await openOdds(app);
  await expect(figure('A', 'Home wins')).toContainText('88.02%');
  await expect(figure('A', 'Goes to overtime')).toContainText('2.55%');
  await expect(app.page.getByRole('img', { name: /^Chart of / })).toHaveCount(3);

  await editor.button('Compare another set-up').click();
  await editor.controls('visitor').getByRole('button', { name: 'Face 3' }).click();
  await expect(figure('B', 'Home wins')).toContainText('50.00%');
  await app.page.getByRole('tab', { name: 'Side by side' }).click();
  await play('10,000');
  await expect(played('B')).toHaveText('10,000 played');
  await expect(figure('A', 'Home wins')).toContainText(/88\.02%\s*(8[5-9]|90)\.\d\d%\s*± 0\.64%/);
  await app.expectAccessible();

  const csv = readFileSync(await app.saved(() => editor.button('Export CSV').click()), 'utf8');
  expect(csv).toMatch(/^A,Home wins,,0\.880187720572,0\.\d+,0\.00636\d+,\d{4}\r$/m);
  expect(csv).toContain('B,Matches played,10000');

  await app.page.getByRole('tab', { name: 'Set-up B' }).click();
  await editor.button('Remove B').click();
  await expect(app.page.getByRole('tab')).toHaveCount(1);
  await editor.button('Undo').click();
  await expect(played('B')).toHaveText('10,000 played');

  await app.restart();
  const again = await openOdds(app);
  await app.page.getByRole('tab', { name: 'Set-up B' }).click();
  await expect(again.figure('B', 'Home wins')).toContainText('50.00%');
});

test('a long experiment is drawn as it comes, and ends on cancel or a change', async ({ app }) => {
  const { editor, figure, played, play } = await openOdds(app);
  const progress = app.page.getByRole('progressbar');
  await editor.select('Sport', 'Tennis');
  await expect(figure('A', 'Holds serve: Home')).toContainText('98.87%');
  await play('1,000,000');
  await expect(played('A')).toHaveText(/^\d+,\d00 played$/, { timeout: 60_000 });
  await expect(progress).toBeVisible();
  await editor.button('Cancel').click();
  await expect(progress).toBeHidden();
  await expect(played('A')).toHaveText(/^\d+,\d00 played$/);
  await app.expectAccessible();

  await play('100,000');
  await expect(progress).toBeVisible();
  await editor.headStart('home').fill('1');
  await expect(progress).toBeHidden();
  await expect(played('A')).toBeHidden();
  await expect(editor.chance('home')).toHaveText('65.1%');
});

test('a match has a live chance and a chart, which can be hidden', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  const meter = app.page.getByRole('img', { name: /^Chance to win/ });
  const chart = app.page.getByRole('img', { name: /^Chart of the chance to win/ });
  await expect(meter).toHaveAccessibleName('Chance to win: Owls 50%, Bears 50%');
  await match.finish();
  await app.page.getByRole('tab', { name: 'Chances' }).click();
  await expect(chart).toHaveAccessibleName(/At the start: Owls 50%, Bears 50%\. 1st: .* 100%/);
  await expect(app.page.getByText(/^Biggest swing \(\w+\): (Owls|Bears) from/)).toBeVisible();
  await app.expectAccessible();
  await app.page.getByRole('switch', { name: 'Show win chances' }).uncheck();
  await expect(chart).toBeHidden();
});
