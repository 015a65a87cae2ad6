import { expect, test, type App } from './app';
import { activate, expectFocusKept, typeInto } from './keyboard';
import { MatchPage } from './pages/match';
import { expectFitsPhone, openSavedPage, requestsOfSavedPage } from './pages/saved-page';
import { NewTournamentPage } from './pages/new-tournament';
import { ScheduleDialog } from './pages/schedule-dialog';
import { SeasonPage } from './pages/season';
import { chooseImport, storedIn } from './pages/storage';
import { TournamentPage } from './pages/tournament';
import { TournamentsPage } from './pages/tournaments';

const CONFERENCES = {
  Coast: ['Gulls', 'Seals', 'Crabs', 'Terns', 'Otters', 'Herons', 'Eels'],
  Hills: ['Owls', 'Foxes', 'Bears', 'Moles'],
  Plains: ['Bison', 'Hares', 'Larks', 'Elks', 'Voles'],
};
const TEAMS = Object.entries(CONFERENCES).flatMap(([name, teams]) => teams.map((t) => [t, name]));
const pairsOf = (teams: string[]) =>
  teams.flatMap((home, place) => teams.slice(place + 1).map((visitor) => [home, visitor]));

/** Every team beats those listed after it, and the Moles lose outside their conference too. */
const SCHEDULE = [
  'Home,Visitors,Score',
  ...Object.values(CONFERENCES).flatMap((teams) => pairsOf(teams).map((pair) => `${pair},80-70`)),
  ...['Eels', 'Voles', 'Herons'].map((home) => `${home},Moles,80-70`),
  'Gulls,Bison,',
].join('\n');

async function seasonFromLists(app: App) {
  await new TournamentsPage(app).button('New season').click();
  const form = new NewTournamentPage(app);
  await form.pasteTeams(['Team,Conference', ...TEAMS].join('\n'));
  await form.button('Use my own schedule…').click();
  const schedule = new ScheduleDialog(app);
  await schedule.text.fill(SCHEDULE);
  await schedule.confirm.click();
  await app.page.getByRole('textbox', { name: /name$/ }).first().fill('Season 2031');
  await form.button('Create season').click();
  return new SeasonPage(app).shown();
}

async function collegeTemplate(app: App) {
  await new TournamentsPage(app).button('College season').click();
  const season = await new SeasonPage(app).shown();
  await (await season.open('Start')).simulateRest();
  await season.comeBack();
  await season.button('Set 4 fields').click();
  await season.button('Simulate 4 tournaments').click();
  await expect(app.page.getByText(/^Simulated \d+ matches$/).last()).toBeVisible();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  return season;
}

const summaryOf = async (app: App, name: RegExp) =>
  (await app.overview()).tournaments.find((each) => name.test(each.name))!;
const playedIn = async (app: App, name: RegExp) => (await summaryOf(app, name)).played;

async function expectHillsChampion(app: App, team: string) {
  await expect.poll(async () => (await summaryOf(app, /Hills/)).champion?.name).toBe(team);
  await expect(new TournamentPage(app).champion.getByText(team, { exact: true })).toBeVisible();
}

