import { newTeam } from '../../src-shared/library/team';
import { expect, test } from './app';
import { HandicapsPage } from './pages/handicaps';
import { MatchPage } from './pages/match';

test('a handicap is saved, refused a bad name, renamed, deleted and brought back', async ({
  app,
}) => {
  const handicaps = new HandicapsPage(app);
  await handicaps.open();
  await expect(handicaps.card('Home advantage')).toContainText('88.0%');
  await handicaps.button('New handicap').click();
  await handicaps.headStart('visitor').fill('9');
  await expect(handicaps.chance('home')).toHaveText('52.7%');

  for (const [name, mistake] of [
    ['  ', 'The handicap needs a name.'],
    ['x'.repeat(81), 'This name has 81 characters; the most is 80.'],
    ['LEVEL', 'There is already a handicap called “LEVEL”.'],
  ] as const) {
    await handicaps.name.fill(name);
    await handicaps.button('Save').click();
    await expect(handicaps.name).toHaveAccessibleDescription(mistake);
    await expect(handicaps.name).toHaveValue(name);
    await expect(handicaps.name).toBeFocused();
  }
  await app.expectAccessible();
  await handicaps.saveAs('<b>Sam</b>');

  await handicaps.card('<b>Sam</b>').getByRole('button', { name: 'Edit' }).click();
  await handicaps.name.fill('Dad and Sam');
  await handicaps.select('Handicap policy', 'Even');
  await handicaps.select('Handicap policy', 'Home advantage');
  await expect(handicaps.headStart('visitor')).toHaveValue('9');
  await handicaps.button('Save').click();
  const card = handicaps.card('Dad and Sam');
  await expect(card).toContainText('head start 9');
  await app.expectAccessible();

  await card.getByRole('button', { name: 'Delete' }).click();
  await expect(app.page.getByText('Deleted Dad and Sam')).toBeVisible();
  await expect(card).toBeHidden();
  await handicaps.button('Undo').click();
  await expect(app.page.getByText('Undone: Deleted Dad and Sam')).toBeVisible();

  await app.restart();
  await new MatchPage(app).openQuickMatch();
  await handicaps.button('Use a saved handicap').click();
  await app.page.getByRole('menuitem', { name: 'Dad and Sam' }).click();
  await expect(handicaps.chance('visitor')).toHaveText('47.3%');
});

test('a graded policy says what it reaches, and is saved', async ({ app }) => {
  const handicaps = new HandicapsPage(app);
  await handicaps.open('Tennis');
  await handicaps.button('New handicap').click();
  await handicaps.select('Handicap policy', 'Graded by seed');
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('spinbutton').fill('70');
  await expect(dialog.getByRole('alert')).toHaveText('Type a whole number from 5 to 50.');
  await dialog.getByRole('spinbutton').fill('30');
  await expect(dialog).toContainText(/(29|30)\.\d% upsets\s+in a seeded knockout of 16 teams/);
  await expect(dialog.getByRole('rowheader').last()).toContainText('15');
  await app.expectAccessible();
  await handicaps.saveAs('Wimbledon');
  expect((await app.ask('library:overview', null)).presets).toMatchObject([
    { sport: 'tennis', policy: { kind: 'graded', upsetRate: 0.3 } },
  ]);
});

test('the designer sets up a quick match from the keyboard', async ({ app }) => {
  const handicaps = new HandicapsPage(app);
  const match = new MatchPage(app);
  await match.openQuickMatch();
  await handicaps.button('Design…').press('Enter');
  await expect(handicaps.design('Simplest')).toContainText('No change, exactly on target');
  await app.page.keyboard.press('ArrowRight');
  await app.page.keyboard.press('ArrowRight');
  await handicaps.select('Favourite', 'Bears');
  await expect(handicaps.design('Closest')).toContainText(/33\.3%\s*Owls.*66\.7%\s*Bears/);
  await app.expectAccessible();
  await handicaps.design('Simplest').getByRole('button', { name: 'Apply' }).press('Enter');
  await expect(handicaps.button('Design…')).toBeFocused();
  await expect(handicaps.chance('visitor')).toHaveText('68.4%');
  await match.start();
  const [stored] = await match.stored();
  expect(stored!.terms.handicaps.visitor).toEqual({ rerolls: '123', start: 4 });
});

test('the designer starts from two teams, and gives them its answer', async ({ app }) => {
  const own = { 'college-basketball': { rerolls: '12' }, baseball: { start: 2 } };
  await app.seed({
    put: { teams: [newTeam('a', 'Ants'), newTeam('b', 'Bees', { handicaps: own })] },
  });
  const handicaps = new HandicapsPage(app);
  await handicaps.openDesigner();
  await handicaps.select('Home team', 'Ants');
  await handicaps.select('Visitors team', 'Bees');
  await expect(handicaps.chance('home')).toHaveText('88.0%');
  await handicaps.aimAt('2 in 3');
  const simplest = handicaps.design('Simplest');
  await expect(simplest).toContainText('Re-rolls 1, 2; head start 6');
  await app.expectAccessible();

  await simplest.getByRole('button', { name: 'Save as…' }).click();
  await handicaps.saveAs('Two in three');
  await simplest.getByRole('button', { name: 'Give to teams' }).click();
  await expect(app.page.getByText('Set the handicaps of Ants and Bees')).toBeVisible();
  const { teams, presets } = await app.ask('library:overview', null);
  const given = { rerolls: '12', start: 6 };
  expect(teams.find(({ id }) => id === 'b')!.handicaps).toEqual({
    ...own,
    'college-basketball': given,
  });
  expect(presets).toMatchObject([{ policy: { handicaps: { visitor: given } } }]);

  await simplest.getByRole('button', { name: 'Quick match' }).click();
  await expect(app.page.getByRole('region', { name: 'Handicap', exact: true })).toContainText(
    'Bees',
  );
  await expect(handicaps.chance('home')).toHaveText('66.9%');
});
