import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { collegeSchedule } from '../fixtures/college-schedule';
import { fair, make, teams } from '../unit/tournament/build';
import { expect, test } from './app';
import { TournamentsPage } from './pages/tournaments';

const FIELD = ['Owls', 'Foxes', 'Bears', 'Hawks'];

test('an organiser adds, moves and drops the fixtures of a league', async ({ app }) => {
  const field = teams(4).map((team, place) => {
    return { ...team, name: FIELD[place]!, group: place < 2 ? 'North' : 'South' };
  });
  const league = make('league', 4, {}, { teams: field });
  await app.seed({ put: { tournaments: [encodeTournament(league)] } });
  const event = await new TournamentsPage(app).open('Tournament');
  const { dialog } = event;
  await event.view('Schedule');

  await test.step('one fixture, between the groups', async () => {
    await event.choose('Add', 'Add a fixture…');
    await dialog.getByLabel('Home').selectOption({ label: 'Hawks' });
    await dialog.getByLabel('Visitors').selectOption({ label: 'Hawks' });
    await event.button('Add the fixture').click();
    await expect(dialog).toContainText('“Hawks” cannot play itself.');
    await dialog.getByLabel('Visitors').selectOption({ label: 'Owls' });
    await expect(dialog).toContainText('a second match in that round for Hawks and Owls');
    await dialog.getByLabel('Round', { exact: true }).selectOption({ label: 'A new last round' });
    await dialog.getByLabel('Date').fill('2031-11-08');
    await app.expectAccessible();
    await event.button('Add the fixture').click();
    await expect(event.match(3)).toHaveAccessibleName(/Round 2 · Sat 8 Nov 2031: Hawks .*Home/);
    await app.menu('undo');
    await expect(event.match(3)).toHaveCount(0);
    await app.menu('redo');
    await expect(event.match(3)).toBeVisible();
  });

  await test.step('a move, from the fixture’s dialog', async () => {
    await event.match(1).click();
    await event.choose('Move or drop', 'Move to another round or date…');
    await dialog.getByLabel('Round', { exact: true }).selectOption({ label: 'Round 2' });
    await dialog.getByLabel('Date').pressSequentially('11');
    await event.button('Move the fixture').click();
    await expect(dialog.getByRole('alert')).toHaveText('Finish the date, or clear it.');
    await dialog.getByLabel('Date').fill('2031-11-01');
    await event.button('Move the fixture').click();
    await expect(dialog).toHaveAccessibleName('Match 1 · North · Round 2 · Sat 1 Nov 2031');
    await app.page.keyboard.press('Escape');
  });

  await test.step('simulating up to a date says that it leaves the undated', async () => {
    await event.choose('Simulate', 'Up to a round or a date…');
    await dialog.getByRole('radio', { name: 'A date' }).check();
    await dialog.getByLabel('Last day to play').fill('2031-11-30');
    await expect(dialog).toContainText(
      /That plays 2 fixtures\..*1 fixture has no date, and will wait/s,
    );
    await event.button('Cancel').click();
  });

  await test.step('many from a paste, with their scores', async () => {
    await event.choose('Add', 'Add fixtures from a file or a paste…');
    const rows = ['round,home,visitors,score', '3,Foxes,Owls,80-71', '3,Owls,Bears,90-62'];
    await dialog.getByRole('textbox').first().fill(rows.join('\n'));
    await event.button('Add 2 matches').click();
    await expect(event.match(4)).toContainText('80–71');
    await app.expectAccessible();
    await event.view('Groups');
    const north = app.page.getByRole('table', { name: 'North' }).getByRole('row');
    await expect(north).toHaveText([/Group.*Overall/, /Foxes\s*1–0.*1–0/, /Owls\s*0–1.*1–1/]);
    await app.expectAccessible();
  });

  await test.step('dropping a played one says what goes, and can be undone', async () => {
    await event.view('Schedule');
    await event.choose('Move or drop fixture 4', 'Drop the fixture');
    await expect(dialog).toContainText('Foxes beat Owls 80–71');
    await event.button('Drop and go on').click();
    await expect(event.match(4)).toHaveCount(0);
    await expect.poll(() => app.ask('match:get', ['cup/r3.1'])).toEqual([]);
    await app.menu('undo');
    await expect(event.match(4)).toContainText('80–71');
    expect(await app.ask('match:get', ['cup/r3.1'])).toHaveLength(1);
  });

  await app.restart();
  await new TournamentsPage(app).open('Tournament');
  await event.view('Schedule');
  await expect(event.match(1)).toContainText('Sat 1 Nov 2031');
  await expect(event.match(4)).toContainText('80–71');
});

test('a college season is narrowed to a conference, and simulated up to a date', async ({
  app,
}) => {
  const { teams, schedule } = collegeSchedule(360, 32);
  const season = make('league', 360, {}, { teams, schedule, ...fair('soccer') });
  await app.seed({ put: { tournaments: [encodeTournament(season)] } });
  const event = await new TournamentsPage(app).open('Tournament');
  const tables = app.page.getByRole('table');
  await expect(tables).toHaveCount(4);

  const due = schedule.filter(({ date }) => date! <= '2031-11-07').length;
  await event.choose('Simulate', 'Up to a round or a date…');
  await event.dialog.getByRole('radio', { name: 'A date' }).check();
  await event.dialog.getByLabel('Last day to play').fill('2031-11-07');
  await expect(event.dialog).toContainText(`That plays ${due} fixtures.`);
  await app.expectAccessible();
  await event.dialog.getByRole('button', { name: 'Simulate' }).click();
  await expect(app.page.getByText(`Simulated ${due} matches`)).toBeVisible({ timeout: 90_000 });
  await expect(event.upNext).toContainText('Sat 8 Nov 2031');

  await app.page.getByRole('combobox', { name: 'Group' }).selectOption({ label: 'Fern Lakes' });
  await expect(tables).toHaveAccessibleName('Fern Lakes');
  await event.view('Schedule');
  await app.page.getByLabel('Go to a date').fill('2032-01-05');
  const lines = app.page.getByRole('tabpanel').getByRole('button', { name: /^Match \d+,/ });
  await expect(lines.filter({ hasText: 'Mon 5 Jan 2032' }).first()).toBeInViewport();
  await expect(lines.filter({ hasNotText: 'Fern Lakes' })).toHaveCount(0);

  await event.view('Groups');
  await event.find('Elm Coast Otters');
  await expect(tables).toHaveAccessibleName('Elm Coast');
});