test('a season goes from lists to a champion, is corrected, rolls over and is shared', async ({
  app,
}) => {
  test.slow();
  const season = await seasonFromLists(app);
  await app.expectAccessible();
  await season.button(/^Conference tournaments and a national bracket/).click();
  const event = await season.open('Continue');
  await event.simulateRest();
  await season.comeBack();
  await season.button('Set 3 fields').click();

  // The Moles, who have not won all year, reach their final and lose it.
  await season.open('Hills Tournament');
  await event.typeScore(1, '70-80');
  await event.typeScore(2, '80-70');
  await expect(event.match(3)).toHaveAccessibleName(/Moles.*Foxes .seed 2, Home/);
  await event.typeScore(3, '80-70');
  await expectHillsChampion(app, 'Foxes');
  await season.comeBack();
  await season.button('Simulate 2 tournaments').click();

  await season.button('Choose the field').click();
  await expect(season.field.filter({ hasText: 'Foxes' })).toContainText('Hills');
  await expect(season.field.filter({ hasText: 'Moles' })).toHaveCount(0);
  await expect(season.field).toHaveCount(8);
  await app.expectAccessible();
  await season.button('Set the field').click();
  await event.shown();
  await event.simulateRest();
  await season.comeBack();
  await expect(season.champion).toContainText('National');

  await season.open('Hills Tournament');
  await event.typeScore(3, '70-80');
  await expect(event.dialog).toContainText(/Moles in place of Foxes as seed \d/);
  await expect(event.dialog).toContainText(/National.* · Match \d+, .*Foxes/);
  await app.expectAccessible();
  await event.button('Clear and go on').click();
  await expectHillsChampion(app, 'Moles');
  expect(await playedIn(app, /National/)).toBe(4);
  await app.menu('undo');
  await expectHillsChampion(app, 'Foxes');
  expect(await playedIn(app, /National/)).toBe(7);
  await app.menu('redo');
  await expectHillsChampion(app, 'Moles');

  await app.restart();
  await new TournamentsPage(app).button('Season 2031').click();
  await season.shown();
  await season.open(/^Play: National/);
  await expect(event.cards.filter({ hasText: 'Moles' }).first()).toBeVisible();
  await expect(event.cards.filter({ hasText: 'Foxes' })).toHaveCount(0);
  await event.simulateRest();
  await season.comeBack();
  const { champion } = await summaryOf(app, /National/);
  await expect(season.champion).toContainText(champion!.name);
  const path = await app.saved(() => season.button('Save as a web page').click());

  await season.button('Next season…').click();
  await app.expectAccessible();
  await season.button('Start the season').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Season 2032');
  await expect(season.competition('Regular season')).toContainText('16 teams');
  await season.view('Roll of honour');
  const roll = app.page.getByRole('region', { name: 'Season 2031' });
  await expect(roll).toContainText(RegExp(`National Championship\\s*${champion!.name}`));
  await expect(roll).toContainText(/Hills\s*Moles/);
  await app.expectAccessible();

  const page = await openSavedPage(app, path);
  await expect(page).toHaveTitle('Season 2031');
  await expect(page.locator('.champion').first()).toContainText(champion!.name);
  for (const [team] of TEAMS) {
    await expect(page.getByRole('table').getByText(team!, { exact: true }).first()).toBeVisible();
  }
  await expect(page.locator('script')).toHaveCount(0);
  await expectFitsPhone(page);
  expect(await requestsOfSavedPage(app)).toEqual([]);
});

test('a field is changed by keyboard, and the season travels whole', async ({ app }) => {
  const season = await collegeTemplate(app);
  await activate(season.button('Choose the field'));
  await expect(season.field).toHaveCount(8);
  const lastOut = season.button(/^Leave out /).last();
  const leftOut = (await lastOut.getAttribute('aria-label'))!.replace('Leave out ', '');
  const firstIn = season.button(/^Pick /).first();
  const picked = (await firstIn.getAttribute('aria-label'))!.replace('Pick ', '');
  await activate(lastOut);
  await expectFocusKept(app.page);
  await activate(season.button(`Pick ${picked}`));
  await typeInto(app.page.getByRole('textbox', { name: `Seed of ${picked}` }), '1');
  await app.page.keyboard.press('Enter');
  await expect(season.field.first()).toContainText(picked);
  await expect(season.field.first()).toContainText('Your pick');
  await expect(season.field.filter({ hasText: leftOut })).toHaveCount(0);
  await activate(season.button('Set the field'));
  const event = await new TournamentPage(app).shown();
  await expect(event.match(1)).toHaveAccessibleName(RegExp(picked));

  await season.comeBack();
  const before = await storedIn(app);
  const path = await app.saved(() => event.choose('More for this season', 'Export…'));
  await app.relaunchAsNew();
  await (await chooseImport(app, path)).getByRole('button', { name: 'Import' }).click();
  await expect.poll(async () => (await app.overview()).seasons).toEqual(before.seasons);
  const after = await storedIn(app);
  expect([after.tournaments, after.matches]).toEqual([before.tournaments, before.matches]);
});

test('taking back the last roll of a conference final says what rests on it', async ({ app }) => {
  const season = await collegeTemplate(app);
  await season.button('Choose the field').click();
  await season.button('Set the field').click();
  const event = await new TournamentPage(app).shown();
  await season.comeBack();
  await season.open('Pine Valley Tournament');
  await event.cards.last().click();
  await event.button('Box score and dice').click();
  const match = new MatchPage(app);
  await match.over();
  await match.button('Undo').click();
  await expect(event.dialog).toContainText(
    'National Championship keeps its field while Pine Valley Tournament is undecided',
  );
  await event.button('Go on').click();
  await expect(match.button('Finish')).toBeVisible();
  await expect.poll(() => playedIn(app, /Pine Valley/)).toBe(3);
});
