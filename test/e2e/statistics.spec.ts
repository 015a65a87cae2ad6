import { readFileSync } from 'node:fs';
import { unwrap } from '../../src-shared/base/result';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import type { Match } from '../../src-shared/match/match';
import { newTeam } from '../../src-shared/teams/team';
import { createTournament } from '../../src-shared/tournament/edit/create';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { WORKED } from '../unit/records/worked-season';
import { fair, make, range, setup } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { StatisticsPage } from './pages/statistics';
import { TournamentPage } from './pages/tournament';

const played = (tournament: Tournament) => simulateAll(tournament, { kind: 'rest' }, [], 1e12);

async function opened(app: App, tournament: Tournament, matches: readonly Match[] = []) {
  await app.seed({ put: { tournaments: [encodeTournament(tournament)], matches } });
  await app.page.getByRole('main').getByText(tournament.name, { exact: true }).last().click();
  return new TournamentPage(app).shown();
}

async function narrow(app: App, from: string, words: string) {
  await app.page.getByRole('button', { name: `Showing ${from}`, exact: true }).click();
  await app.page.keyboard.type(words);
  await app.page.keyboard.press('Enter');
}

/** 400 teams in 40 conferences of 10, each of which has played one match. */
function college() {
  const teams = range(0, 399).map((n) => newTeam(`c${n}`, n === 387 ? 'Élan Côtier' : `Team ${n}`));
  const schedule = range(0, 199).map((n) => ({ home: `c${2 * n}`, visitor: `c${2 * n + 1}` }));
  const grouped = teams.map((team, n) => ({ ...team, group: `Conference ${Math.floor(n / 10)}` }));
  const given = { name: 'College', teams: grouped, schedule };
  return { teams, ...played(make('league', 400, { groups: 40 }, given)) };
}

