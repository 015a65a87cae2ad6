import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { fair, make } from '../unit/tournament/build';
import { expect, pdfText, test, type App } from './app';
import { MatchPage } from './pages/match';
import { PrintPage } from './pages/print';
import { TournamentPage } from './pages/tournament';
import { TournamentsPage } from './pages/tournaments';

async function rollOnce(app: App) {
  await new MatchPage(app).roll();
  await app.page.getByRole('button', { name: 'Back to the tournament' }).click();
  await new TournamentPage(app).shown();
}

test('with no tables, every match that was begun is shown in play, and is not next', async ({
  app,
}) => {
  const { page } = app;
  await app.seed({ put: { tournaments: [encodeTournament(make('knockout', 8))] } });
  const home = new TournamentsPage(app);
  const event = await home.open('Tournament');
  await expect(page.getByText('Not started')).toBeVisible();
  for (const number of [1, 3]) {
    await event.match(number).click();
    await event.button('Play this match').click();
    await rollOnce(app);
  }
  await expect(page.getByText('0 of 7 played, 2 in play')).toBeVisible();
  const running = [/^In play: T1 [1-9]\d* v T8 \d+$/, /^In play: T2 [1-9]\d* v T7 \d+$/];
  const shown = running.map((label) => expect.stringMatching(label));

  await event.view('Schedule');
  await expect.poll(() => event.seating()).toEqual(shown);
  await expect(event.match(2)).toHaveAccessibleName(/Next$/);
  await app.expectAccessible();

  await app.menu('big-screen');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect.poll(() => event.seating()).toEqual(shown);
  await expect(event.upNext).toContainText(/T4.*T5/s);
  await app.expectAccessible();
  await page.keyboard.press('n');
  await expect(page.getByRole('list', { name: 'Also in play' }).getByRole('listitem')).toHaveText(
    running,
  );
  await page.keyboard.press('Escape');
  await home.show();
  await expect(home.rows).toContainText('0 of 7 played, 2 in play');
});

test('tables are added in the evening, and nobody is put at two', async ({ app }) => {
  const { page } = app;
  await app.seed({ put: { tournaments: [encodeTournament(make('league', 4))] } });
  const event = await new TournamentsPage(app).open('Tournament');
  await event.choose('More for this tournament', 'Tables to play at…');
  const count = page.getByRole('spinbutton', { name: 'Number of tables' });
  await count.fill('100');
  await count.press('Enter');
  await expect(event.dialog).toContainText('Type a whole number from 0 to 99.');
  await count.fill('3');
  await count.press('Enter');
  const first = ['Table 1: T1 v T4', 'Table 2: T3 v T2'];
  await expect.poll(() => event.seating()).toEqual(first);
  await expect(event.inPlay).toContainText(/Table\s*3\s*Free/);
  await app.expectAccessible();

  await event.view('Schedule');
  await event.match(3).click();
  await event.choose('Move to table', 'Table 3');
  await expect(page.getByText(/already has T\d\. Nobody can play two matches/)).toBeVisible();
  await page.keyboard.press('Escape');
  await event.match(1).click();
  await event.choose('Move to table', 'Table 3');
  await page.keyboard.press('Escape');
  await expect.poll(() => event.seating()).toEqual(['Table 2: T3 v T2', 'Table 3: T1 v T4']);
  await app.menu('undo');
  await expect.poll(() => event.seating()).toEqual(first);

  await event.match(5).click();
  await event.button('Play this match').click();
  await event.button('Play out of turn').click();
  await rollOnce(app);
  await expect(event.boards.first()).toHaveAccessibleName(/^Table 1: T1 \d+ v T2 \d+\. Match 5/);
  await expect(event.boards).toHaveCount(2);

  await event.button('Print Round 3').click();
  const sheet = pdfText(await new PrintPage(app).save());
  expect(sheet).toMatch(/Table +Match +Home +Visitors +Result/);
  expect(sheet).toMatch(/In play, \d+–\d+/);
});

test('groups are named and filled by hand, and keep their names on paper', async ({ app }) => {
  const { page } = app;
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteIntoName('Ada\nBruno\nCleo\nDario\nEsme\nFelix\nGita');
  await form.choose('League');
  await form.number('Groups').fill('2');
  await form.button('Name and fill them by hand').click();
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const rename = async (from: string, to: string) => {
    await group(from).getByRole('textbox').fill(to);
    await page.keyboard.press('Tab');
  };
  await rename('Group A', 'Juniors');
  await rename('Group B', 'juniors');
  await expect(group('Group B').getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
  await rename('Group B', 'Seniors');

  const move = async (team: string, to: string) => {
    await group('Groups').getByRole('button', { name: team, exact: true }).click();
    await page.getByRole('menuitem', { name: `Move to ${to}` }).click();
  };
  await move('Dario', 'Seniors');
  await expect(group('Seniors').getByRole('button', { name: 'Dario' })).toBeFocused();
  await move('Esme', 'Seniors');
  await expect(group('Groups')).toContainText('“Ada” is alone in Juniors');
  await app.menu('undo');
  await form.button('Add a group').click();
  await expect(group('Group C').getByRole('listitem')).toHaveText([/Felix/, /Gita/]);
  await app.expectAccessible();
  await form.button('Remove Group C').click();
  await expect(group('Juniors').getByRole('listitem')).toHaveCount(4);

  await form.create();
  await expect(page.getByRole('tabpanel').getByRole('heading')).toContainText([
    'Juniors',
    'Seniors',
  ]);
  const print = new PrintPage(app);
  await print.open();
  expect(pdfText(await print.save())).toMatch(/Juniors.*Ada.*Seniors.*Dario/s);
});

test('the big screen has room for the points beside sixteen tables', async ({ app }) => {
  const swiss = make('swiss', 40, { points: { win: 3, draw: 1, loss: 0 } }, fair('soccer'));
  await app.seed({ put: { tournaments: [encodeTournament(swiss)] } });
  await app.setSize(1100, 700);
  const event = await new TournamentsPage(app).open('Tournament');
  await event.choose('More for this tournament', 'Tables to play at…');
  await app.page.getByRole('spinbutton', { name: 'Number of tables' }).fill('16');
  await app.page.keyboard.press('Enter');
  await expect(event.boards).toHaveCount(16);
  await app.menu('big-screen');
  await expect(app.page.getByRole('navigation')).toBeHidden();
  for (const name of ['Pts', 'Buchholz']) {
    await expect(app.page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.99 });
  }
});
