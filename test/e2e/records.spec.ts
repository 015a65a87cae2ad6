import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { newTeam } from '../../src-shared/teams/team';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { championOf } from '../../src-shared/tournament/view/progress';
import { loggedMatch, WORKED_GAME } from '../unit/match/samples';
import { make, teams } from '../unit/tournament/build';
import { expect, test } from './app';
import { MatchPage } from './pages/match';

const { tournament, matches } = simulateAll(make('league', 5), { kind: 'rest' }, [], 1e12);

test('an empty record book says what to do', async ({ app }) => {
  await app.menu('go-records');
  await expect(app.page.getByRole('heading', { name: 'No records yet' })).toBeVisible();
  await app.expectAccessible();
});

test('a record opens its match, and past matches can be searched', async ({ app }) => {
  const { page } = app;
  const comeback = loggedMatch('=20 =70 =70 =19', { id: 'comeback' });
  await app.seed({
    put: {
      tournaments: [encodeTournament(tournament)],
      matches: [...matches, comeback, loggedMatch(WORKED_GAME)],
    },
  });
  await app.menu('go-records');
  const best = page.getByRole('region', { name: 'Biggest comeback' }).getByRole('button').first();
  await expect(best).toContainText('50');
  await app.expectAccessible();
  await best.click();
  await expect(new MatchPage(app).situation).toContainText('Victory for Owls, 90–89');
  await page.getByRole('button', { name: 'Back' }).click();

  await expect(best).toBeVisible();
  await page.keyboard.press('ControlOrMeta+f');
  await expect(page.getByRole('searchbox')).toBeFocused();
  const rows = page.getByRole('group', { name: 'Past matches' }).getByRole('button');
  await expect(rows).toHaveCount(12);
  await page.keyboard.type('bears 94');
  await expect(rows).toHaveText([/Owls.*Bears.*94–88/s]);
  await app.expectAccessible();

  await page.getByRole('tab', { name: 'All-time table' }).click();
  await app.expectAccessible();
  await page.getByRole('button', { name: /Owls.*2–0/ }).click();
  await expect(page.getByRole('heading', { name: 'Owls', level: 1 })).toBeVisible();
});

test('a team’s page has its title, its results and its rivals', async ({ app }) => {
  const { page } = app;
  const champion = championOf(tournament)!;
  const wins = matches.filter(
    ({ teams, outcome }) => teams[outcome!.winner].id === champion.id,
  ).length;
  await app.seed({
    put: {
      teams: [...teams(5), newTeam('new', 'Newcomers')],
      tournaments: [encodeTournament(tournament)],
      matches,
    },
  });
  await app.menu('go-teams');
  await page.getByRole('button', { name: champion.name, exact: true }).click();
  await expect(page.getByRole('region', { name: 'Titles' })).toContainText(tournament.name);
  await expect(page.getByRole('row', { name: 'College basketball' })).toContainText(
    `${wins}–${4 - wins}`,
  );
  await expect(page.getByRole('region', { name: 'Head to head' }).getByRole('button')).toHaveCount(
    4,
  );
  await app.expectAccessible();
});
