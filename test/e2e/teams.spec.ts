import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { newTeam } from '../../src-shared/teams/team';
import { xlsx } from '../unit/files/xlsx';
import { expect, pdfText, test } from './app';
import { PrintPage } from './pages/print';
import { TeamsPage } from './pages/teams';

import { TournamentsPage } from './pages/tournaments';

const HOSTILE = ['<img src=x onerror=alert(1)>', '=1+1', '__proto__', 'BYE', '../x'];

test('a team is created, edited, deleted and brought back', async ({ app }) => {
  const teams = new TeamsPage(app);
  await teams.open();
  await expect(app.page.getByText('No teams yet')).toBeVisible();
  await app.expectAccessible();

  await teams.button('New team').click();
  await app.page.keyboard.type('Night Owls');
  await teams.dialog.getByRole('radio', { name: 'Teal' }).check();
  await teams.dialog.getByRole('switch', { name: 'Own handicap' }).check();
  await teams.dialog.getByRole('spinbutton', { name: 'Head start' }).fill('5');
  await teams.dialog.getByRole('combobox', { name: 'Sport' }).selectOption({ label: 'Tennis' });
  await teams.dialog.getByRole('radio', { name: 'Steady' }).check();
  await app.expectAccessible();
  await teams.button('Add team').click();
  await expect(teams.rows).toHaveText([/Night Owls.*College basketball.*5.*Steady/]);

  await teams.button('Edit Night Owls').click();
  await teams.field('Short name').fill('OWL');
  await app.page.keyboard.press('Enter');
  const edited = {
    name: 'Night Owls',
    short: 'OWL',
    colour: '#137a80',
    style: 'steady',
    handicaps: { 'college-basketball': { rerolls: '123', start: 5 } },
  };
  await expect.poll(() => teams.stored()).toMatchObject([edited]);
  await app.expectAccessible();

  await teams.button('Delete Night Owls').click();
  await expect(app.page.getByText('Deleted Night Owls')).toBeVisible();
  expect(await teams.stored()).toEqual([]);
  await app.menu('undo');
  await expect.poll(() => teams.stored()).toMatchObject([edited]);

  await teams.button('Night Owls').click();
  await expect(app.page.getByRole('heading', { name: 'Night Owls', level: 1 })).toBeVisible();
});

test('a bad name is explained beside its field, and nothing typed is lost', async ({ app }) => {
  const teams = new TeamsPage(app);
  await app.seed({ put: { teams: [newTeam('owls', 'Owls')] } });
  await teams.open();
  await teams.button('New team').click();
  await teams.field('Short name').fill('NEW');
  for (const [name, mistake] of [
    ['  ', 'The team needs a name.'],
    ['x'.repeat(81), 'This name has 81 characters; the most is 80.'],
    [' OWLS', 'There is already a team called “OWLS”.'],
  ] as const) {
    await teams.field('Name').fill(name);
    await teams.button('Add team').click();
    await expect(teams.field('Name')).toHaveAccessibleDescription(mistake);
    await expect(teams.field('Name')).toBeFocused();
    await expect(teams.field('Name')).toHaveValue(name);
    await expect(teams.field('Short name')).toHaveValue('NEW');
  }
  await app.expectAccessible();
  expect(await teams.stored()).toHaveLength(1);
});

test('a pasted list shows its problems by row, and is added once they are mended', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  await teams.open();
  await teams.paste('Team;Re-rolls;Coach\nOwls;1-3;Ann\nMiami, Ohio;127\nowls;none');
  const problems = teams.dialog.getByRole('alert').getByRole('listitem');
  await expect(problems).toHaveText([/Row 3:.*face of 7/, /Row 4:.*Duplicate name/]);
  await expect(teams.dialog).toContainText('The column “Coach” is ignored.');
  await expect(teams.button('Add teams')).toBeDisabled();
  await app.expectAccessible();

  await teams.button('Row 4').click();
  await app.page.keyboard.type('76ers;none');
  await teams.button('Row 3').click();
  await app.page.keyboard.type('Miami, Ohio;1 2');
  await expect(teams.previewRows).toHaveText([/Owls/, /Miami, Ohio/, /76ers/]);
  await teams.button('Add 3 teams').click();
  await expect
    .poll(async () => (await teams.stored()).map((team) => team.handicaps['college-basketball']))
    .toEqual([{ rerolls: '' }, { rerolls: '12' }, { rerolls: '123' }]);
});

