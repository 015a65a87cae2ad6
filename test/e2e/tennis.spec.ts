import type { Locator, Page } from '@playwright/test';
import { unwrap } from '../../src-shared/base/result';
import { dashed } from '../../src-shared/base/words';
import { newMatch, timelineOf, withTimeline, type Match } from '../../src-shared/match/match';
import type { Timeline } from '../../src-shared/sports/core/sport';
import type { TennisState } from '../../src-shared/sports/tennis/rally';
import { newTeam } from '../../src-shared/teams/team';
import { sportOf } from '../fixtures/stored';
import { games, gamesAll, played } from '../unit/sports/tennis/match';
import { expect, pdfText, test } from './app';
import { PrintPage } from './pages/print';
import { TennisPage } from './pages/tennis';
import { TournamentsPage } from './pages/tournaments';

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

const replayed = (match: Match) =>
  unwrap(timelineOf(sportOf(match), match)) as Timeline<TennisState>;

test('a person plays a game against the computer by keyboard alone', async ({ app }) => {
  test.slow();
  const { page } = app;
  const { keyboard } = page;
  const tennis = new TennisPage(app);
  await tabTo(page, page.getByRole('navigation').getByRole('button', { name: 'Quick match' }));
  await keyboard.press('Enter');
  await tabTo(page, page.getByRole('radio', { name: 'College basketball', exact: true }));
  await keyboard.press('ArrowRight');
  await tabTo(page, page.getByRole('combobox', { name: 'Length' }));
  await keyboard.type('One');
  await tabTo(page, tennis.button('Start match'));
  await keyboard.press('Enter');
  await expect(tennis.scoreboard).toContainText('One set');

  // The computer's turns pass by themselves. Play goes on until the person has served a game.
  const pressed: string[] = [];
  const current = async () => replayed((await tennis.stored())[0]!);
  for (;;) {
    await expect.poll(async () => (await current()).state.side, { timeout: 60_000 }).toBe('home');
    const { state, steps } = await current();
    const { home, visitor } = state.score.games;
    if (home + visitor >= (state.terms.first === 'home' ? 1 : 2)) break;
    if (state.phase === 'choose') {
      await expect(tennis.hardOrSoft).toBeVisible();
      pressed.push(steps.length % 3 === 0 ? 'soft' : 'hard');
      await keyboard.press(pressed.at(-1)![0]!);
    } else if (state.phase === 'spend') {
      await expect(tennis.bonus).toBeVisible();
      pressed.push('+1');
      await keyboard.press('1');
    } else {
      await expect(tennis.rollButton).toBeVisible();
      await keyboard.press('Space');
    }
    await expect.poll(async () => (await current()).steps.length).toBeGreaterThan(steps.length);
  }

  const { state, steps } = await current();
  const chosen = steps.flatMap(({ before, entry }) =>
    before.side === 'home' && entry.kind === 'choice' ? [entry.option] : [],
  );
  expect(chosen).toEqual(pressed);
  expect(pressed.length).toBeGreaterThanOrEqual(4);
  await expect(tennis.score('Home').first()).toHaveText(String(state.score.games.home));
  await expect(tennis.score('Visitors').first()).toHaveText(String(state.score.games.visitor));
});

test('a rally typed from real dice is resumed after a restart, bonus in hand', async ({ app }) => {
  const tennis = new TennisPage(app);
  await tennis.openQuickMatch('Tennis');
  await app.page.getByRole('combobox', { name: 'Who plays Visitors' }).selectOption('A person');
  await tennis.start();
  await tennis.useDice('Real dice');
  const [match] = await tennis.stored();
  const [server, receiver] =
    match!.terms.first === 'home'
      ? (['Home', 'Visitors'] as const)
      : (['Visitors', 'Home'] as const);
  await app.page.keyboard.type('h23355s12');
  await expect(tennis.situation).toContainText('rolled a soft 3, with a bonus of 2 to spend');
  await tennis.saved();

  const page = await app.restart();
  await page.getByRole('button', { name: /Continue/ }).click();
  await tennis.expectDice(server, [2, 3, 3]);
  await tennis.expectDice(receiver, [1, 2]);
  await expect(tennis.lane('Soft')).toHaveAccessibleName(/Rolled 3\. The bonus reaches 5\./);
  await app.expectAccessible();

  await page.keyboard.press('3');
  await expect(tennis.refusal).toContainText('+0, +1 or +2');
  await page.keyboard.press('2');
  await expect(tennis.situation).toContainText('Soft 3, lifted over the net to 5');
  await page.keyboard.type('13');
  await expect(tennis.board).toContainText('Winner!');
  await expect(tennis.score(receiver)).toHaveText(['1']);
  expect((await tennis.stored())[0]!.log).toBe('hard 233 55 soft 12 +2 13');
});

