import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { scoreOf, winnerOf } from '../../src-shared/tournament/play/result';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { nextMeeting, playedMeetings } from '../../src-shared/tournament/view/meeting';
import { opened } from '../fixtures/stored';
import { make, teams, win } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { MatchPage } from './pages/match';
import { TournamentsPage } from './pages/tournaments';

async function open(app: App, tournament: Tournament) {
  await app.seed({ put: { tournaments: [encodeTournament(tournament)] } });
  return new TournamentsPage(app).open(tournament.name);
}

test('byes keep their place, and each slot gets the team its label promised', async ({ app }) => {
  const names = ['BYE', 'TBD', 'null', '<b>Owls</b>', 'E', 'F', 'G'];
  const named = teams(7).map((team, seed) => ({ ...team, name: names[seed]! }));
  const event = await open(app, make('double-knockout', 7, {}, { teams: named }));
  await event.button('Fit').click();
  const card = (name: RegExp) => event.bracket.getByRole('button', { name });

  const bye = card(/^Bye, Winners’ round 1: BYE \(seed 1\) v Bye$/);
  const second = card(/semi-finals: BYE \(seed 1\) v Winner of match 1$/);
  const [above, below, between] = await Promise.all(
    [bye, event.match(1), second].map(async (each) => (await each.boundingBox())!.y),
  );
  expect(above).toBeLessThan(below!);
  expect(between).toBeCloseTo((above! + below!) / 2, 0);
  await expect(event.match(1)).toContainText('<b>Owls</b>');
  await expect(card(/^Bye, Losers’ round 1: .*Loser of match 1/)).toBeVisible();
  await expect(card(/Losers’ round 1: Loser of match 2 v Loser of match 3/)).toBeVisible();

  await event.typeScore(1, '90-80');
  await event.typeScore(2, '70-80');
  await expect(event.match(2)).toHaveAccessibleName(/TBD 70 .* G 80 .*winner.*No dice. Upset$/);
  await expect(card(/Losers’ round 1: TBD \(seed 2\) v Loser of match 3/)).toBeVisible();
  await expect(card(/Losers’ round 2: .* E \(seed 5\)/), 'the bye is passed through').toBeVisible();
  await event.simulateRest();
});

test('the organiser swaps, handicaps, forfeits, withdraws and renames, and undoes it all', async ({
  app,
}) => {
  const start = make('knockout', 8);
  const event = await open(app, start);
  const side = (name: string) => event.dialog.getByRole('group', { name, exact: true });

  await event.match(1).click();
  await expect(side('Home')).toContainText(/T1\s*Re-rolls 1, 2, 3/);
  await app.expectAccessible();
  await event.button('Swap sides').click();
  await expect(side('Home')).toContainText(/T8\s*Re-rolls 1, 2, 3/);
  await event.button('Handicap…').click();
  await side('Visitors handicap').getByRole('button', { name: 'Face 3' }).click();
  await event.button('Use for this match').click();
  await expect(side('Visitors')).toContainText(/T1\s*Re-rolls 1, 2, 3/);
  await expect(event.dialog.getByRole('img', { name: /T8 50%, T1 50%/ })).toBeVisible();

  await event.button('Type a final score…').click();
  const score = event.dialog.getByRole('textbox', { name: 'Final score' });
  await score.fill('80-80');
  await score.press('Enter');
  await expect(score).toHaveAttribute('aria-invalid', 'true');
  await event.button('Cancel').click();
  await event.choose('Forfeit', 'Double forfeit');
  await event.match(2).click();
  await event.choose('Forfeit', 'Forfeit by T4');
  await expect(event.match(5)).toHaveAccessibleName(/No opponent v T5 .*winner.*Walkover/);

  await event.match(3).click();
  await side('Home').getByRole('button').click();
  await event.button('Rename…').click();
  const name = event.dialog.getByRole('textbox', { name: 'Name' });
  await name.fill('t3');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/already a team called/);
  await name.fill('Bears');
  await name.press('Enter');
  await app.expectAccessible();
  await event.button('Withdraw').click();
  await expect(event.match(3)).toHaveAccessibleName(/Bears \(seed 2, withdrawn\).*Walkover/);

  for (const step of ['Withdrew', 'Renamed', 'T4 forfeited', 'Both', 'Changed', 'Swapped']) {
    await app.menu('undo');
    await expect(app.page.getByText(`Undone: ${step}`)).toBeVisible();
  }
  expect(await app.ask('tournament:get', start.id)).toEqual(encodeTournament(start));
});