test('a dropped workbook is previewed, and changes a stored team only when asked', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  const owls = newTeam('owls', 'Owls', { colour: '#111111' });
  const workbook = xlsx({
    Teams: [
      ['Player', 'Color'],
      ['owls', 'navy'],
      ['Bears', null],
    ],
  });
  await app.seed({ put: { teams: [owls] } });
  await app.page.getByRole('heading', { level: 1 }).waitFor();

  await teams.drop('entry.xlsx', workbook);
  await expect(teams.dialog).toContainText('You already have “Owls”, with other details');
  await app.expectAccessible();
  await teams.button('Add 1 team').click();
  await expect(teams.rows).toHaveText([/Bears/, /Owls/]);
  await expect.poll(() => teams.stored()).toMatchObject([{ name: 'Bears' }, owls]);

  await teams.drop('entry.xlsx', workbook);
  await teams.dialog.getByRole('radio', { name: 'Update from the list' }).check();
  await teams.button('Update 1 team').click();
  await expect.poll(() => teams.stored()).toMatchObject([{}, { ...owls, colour: '#23477e' }]);
});

test('hostile names stay text on screen, in CSV and in file names, and import back', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  await teams.open();
  await teams.paste(HOSTILE.join('\n'));
  await expect(teams.previewRows).toContainText(HOSTILE);
  await teams.button('Add 5 teams').click();
  for (const name of HOSTILE) await expect(teams.button(name)).toHaveText(name);
  await expect(app.page.locator('img[src=x]')).toHaveCount(0);

  for (const name of HOSTILE) {
    const tick = app.page.getByRole('checkbox', { name: `Select ${name}` });
    await tick.check();
    const path = await app.saved(() => teams.button('Export selected').click());
    expect(dirname(path)).toBe(app.documents);
    expect(basename(path)).toMatch(/^[^.<>/][^<>/]*\.csv$/);
    await tick.uncheck();
  }

  const path = await app.saved(() => teams.button('Export CSV').click());
  expect(readFileSync(path, 'utf8')).toContain('\r\n"\'=1+1",');
  const withoutIds = async () => (await teams.stored()).map((team) => ({ ...team, id: '' }));
  const exported = await withoutIds();
  await app.page.getByRole('checkbox', { name: 'Select all' }).check();
  await teams.button('Delete selected').click();
  await expect.poll(withoutIds).toEqual([]);
  await teams.button('Add a list').click();
  await app.answerOpen(path);
  await teams.button('Choose a file…').click();
  await teams.button('Add 5 teams').click();
  await expect.poll(withoutIds).toEqual(exported);
});

test('hostile names stay text through a tournament, its PDF and its CSV', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.name.fill('../x');
  await form.pasteTeams(HOSTILE.join('\n'));
  const tournament = await form.create();
  await tournament.simulateRest();
  for (const name of HOSTILE) await expect(tournament.bracket).toContainText(name);
  await expect(app.page.locator('img[src=x]')).toHaveCount(0);

  const csv = await app.saved(() => tournament.choose('Save CSV', 'Results'));
  const results = readFileSync(csv, 'utf8');
  expect(results.trim().split('\r\n')).toHaveLength(1 + 4);
  for (const name of HOSTILE) expect(results).toContain(name.replace(/^=/, "'="));
  expect(results).not.toMatch(/,"?=/);

  const print = new PrintPage(app);
  await print.open();
  const pdf = await print.save();
  for (const name of HOSTILE) expect(pdfText(pdf)).toContain(name);
  for (const path of [csv, pdf]) expect(basename(path)).toMatch(/^x\b/);
});

test('4,096 teams are added and searched with few rows drawn; one more is refused', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  const names = Array.from({ length: 4097 }, (_, index) => `Équipe ${index + 1}`);
  await teams.open();
  await teams.drop('all.txt', Buffer.from(names.join('\n')));
  await expect(teams.dialog.getByRole('alert')).toContainText('at most 4,096 teams');
  await teams.listText.press('Control+End');
  await teams.listText.press('Shift+Home');
  await teams.listText.press('Delete');
  await teams.button('Add 4,096 teams').click();
  await expect(teams.rows.first()).toContainText('Équipe 1');
  expect(await teams.rows.count()).toBeLessThan(60);
  await teams.search('equipe 4096');
  await expect(teams.rows).toHaveText([/Équipe 4096/]);
  await teams.search('Owls');
  await expect(app.page.getByText('No team matches')).toBeVisible();
});