test('the table sorts by keyboard, explains itself, and is saved and copied', async ({ app }) => {
  const { page } = app;
  await opened(app, { ...WORKED, name: 'Paper league' });
  const statistics = await new StatisticsPage(app).open();
  await expect(statistics.cells('T1')).toHaveText(
    '3 2–2 .500 ½ 78.5 69.5 +9.0 2–0 0–1 0–1 L2 WWLL .595 0.0'.split(' '),
  );
  await app.expectAccessible();

  const against = statistics.heading('Against a match');
  await against.getByRole('button').press('Enter');
  await expect(against).toHaveAttribute('aria-sort', 'ascending');
  await expect(statistics.teams).toHaveText(['T1', 'T2', 'T4', 'T3']);
  await expect(page.getByText('Its opponents’ points a match')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(against).toHaveAttribute('aria-sort', 'descending');
  await expect(statistics.teams).toHaveText(['T3', 'T4', 'T2', 'T1']);

  const file = await app.saved(() => page.getByLabel('Save the statistics as CSV').click());
  expect(file).toMatch(/Paper league statistics\.csv$/);
  expect(readFileSync(file, 'utf8').split('\r\n')[1]).toMatch(/^T3,Paper league,2,0,2,0,/);
  await page.getByRole('button', { name: 'Copy the statistics' }).click();
  await page.getByRole('menuitem', { name: 'As Markdown' }).click();
  await expect(page.getByText('Copied the statistics as Markdown')).toBeVisible();

  await statistics.show('The race');
  await expect(statistics.chart).toHaveAccessibleName(/T1: 3rd \(best 1st, worst 3rd\)/);
  await page.getByRole('checkbox', { name: 'T1' }).uncheck();
  await expect(statistics.chart).not.toHaveAccessibleName(/T1/);
  await app.expectAccessible();
  await statistics.show('Figures');
  await expect(page.getByRole('row', { name: /^Round 3/ }).getByRole('cell')).toHaveText([
    '3rd (0)',
    '1st (+1)',
    '4th (−2)',
  ]);
  await app.expectAccessible();

  await statistics.show('Leaders');
  await expect(page.getByRole('heading', { name: 'Nothing to count yet' })).toBeVisible();
});

test('leaders follow play as it goes on', async ({ app }) => {
  const { page } = app;
  const league = make('league', 4, {}, { name: 'Kick-about', ...fair('soccer') });
  const tournament = await opened(app, league);
  await tournament.view('Statistics');
  await expect(page.getByRole('heading', { name: 'No statistics yet' })).toBeVisible();

  const statistics = new StatisticsPage(app);
  await tournament.simulate('This round');
  await statistics.show('Leaders');
  await expect(page.getByText('From the dice of 2 matches.')).toBeVisible();
  await tournament.simulate('This round');
  await expect(page.getByText('From the dice of 4 matches.')).toBeVisible();
  await expect(statistics.leaders('Shots')).toHaveText(Array(4).fill(/2 matches\s*\d+$/));
  await page.getByLabel('Rank by').selectOption({ label: 'Most a match' });
  await expect(statistics.leaders('Shots').first()).toHaveText(/ in 2\s*\d+\.\d0$/);
  await app.expectAccessible();
});

test('one team among 400 is found on every screen', async ({ app }) => {
  const { page } = app;
  const { teams, tournament, matches } = college();
  await app.seed({ put: { teams } });
  await opened(app, tournament, matches);
  const statistics = await new StatisticsPage(app).open();

  await page.getByRole('combobox', { name: 'Find a team' }).fill('COTIER');
  await page.keyboard.press('Enter');
  await expect(statistics.cells('Élan Côtier').first()).toBeInViewport();
  await statistics.conference.selectOption({ label: 'Conference 38' });
  await expect(statistics.teams).toHaveCount(10);
  await statistics.search.fill('elan');
  await statistics.teams.click();
  await expect(page.getByRole('heading', { name: 'Élan Côtier', level: 1 })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Showing College', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(statistics.teams).toHaveText(['Élan Côtier']);

  await statistics.search.clear();
  await statistics.conference.selectOption({ label: 'All teams' });
  await statistics.show('Leaders');
  await page.getByRole('button', { name: /^All 400.*Dice re-rolled/ }).click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await app.menu('go-teams');
  await narrow(app, 'All teams', 'college');
  await page.getByLabel('Conference or group').selectOption({ label: 'Conference 38' });
  await expect(page.getByRole('group', { name: 'All teams' }).getByRole('listitem')).toHaveCount(
    10,
  );
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Élan Côtier', exact: true }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByText('10 found')).toBeVisible();

  await app.menu('go-records');
  await page.getByRole('tab', { name: 'All-time table' }).click();
  const rows = page.getByRole('group', { name: 'All-time table' }).getByRole('button');
  await page.getByRole('button', { name: 'Sort by Team' }).click();
  await expect(rows.nth(2)).toContainText('Team 1');
  await page.getByRole('searchbox').fill('ELAN');
  await expect(rows).toHaveText([/Élan Côtier/]);
});

test('records narrow to a season or to one of hundreds of tournaments', async ({ app }) => {
  const { page } = app;
  const named = (id: string, name: string, count: number) =>
    unwrap(createTournament(setup('league', count, {}, { name }), { id, seed: count, now: 0 }));
  const spring = played(named('spring', 'Spring', 3));
  const autumn = played(named('autumn', 'Autumn', 4));
  const other = played(named('other', 'Fête', 2));
  const unplayed = range(1, 200).map((n) => named(`cup${n}`, `Cup ${n}`, 2));
  const competitions = ['spring', 'autumn'].map((id, key) => ({
    key,
    name: id,
    field: null,
    members: [{ id, group: '' }],
  }));
  const edits = [spring, autumn, other];
  await app.seed({
    put: {
      tournaments: [...edits.map(({ tournament }) => tournament), ...unplayed].map(
        encodeTournament,
      ),
      matches: edits.flatMap(({ matches }) => matches),
      seasons: [{ id: 'year', name: 'The year', competitions, promoted: 0, honours: [] }],
    },
  });
  await app.menu('go-records');
  await expect(page.getByText('10 matches played')).toBeVisible();
  await page.getByRole('button', { name: 'All time' }).click();
  await app.expectAccessible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByText('9 matches played')).toBeVisible();

  await narrow(app, 'The year', 'cup 177');
  await expect(page.getByText('No match of Cup 177 has been finished.')).toBeVisible();
  await narrow(app, 'Cup 177', 'fete');
  await expect(page.getByText('1 match played')).toBeVisible();

  await page.getByRole('tab', { name: 'Table' }).click();
  await page.getByRole('button', { name: /T1/ }).click();
  const matches = page.getByRole('group', { name: 'Past matches' }).getByRole('button');
  await expect(matches).toHaveCount(1);
  await narrow(app, 'Fête', 'all time');
  await expect(matches).toHaveCount(6);
  await app.expectAccessible();
});