test('a half-played match is simulated on from its dice, and can then be replayed', async ({
  app,
}) => {
  const event = await open(app, make('knockout', 128));
  const match = new MatchPage(app);
  await event.playNext();
  await match.roll();
  const { id, log } = (await match.stored())[0]!;
  await match.button('Back to the tournament').click();
  await expect(event.match(1)).toHaveAccessibleName(/In play$/);
  await event.match(1).click();
  await event.button('Swap sides').click();
  await expect(event.dialog).toContainText('Half played: T1 v T128');
  await event.button('Cancel').click();
  await app.page.keyboard.press('Escape');

  await event.simulate('This round');
  const [played] = await app.ask('match:get', [id]);
  expect(played!.outcome).not.toBeNull();
  expect(played!.log.startsWith(`${log} `)).toBe(true);

  await event.find('T128');
  await event.view('Schedule');
  await event.match(1).click();
  await event.button('Clear and replay').click();
  await expect(event.upNext).toContainText('Up next · Match 1');
});

test('a cancelled run leaves whole matches only, and is undone in one step', async ({ app }) => {
  const start = make(
    'league',
    256,
    { groups: 2, legs: 4 },
    { sport: BUILT_IN_SPORTS.get('tennis'), rules: {}, policy: { kind: 'team' } },
  );
  const event = await open(app, start);
  await event.choose('Simulate', 'The rest of the tournament');
  await expect(event.dialog).toContainText(/[1-9][\d,]* match(es)? played/, { timeout: 90_000 });
  await event.button('Cancel').click();
  await expect(app.page.getByText(/^Stopped after/)).toBeVisible({ timeout: 90_000 });

  const stored = async () =>
    (await app.ask('match:page', { tournament: start.id, after: null, limit: 5000 })).matches;
  const games = playedMeetings(opened(await app.ask('tournament:get', start.id)));
  expect(games.length).toBeGreaterThan(0);
  expect(new Map((await stored()).map(({ id, outcome }) => [id, outcome]))).toEqual(
    new Map(
      games.map(({ matchId, result }) => [
        matchId,
        { winner: winnerOf(result), ...scoreOf(result) },
      ]),
    ),
  );
  await expect(event.upNext).toBeVisible();
  await app.menu('undo');
  await expect.poll(stored, { timeout: 90_000 }).toEqual([]);
});

test('the handicap and the tie-breaks are changed after play has begun', async ({ app }) => {
  const league = make('league', 4);
  const first = win(league, nextMeeting(league)!.id, 'T1', 3);
  const event = await open(app, win(first, nextMeeting(first)!.id, 'T3', 20));
  const leader = app.page.getByRole('table', { name: 'Standings' }).getByRole('row').nth(1);
  await expect(leader).toContainText(/T3.*Difference/s);

  await event.choose('More for this tournament', 'Change the tie-breaks…');
  await event.dialog.getByRole('checkbox', { name: /^Difference/ }).uncheck();
  await app.expectAccessible();
  await event.button('Change the tie-breaks').click();
  await expect(leader).toContainText(/T3.*Scored/s);

  // A match that was only looked at takes the new handicap too.
  await event.playNext();
  await event.button('Back to the tournament').click();
  await event.choose('More for this tournament', 'Change the handicap…');
  await event.dialog.getByRole('radio', { name: /^A fair contest/ }).check();
  await event.button('Change the handicap').click();
  await event.playNext();
  await new MatchPage(app).roll();
  const { handicaps } = (await new MatchPage(app).stored())[0]!.terms;
  expect(handicaps.home).toEqual(handicaps.visitor);
});