test('tables are chosen, edited, refused and played, with and without Coach', async ({ app }) => {
  const { page } = app;
  const tennis = new TennisPage(app);
  await tennis.openQuickMatch('Tennis');
  await page.getByRole('combobox', { name: 'Who plays Visitors' }).selectOption('A person');
  const tables = page.getByRole('radiogroup', { name: 'Tables' });
  await expect(tables).toHaveAccessibleDescription(/holds 99% of games/);
  await tables.getByRole('radio', { name: 'Tour' }).check();
  await page.getByRole('combobox', { name: 'Length' }).selectOption({ index: 1 });
  await expect(tables).toHaveAccessibleDescription(/holds 77% of games/);

  await tables.getByRole('radio', { name: 'Your own…' }).check();
  const solved = page.getByRole('status', { name: 'With best play' });
  const limit = (table: string, name: string) =>
    page.getByRole('group', { name: `${table} table` }).getByRole('spinbutton', { name });
  await expect(solved).toContainText('76.8%');
  await expect(page.getByRole('row', { name: /^Second serve.*Soft$/ })).toBeVisible();
  await limit('Hard', 'Ace from').fill('15');
  await limit('Soft', 'Ace from').fill('10');
  await expect(solved).toContainText('79.1%');
  await app.expectAccessible();
  await limit('Soft', 'In up to').fill('12');
  await expect(page.getByRole('alert')).toContainText('A soft shot could never go out');
  await app.expectAccessible();

  // The match gets the last tables that worked.
  await tennis.start();
  await expect(tennis.lane('Soft')).toHaveAccessibleName(
    /in on 3 to 9, ace on 10 to 11, out on 12/,
  );
  await tennis.useDice('Real dice');
  const lit = tennis.hardOrSoft.locator('.lit');
  await expect(tennis.hardOrSoft).toBeVisible();
  await expect(lit).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(tennis.refusal).toContainText('Press H or S');
  await page.keyboard.type('h111');
  await page.getByRole('switch', { name: 'Coach' }).click();
  await expect(lit).toContainText('Soft');
  await page.keyboard.press('Space');

  // A 15 is out of reach, so its return is rolled unasked. What happened stays in view.
  await page.keyboard.type('2333h555');
  await page.keyboard.press('Space');
  const ending = /falls short of the 15, so that shot is a winner/;
  await expect(tennis.lastPoint).toContainText(ending);
  await page.keyboard.type('h444');
  await expect(tennis.controls).toContainText('It takes 10 or more.');
  await expect(tennis.lastPoint).toContainText(ending);
  expect((await tennis.stored())[0]!.log).toMatch(
    /^hard 111 soft 23 33 hard 555 \+0 \d\d hard 444$/,
  );
  await app.expectAccessible();
});

test('five sets, 70–68 and 80-character names fit the smallest window', async ({ app }) => {
  const tiebreaks = `${gamesAll(6)}${'HV'.repeat(11)}HH${gamesAll(6)}VVVVVVV`;
  const points = `${tiebreaks}${games('HHHHHHVVVVVV')}${gamesAll(68)}${games('H')}HHH`;
  const timeline = played(points, '', { sets: 5, finalSet: 'advantage' });
  const teams = { home: newTeam('a', 'W'.repeat(80)), visitor: newTeam('b', 'M'.repeat(80)) };
  const setup = { id: 'long', tournament: null, sport: 'tennis', seed: 1, teams, updatedAt: 1 };
  const match = newMatch({ ...setup, terms: timeline.state.terms }, 'person');
  await app.setSize(1024, 600);
  await app.seed({ put: { matches: [withTimeline(sportOf(match), match, timeline, 1)] } });
  await app.page.getByRole('button', { name: /Continue/ }).click();

  const tennis = new TennisPage(app);
  await expect(tennis.scoreboard).toContainText('3 match points');
  await tennis.useDice('Points');
  await app.page.keyboard.press('h');
  await tennis.over();
  await expect(tennis.score('Home').last()).toHaveText('70');
  await expect(tennis.score('Visitors').last()).toHaveText('68');
  for (const cell of await tennis.scoreboard.getByRole('cell').all()) {
    await expect(cell).toBeInViewport({ ratio: 0.99 });
  }
  await expect(tennis.lane('Return')).toBeInViewport({ ratio: 0.99 });
});

test('an 8-player tournament runs to its PDF', async ({ app }) => {
  const players = ['Ada', 'Bruno', 'Chloe', 'Dmitri', 'Elif', 'Farid', 'Greta', 'Hana'];
  const form = await new TournamentsPage(app).newTournament();
  await form.name.fill('Kitchen Open');
  await form.choose('Tennis');
  await form.typeTeams(...players);
  const tournament = await form.create();

  const tennis = new TennisPage(app);
  await tournament.playNext();
  await expect(tennis.scoreboard).toContainText('Ada');
  await tennis.finish();
  await app.page.getByRole('navigation').getByRole('button', { name: 'Tournaments' }).click();
  await new TournamentsPage(app).open('Kitchen Open');
  await tournament.simulateRest();

  const print = new PrintPage(app);
  await print.open();
  await print.chooseSheet('Full results');
  const text = pdfText(await print.save()).replace(/\s+/g, ' ');
  const { matches } = await app.ask('match:page', { after: null, limit: 100 });
  expect(matches).toHaveLength(7);
  for (const { outcome } of matches) expect(text).toContain(dashed(outcome!.scoreline));
  for (const player of players) expect(text).toContain(player);
  expect(text.match(/Double faults/g)).toHaveLength(7);
});
