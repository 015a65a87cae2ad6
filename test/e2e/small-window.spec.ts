import type { Locator } from '@playwright/test';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { make, teams } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { GamesPage } from './pages/games';
import { MatchPage } from './pages/match';
import { SeasonPage } from './pages/season';
import { TournamentsPage } from './pages/tournaments';
import { expectFocusSeen, expectWithinReach } from './reach';

const MORE = 'More for this tournament';

test.beforeEach(async ({ app }) => {
  await app.setSize(1024, 600);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
});

const button = (app: App, name: string | RegExp) =>
  app.page.getByRole('button', { name, exact: true }).last();
const tab = (app: App, name: string) => app.page.getByRole('tab', { name, exact: true });

/** The main control, or the button of that name, shows with no scrolling, and nothing is cut off. */
async function expectUsable(app: App, main: Locator | string) {
  const control = typeof main === 'string' ? button(app, main) : main;
  await expect(control).toBeInViewport({ ratio: 0.99 });
  await expectWithinReach(app.page);
  await expectFocusSeen(app.page);
}

/** For a dialog on which no other spec runs axe. It is closed afterwards. */
async function expectGoodDialog(app: App, main: string) {
  await expectUsable(app, app.page.getByRole('dialog').last().getByRole('button', { name: main }));
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
}

test('the first minute needs no scrolling', async ({ app }) => {
  const home = new TournamentsPage(app);
  await expectUsable(app, 'Try a sample tournament');
  const event = await home.trySample();
  for (const card of await event.cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  await expectUsable(app, 'Play next match');
  await event.playNext();
  await expectUsable(app, 'Roll 8 dice');

  await home.show();
  await expectUsable(app, 'New tournament');
  const form = await home.newTournament();
  await expect(form.teamName).toBeInViewport({ ratio: 0.99 });
  await form.typeTeams('Owls', 'Bears', 'Comets', 'Foxes', 'Otters', 'Hornets');
  await form.choose('League');
  await expect(form.place('Foxes')).toBeInViewport({ ratio: 0.99 });
  await expectUsable(app, 'Create tournament');
  await form.button('Use my own schedule…').click();
  await expectUsable(app, 'Use matches');
  await app.page.keyboard.press('Escape');
  await form.button('Paste or open a list…').click();
  await expectUsable(app, 'Add teams');
});

test('a tournament’s views and the organiser’s dialogs', async ({ app }) => {
  const { page } = app;
  await app.seed({ put: { tournaments: [encodeTournament(make('swiss', 15))] } });
  const event = await new TournamentsPage(app).open('Tournament');
  await event.simulate('This round');
  await button(app, 'Dismiss').click();
  for (const view of ['Cross-table', 'Schedule', 'Placings', 'Statistics', 'Upsets', 'Table']) {
    await event.view(view);
    await expectUsable(app, 'Play next match');
  }

  await page.getByRole('table').getByRole('button', { name: 'T2' }).click();
  for (const tool of ['Sit out', 'Replace']) {
    await button(app, `${tool}…`).click();
    await expectGoodDialog(app, tool);
  }
  await expectGoodDialog(app, 'Done');

  await event.match(8).click();
  await button(app, 'Handicap…').click();
  await expectGoodDialog(app, 'Use for this match');
  await button(app, 'Type a final score…').click();
  await expectGoodDialog(app, 'Record the score');
  await page.keyboard.press('Escape');

  await event.choose(MORE, 'Change the pairings…');
  await expectUsable(app, 'Save the pairings');
  await page.keyboard.press('Escape');
  await event.choose(MORE, 'Tables to play at…');
  await page.getByRole('spinbutton').fill('40');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await event.match(8).click();
  await button(app, 'Move to table').click();
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('menuitem', { name: 'Table 40' })).toBeInViewport({ ratio: 0.9 });
  await app.expectAccessible();
});

test('both wings of the national bracket, and a season', async ({ app }) => {
  const home = new TournamentsPage(app);
  const event = await home.open('National bracket');
  for (const region of ['Midwest', 'South']) {
    await expect(event.bracket.getByText(region, { exact: true })).toBeInViewport({ ratio: 0.99 });
  }

  await home.show();
  await home.button('Divisions and a cup').click();
  const season = await new SeasonPage(app).shown();
  await expectUsable(app, 'Start');
  await event.choose('Add', 'A competition for teams that qualify…');
  await expectGoodDialog(app, 'Cancel');
  await season.button(/^Choose the field/).click();
  await expectUsable(app, 'Set the field');
});

test('a match in each game', async ({ app }) => {
  const match = new MatchPage(app);
  await match.openQuickMatch();
  await expectUsable(app, 'Start match');
  const sports = await app.page
    .getByRole('radiogroup', { name: 'Sport' })
    .getByRole('radio')
    .evaluateAll((radios) => radios.map((radio) => radio.ariaLabel!));
  expect(sports).toHaveLength(9);
  for (const sport of sports) {
    await match.startQuickMatch(sport);
    for (const source of ['Real dice', 'On screen'] as const) {
      await match.useDice(source);
      await expectWithinReach(app.page);
    }
    expect((await match.board.boundingBox())!.height, sport).toBeGreaterThan(320);
    await match.finish();
    await expectWithinReach(app.page);
  }
  await button(app, 'Type in the score sheet').click();
  await expectUsable(app, app.page.getByRole('group', { name: 'Total' }));
});

test('the screens of the top bar', async ({ app }) => {
  const { page } = app;
  const { tournament, matches } = simulateAll(make('knockout', 8), { kind: 'rest' }, [], 1e12);
  await app.seed({
    put: { teams: teams(20), tournaments: [encodeTournament(tournament)], matches },
  });
  for (const [screen, main] of [
    ['Teams', 'New team'],
    ['Handicaps', 'New handicap'],
    ['Odds', 'Play 1,000 matches'],
    ['Records', 'Showing All time'],
    ['Games', 'Play a match'],
  ] as const) {
    await page.getByRole('navigation').getByRole('button', { name: screen }).click();
    await expectUsable(app, main);
  }

  const games = new GamesPage(app);
  await games.show('Baseball');
  await games.form.press('Copy and change');
  await games.checked();
  await expectUsable(app, 'Save and play');
  for (const view of ['Try a turn', 'Rules card']) {
    await tab(app, view).click();
    await expectWithinReach(page);
    await app.expectAccessible();
  }

  await app.menu('print');
  await expectUsable(app, 'Save PDF');
  await app.menu('backups');
  await expectUsable(app, 'Back up now');
  await page.keyboard.press('Escape');

  // Zoomed in, the list of keys is too long for the window, and has no control to scroll it by.
  await page.setViewportSize({ width: 1024, height: 450 });
  await button(app, 'Keys').click();
  await expectGoodDialog(app, 'Close');
});
