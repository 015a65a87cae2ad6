import { newTeam } from '../../src-shared/teams/team';
import { expect, test } from './app';
import { HandicapsPage } from './pages/handicaps';
import { MatchPage } from './pages/match';
import { NewTournamentPage } from './pages/new-tournament';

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
  expect((await app.overview()).presets).toMatchObject([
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
  await expect(handicaps.chance('visitor')).toHaveText('65.7%');
  await expect(app.page.getByRole('spinbutton', { name: 'Coloured dice' })).toHaveValue('6');
  await match.start();
  const [stored] = await match.stored();
  expect(stored!.terms.handicaps.visitor).toEqual({ rerolls: '123', colouredDice: 6, start: 0 });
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
  await expect(simplest).toContainText('Re-rolls 1, 2; 10 coloured dice');
  await expect(handicaps.design('Head start only')).toContainText('Re-rolls 1, 2; head start 6');
  await app.expectAccessible();

  await simplest.getByRole('button', { name: 'Save as…' }).click();
  await handicaps.saveAs('Two in three');
  await simplest.getByRole('button', { name: 'Give to teams' }).click();
  await expect(app.page.getByText('Set the handicaps of Ants and Bees')).toBeVisible();
  const { teams, presets } = await app.overview();
  const given = { rerolls: '12', colouredDice: 10, start: 0 };
  expect(teams.find(({ id }) => id === 'b')!.handicaps).toEqual({
    ...own,
    'college-basketball': given,
  });
  expect(presets).toMatchObject([{ policy: { handicaps: { visitor: given } } }]);

  await simplest.getByRole('button', { name: 'Quick match' }).click();
  await expect(app.page.getByRole('region', { name: 'Handicap', exact: true })).toContainText(
    'Bees',
  );
  await expect(handicaps.chance('home')).toHaveText('67.4%');
});

test('the set-up asks one question, and shows a chance with every answer', async ({ app }) => {
  const { page } = app;
  const handicaps = new HandicapsPage(app);
  const form = new NewTournamentPage(app);
  const meter = (names: RegExp) => page.getByRole('img', { name: names });
  await page.getByRole('button', { name: 'New tournament' }).first().click();
  await form.pasteTeams('Team,Rating\nAnts,1700\nBees,1500\nCats,\nDogs,1600');

  await form.choose('The book’s home advantage');
  await expect(meter(/^Chance to win: Home 88\.0%, Visitors 12\.0%/)).toBeVisible();
  await form.choose('By strength');
  await expect(handicaps.radio('Elo')).toBeChecked();
  await expect(page.getByText(/^No rating for Cats\..* middle of the field: 1600\./)).toBeVisible();
  await expect(meter(/^Chance to win: Ants 7[4-7]\.\d%, Bees/)).toBeVisible();
  await form.choose('Points');
  await expect(page.getByText(/1500 to 1700 look like Elo/)).toBeVisible();

  await form.choose('So many points');
  const edge = page.getByRole('textbox', { name: 'Edge, in points' });
  await edge.fill('lots');
  await expect(edge).toHaveAccessibleDescription(/must be a number/);
  await edge.fill('');
  await edge.pressSequentially('5,5');
  await expect(edge).toHaveValue('5,5');
  await expect(page.getByText(/Between equals, Home wins (6[89]|70)\.\d%/)).toBeVisible();
  await form.choose('Elo');
  await expect(page.getByRole('textbox', { name: 'Edge, in Elo points' })).toHaveValue('139');
  await page.getByText('How a gap plays through the dice').click();
  const gaps = page.getByRole('table', { name: 'Gaps in ratings' });
  await expect(gaps.getByRole('row', { name: /^100 Elo points/ })).toContainText(
    /coloured.*6[2-6]%/,
  );
  await app.expectAccessible();

  // Each answer keeps what was set under it.
  await form.choose('More choices');
  await handicaps.select('Handicap policy', 'Graded by seed');
  await app.expectAccessible();
  await form.choose('A fair contest');
  await form.choose('More choices');
  await expect(page.getByRole('table', { name: 'Grades' })).toBeVisible();
  await form.choose('By strength');
  await expect(page.getByRole('textbox', { name: 'Edge, in Elo points' })).toHaveValue('139');
  await form.choose('More choices');
  await handicaps.select('Handicap policy', 'By rating');
  await form.choose('The book’s');
  await handicaps.button('Save as…').click();
  await handicaps.saveAs('Elo league');
  expect((await app.overview()).presets).toMatchObject([
    { policy: { kind: 'rating', scale: 'elo', edge: 'book' } },
  ]);
  await handicaps.open();
  await expect(handicaps.card('Elo league')).toContainText(/9\d\.\d%\s*4 stars/);
});