test('a list in another encoding is flagged, and read again in the one chosen', async ({ app }) => {
  const teams = new TeamsPage(app);
  const assumed = teams.dialog.getByText('read as Windows-1252');
  await teams.open();
  await teams.drop('clubs.txt', Buffer.from('\xd1\xef\xe0\xf0\xf2\xe0\xea\nOwls', 'latin1'));
  await expect(teams.previewRows).toHaveText([/Ñïàðòàê/, /Owls/]);
  await expect(assumed).toBeVisible();
  await app.expectAccessible();

  await teams.encoding.selectOption({ label: 'Unicode (UTF-8)' });
  await expect(teams.dialog.getByRole('alert')).toContainText('not valid UTF-8');
  await expect(teams.button('Add teams')).toBeDisabled();

  await teams.encoding.selectOption({ label: 'Cyrillic (Windows-1251)' });
  await expect(teams.previewRows).toHaveText([/Спартак/, /Owls/]);
  await expect(assumed).toBeHidden();
  await teams.listText.fill('Спартак\nBears');
  await expect(teams.dialog.getByText('without your changes')).toBeVisible();
  await teams.button('Add 2 teams').click();
  await expect.poll(() => teams.stored()).toMatchObject([{ name: 'Bears' }, { name: 'Спартак' }]);
});

test('only a text file has an encoding to choose', async ({ app }) => {
  const teams = new TeamsPage(app);
  await teams.open();
  await teams.paste('Owls');
  await expect(teams.previewRows).toHaveCount(1);
  await expect(teams.encoding).toBeHidden();

  await teams.drop('clubs.txt', Buffer.from('\x93\x8c\x8b\x9e', 'latin1'));
  await teams.encoding.selectOption({ label: 'Japanese (Shift JIS)' });
  await expect(teams.previewRows).toHaveText([/東京/]);

  await teams.drop('clubs.xlsx', xlsx({ Teams: [['Foxes']] }));
  await expect(teams.previewRows).toHaveText([/Foxes/]);
  await expect(teams.encoding).toBeHidden();
  await teams.button('Back to what I typed').click();
  await expect(teams.listText).toHaveValue('Owls');
});

test('a table of several dates is narrowed, and its ratings are stored, edited and sorted', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  const ratings = async () => (await teams.stored()).map((team) => team.ratings);
  await teams.open();
  await teams.paste(
    [
      'Date;Tm;Pool;Elo;Clay',
      ...['May;Owls;A;1,850;1500', 'May;Bears;A;1,720;1600', 'May;Foxes;B;;'],
      ...['June;Owls;A;1,860;1510', 'June;Bears;A;1,710;1590', 'June;Foxes;B;;'],
    ].join('\n'),
  );
  await expect(teams.dialog.getByRole('alert')).toContainText('Their rows differ in “Date”');
  await teams.choice('Keep rows by Date').selectOption({ label: 'June (3 rows)' });
  await expect(teams.dialog.getByRole('alert')).toContainText('could mean two numbers');
  await teams.button('Say which for all').click();
  await app.page.keyboard.press('Space');
  await expect(teams.previewRows).toHaveText([
    /Owls.*Group A.*1860/,
    /Bears.*Group A.*1710/,
    /Foxes.*Group B.*No rating/,
  ]);
  await expect(teams.dialog).toContainText('Only 2 of the 3 teams have a rating');
  await app.expectAccessible();

  await teams.choice('Rating').selectOption({ label: 'Clay (1500)' });
  await teams.choice('Sport').selectOption({ label: 'Tennis' });
  await expect(teams.previewRows.first()).toContainText('1510');
  await teams.button('Add 3 teams').click();
  await expect.poll(ratings).toEqual([{ tennis: 1590 }, undefined, { tennis: 1510 }]);

  await teams.button('Edit Foxes').click();
  await teams.choice('Sport').selectOption({ label: 'Tennis' });
  await teams.field('Rating').fill('good');
  await app.page.keyboard.press('Enter');
  await expect(teams.field('Rating')).toHaveAccessibleDescription(/not “good”/);
  await teams.dialog.getByRole('radio', { name: '4 stars' }).check();
  await app.page.keyboard.press('ArrowRight');
  await expect(teams.field('Rating')).toHaveValue('5 stars');
  await teams.choice('Sport').selectOption({ label: 'College basketball' });
  await teams.field('Rating').fill('91,5');
  await teams.dialog.getByRole('switch', { name: 'Own handicap' }).check();
  const chance = teams.dialog.getByLabel('Chance to win');
  await expect(chance).toHaveText('50.0%');
  await teams.dialog.getByRole('spinbutton', { name: 'Coloured dice' }).fill('2');
  await expect(chance).toHaveText(/^5[1-9]\.\d%$/);
  await app.expectAccessible();
  await teams.button('Save').click();
  await expect
    .poll(async () => (await ratings())[1])
    .toEqual({ tennis: { stars: 5 }, 'college-basketball': 91.5 });

  await teams.button('Rating Tennis').click();
  await expect(teams.rows).toHaveText([/Foxes.*91\.5.*★★★★★/, /Bears.*1590/, /Owls.*1510/]);
  await app.expectAccessible();
});