test('the bracket is explored and played by keyboard', async ({ app }) => {
  const event = await open(app, make('knockout', 64));
  const { keyboard } = app.page;
  await app.page.getByRole('combobox', { name: 'Find a team' }).focus();
  await keyboard.press('Tab');
  await expect(event.match(1)).toBeFocused();
  for (const [key, number] of [
    ['ArrowDown', 2],
    ['ArrowRight', 33],
    ['ArrowRight', 49],
    ['ArrowRight', 57],
    ['ArrowDown', 58],
    ['ArrowLeft', 51],
    ['ArrowRight', 58],
    // Through the semi-finals and the final, and out along the other wing.
    ['ArrowRight', 61],
    ['ArrowRight', 63],
    ['ArrowRight', 62],
    ['ArrowRight', 59],
    ['ArrowRight', 53],
    ['ArrowRight', 41],
    ['ArrowRight', 17],
    ['ArrowDown', 18],
    ['n', 1],
  ] as const) {
    await keyboard.press(key);
    await expect(event.match(number)).toBeFocused();
    await expect(event.match(number)).toBeInViewport();
  }

  const width = async () => (await event.match(1).boundingBox())!.width;
  const before = await width();
  await keyboard.press('+');
  await expect.poll(width).toBeCloseTo(before * 1.25, 0);

  await event.find('T3');
  await expect(event.match(25), 'in the right wing').toBeInViewport();
  await expect(event.match(1)).not.toBeInViewport();
  const heading = (await app.page.getByTitle('Round of 64').last().boundingBox())!;
  expect(heading.x).toBeCloseTo((await event.match(25).boundingBox())!.x, 0);
  await app.page.getByRole('combobox', { name: 'Find a team' }).clear();
  await event.match(25).press('n');
  await expect(event.match(1)).toBeFocused();
  await keyboard.press('Enter');
  await expect(event.button('Play this match')).toBeFocused();
  await keyboard.press('Shift+Tab');
  await keyboard.press('Enter');
  await expect(event.match(1)).toHaveAccessibleName(/winner/);
  await expect(event.match(1)).toBeFocused();
  await expect(event.bracket.locator('path.lit'), 'the winner’s path').toHaveAttribute('d', /^M/);

  await keyboard.press('ControlOrMeta+p');
  await expect(app.page.getByRole('heading', { name: 'Print', level: 1 })).toBeVisible();
});

test('the mouse lights a path, pans and zooms, and a drag opens nothing', async ({ app }) => {
  const event = await open(app, win(make('knockout', 128), 'k1.1', 'T128'));
  const { mouse, keyboard } = app.page;
  const path = event.bracket.locator('path.lit');
  await event.match(1).getByText('T128').hover();
  await expect(path).toHaveAttribute('d', /^M/);
  await event.match(1).getByText('T1', { exact: true }).hover();
  await expect(path).toHaveAttribute('d', '');

  const box = async () => (await event.match(4).boundingBox())!;
  const { x, y, width } = await box();
  await mouse.move(x + 60, y + 40);
  await mouse.down();
  await mouse.move(x + 60, y - 60, { steps: 5 });
  await mouse.up();
  await expect.poll(async () => (await box()).y).toBeLessThan(y - 90);
  await expect(app.page.getByRole('dialog')).toHaveCount(0);

  await keyboard.down('Control');
  await mouse.wheel(0, -100);
  await keyboard.up('Control');
  await expect.poll(async () => (await box()).width).toBeGreaterThan(width * 1.1);
  await event.match(4).click();
  await expect(event.dialog).toContainText('Match 4');
});

test('a long table draws few rows, and scrolls to the team that is found', async ({ app }) => {
  const event = await open(app, make('swiss', 600));
  await app.page.getByRole('tab', { name: /Standings|Table/ }).click();
  const table = app.page.getByRole('table', { name: 'Standings' });
  const row = (team: string) =>
    table.getByRole('row').filter({ has: app.page.getByText(team, { exact: true }) });
  await expect(table).toHaveAttribute('aria-rowcount', '601');
  expect(await table.getByRole('row').count()).toBeLessThan(150);

  await event.find('T432');
  await expect(row('T432')).toBeInViewport();
  await expect(row('T1')).toHaveCount(0);
  await app.page.getByRole('group', { name: 'Standings' }).press('End');
  await expect(row('T600')).toBeInViewport();
});
