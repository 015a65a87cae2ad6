import { readFileSync } from 'node:fs';
import { expect, test, type App } from './app';
import { activate, arrowTo, expectFocusKept, tabTo, typeInto } from './keyboard';
import { HandicapsPage } from './pages/handicaps';
import { NewTournamentPage } from './pages/new-tournament';
import { TournamentPage } from './pages/tournament';

// A maths lesson on handicaps, by keyboard alone.

const CLASS = ['Amara', 'Ben', 'Chloé', 'Dev', 'Ela', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jun', 'Kit'];

function controls(app: App) {
  const { page } = app;
  return {
    page,
    editor: new HandicapsPage(app),
    tab: (name: string) => page.getByRole('tab', { name, exact: true }),
    radio: (name: string) => page.getByRole('radio', { name, exact: true }),
    async go(name: string) {
      await activate(page.getByRole('navigation').getByRole('button', { name }));
      await expectFocusKept(page);
    },
  };
}

test('a class tests three handicaps against the dice, and exports the figures', async ({ app }) => {
  test.slow();
  const { page, editor, tab, radio, go } = controls(app);
  const figures = (letter: string) =>
    page.getByRole('table', { name: `Figures for set-up ${letter}` });
  const homeWins = (letter: string) => figures(letter).getByRole('row', { name: 'Home wins' });
  const face = (number: number) =>
    editor.controls('visitor').getByRole('button', { name: `Face ${number}` });
  async function compare(letter: string) {
    await activate(editor.button('Compare another set-up'));
    await expect(tab(`Set-up ${letter}`)).toBeFocused();
  }
  async function pressFace(number: number) {
    await tabTo(editor.controls('visitor'));
    await tabTo(face(number));
    await page.keyboard.press('Space');
    await expect(face(number)).toBeFocused();
  }

  await go('Odds');
  await pressFace(3);
  await expect(homeWins('A')).toContainText('50.00%');
  await compare('B');
  await pressFace(3);
  await expect(homeWins('B')).toContainText('88.02%');
  await compare('C');
  await typeInto(editor.headStart('visitor'), '9');
  await expect(homeWins('C')).toContainText('52.69%');
  await compare('D');
  await activate(editor.button('Remove D'));
  await expect(tab('Set-up A')).toBeFocused();

  await arrowTo(tab('Side by side'));
  const report = page.getByRole('status').filter({ hasText: /Home won|Stopped/ });
  for (const size of ['10', '1,000']) {
    await arrowTo(radio(size));
    const play = editor.button(`Play ${size} matches of each`);
    await activate(play, 'Space');
    await expect(report).toContainText(`Of ${size} matches each`);
    await expect(report).toContainText(/Home won \d+ in A, \d+ in B and \d+ in C\./);
    await expect(play).toBeFocused();
  }

  await arrowTo(radio('1,000,000'));
  await activate(editor.button('Play 1,000,000 matches of each'));
  await activate(editor.button('Cancel'));
  await expect(report).toContainText('Stopped');
  await expect(editor.button('Play 1,000,000 matches of each')).toBeFocused();

  await arrowTo(tab('Set-up B'));
  await activate(editor.button('Play 1,000,000 matches'));
  await tabTo(editor.button('Cancel'));
  await expect(report).toContainText('of 1,000,000 matches. The rules predict 88.0%.', {
    timeout: 150_000,
  });
  await expect(editor.button('Play 1,000,000 matches')).toBeFocused();
  await expect(homeWins('B')).toContainText(/88\.02%\s*(87\.[7-9]|88\.[0-3])\d%\s*± 0\.07%/);

  const csv = readFileSync(await app.saved(() => activate(editor.button('Export CSV'))), 'utf8');
  expect(csv).toContain('B,Matches played,1000000');
  expect(csv).toContain('C,Matches played,1000,');
  expect(csv).toMatch(/^B,Home wins,,0\.880187720572,0\.8[78]\d*,/m);
  await expect(editor.button('Export CSV')).toBeFocused();
});

test('she saves a fair game and a 2 in 3 game, and runs a graded class cup', async ({ app }) => {
  const { page, editor, tab, radio, go } = controls(app);
  await go('Handicaps');
  await arrowTo(tab('Designer'));
  for (const [target, chance, name] of [
    ['Even', '50.0%', 'Fair game'],
    ['3 in 4', '75.0%', 'Too steep'],
    ['2 in 3', '66.7%', 'Two in three'],
  ] as const) {
    await arrowTo(radio(target));
    await expect(editor.design('Closest')).toContainText(chance);
    const save = editor.design('Closest').getByRole('button', { name: 'Save as…' });
    await activate(save);
    await expect(editor.name).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
    await expect(save).toBeFocused();
  }
  await arrowTo(tab('Saved handicaps'));
  await expect(editor.card('Fair game')).toContainText('50.0%');
  await expect(editor.card('Two in three')).toContainText('66.7%');
  await activate(editor.card('Too steep').getByRole('button', { name: 'Delete' }));
  await expect(editor.card('Too steep')).toBeHidden();
  await expect(editor.button('New handicap')).toBeFocused();

  const form = new NewTournamentPage(app);
  await go('Tournaments');
  await activate(page.getByRole('button', { name: 'New tournament' }).first());
  await typeInto(form.name, '7B Cup');
  await activate(form.button('Paste or open a list…'));
  await expect(page.getByRole('textbox', { name: 'Type or paste' })).toBeFocused();
  await page.keyboard.insertText(['7B class list', ...CLASS].join('\n'));
  await activate(form.button('Enter 11 teams'));
  await expect(form.button('Paste or open a list…')).toBeFocused();
  await arrowTo(radio('More choices'));
  await tabTo(page.getByRole('combobox', { name: 'Handicap policy' }));
  await page.keyboard.type('Graded');
  await typeInto(form.number('Upsets to aim at, per cent'), '30');
  await expect(page.getByText(/in a seeded knockout of 11 teams/)).toContainText(/(29|30)\.\d%/);
  await activate(form.button('Create tournament'));

  const cup = await new TournamentPage(app).shown();
  await expectFocusKept(page);
  await activate(cup.button('Simulate'));
  const rest = page.getByRole('menuitem', { name: 'The rest of the tournament' });
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('End');
  await expect(rest).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(cup.champion).toContainText(new RegExp(CLASS.join('|')));
  await expectFocusKept(page);
});
