import { unwrap } from '../../src-shared/base/result';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { newTeam } from '../../src-shared/teams/team';
import { withdraw } from '../../src-shared/tournament/edit/withdrawal';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { loggedMatch, WORKED_GAME } from '../unit/match/samples';
import { make } from '../unit/tournament/build';
import { expect, test } from './app';
import { MatchPage } from './pages/match';

test('a quick match is played by keyboard, undone, redone, and resumed after a restart', async ({
  app,
}) => {
  const match = new MatchPage(app);
  await match.openQuickMatch();
  await app.expectAccessible();
  await match.start();
  const log = async () => (await match.stored())[0]!.log;

  for (let roll = 0; roll < 3; roll++) await app.page.keyboard.press('Space');
  const three = await log();
  expect(three.split(' ')).toHaveLength(3);
  await app.expectAccessible();

  await app.page.keyboard.press('ControlOrMeta+z');
  expect((await log()).split(' ')).toHaveLength(2);
  await app.page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await log()).toBe(three);
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.page.keyboard.press('Space');
  expect(await log(), 'rolling again after undo gives the same dice').toBe(three);

  await app.page.keyboard.press('f');
  await match.over();
  await app.page.keyboard.press('ControlOrMeta+z');
  expect(await log(), 'finishing at once undoes as one move').toBe(three);

  const table = await match.board.ariaSnapshot();
  await app.restart();
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  await expect.poll(() => match.board.ariaSnapshot()).toBe(table);
});

test('a match can be watched to its end, and then replayed without changing it', async ({
  app,
}) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.button('Watch').click();
  await match.controls.getByRole('radio', { name: 'Fast' }).check();
  await match.over();
  const before = await match.stored();
  await app.expectAccessible();
  await app.page.getByRole('tab', { name: 'Chances' }).click();
  await expect(app.page.getByText(/Biggest swing/).first()).toBeVisible();

  await match.button('Replay roll by roll').click();
  await app.page.keyboard.press('Space');
  await expect(match.controls).toContainText(`1 of ${before[0]!.log.split(' ').length}`);
  await app.expectAccessible();
  await match.button('Final score').click();
  await match.over();
  expect(await match.stored()).toEqual(before);
});

test('the worked game, typed in from real dice with slips mended, ends 94–88', async ({ app }) => {
  const match = new MatchPage(app);
  const { keyboard } = app.page;
  await match.startQuickMatch();
  await match.useDice('Real dice');

  await keyboard.type('437');
  await expect(match.refusal).toHaveText('A die shows 1 to 6, not 7.');
  await app.expectAccessible();
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('1 6 5 6 1 2 2'));
  await keyboard.press('ControlOrMeta+v');
  await expect(match.refusal).toHaveText('Too many dice: this roll takes 8 dice, not 9.');

  await keyboard.type('165616');
  await expect(match.controls).toContainText('Type 3 dice');
  await keyboard.press('Backspace');
  await keyboard.type('2');
  await expect(match.controls).toContainText('Type 4 dice');
  for (const face of '2445') await match.button(`Enter a ${face}`).click();
  await keyboard.type('23346454451');
  await expect(app.page.getByRole('img', { name: 'Chance to win: Owls 63%' })).toBeVisible();
  await expect(match.situation).toContainText('The side behind starts. Bears to roll');

  await keyboard.type('245335614536333554436546');
  await expect(match.situation).toContainText('Victory for Owls, 94–88');
  expect((await match.stored())[0]!.log).toBe(WORKED_GAME);
});

test('totals and on-screen dice mix in one match, and an impossible total is refused', async ({
  app,
}) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.useDice('Totals');
  const { keyboard } = app.page;
  await expect(app.page.getByLabel('Owls, 1st half')).toBeFocused();
  await keyboard.type('99\n');
  await expect(match.refusal).toContainText('Owls, 1st half: A total of 99 is impossible');
  await app.expectAccessible();
  await keyboard.type('45\n40\n38\n47\n');
  await expect(match.situation, 'as on the paper').toContainText('Victory for Bears, 87–83');
  await keyboard.press('ControlOrMeta+z');
  await expect(app.page.getByLabel('Bears, 2nd half')).toBeFocused();
  await expect(app.page.getByLabel('Owls, 2nd half')).toHaveValue('38');
  await match.useDice('On screen');
  await match.finish();
  expect((await match.stored())[0]!.log).toMatch(/^=45 =40 [1-6]{8} /);
});

test('tennis can be scored by who won each point', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch('Tennis');
  await match.useDice('Points');
  await app.page.keyboard.type('v'.repeat(12));
  await expect(match.situation).toContainText('Victory for Bears');
  expect((await match.stored())[0]!.log).toMatch(/V V V V$/);
});

test('chances can be hidden and dice muted, and both stay so', async ({ app }) => {
  const match = new MatchPage(app);
  const meter = () => app.page.getByRole('img', { name: /^Chance to win/ });
  await app.seed({ put: { matches: [loggedMatch('43165612')] } });
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  await expect(meter()).toBeVisible();
  await match.button('Mute the dice').click();
  await match.button('Settings').click();
  await app.expectAccessible();
  await app.page.getByRole('switch', { name: 'Show win chances' }).uncheck();
  await match.button('Done').click();
  await expect(meter()).toBeHidden();

  await app.restart();
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  await expect(match.button('Turn dice sounds on')).toBeVisible();
  await expect(meter()).toBeHidden();
});

test('a quick match explains a bad name, and keeps each handicap with its team', async ({
  app,
}) => {
  const match = new MatchPage(app);
  const mia = { ...newTeam('mia', 'Mia'), handicaps: { baseball: { spareOuts: 3 } } };
  await app.seed({ put: { teams: [mia] } });
  await match.openQuickMatch();
  const chance = app.page.getByLabel('Home chance to win');
  await expect(chance).toHaveText('50.0%');
  await app.page.getByRole('radio', { name: 'The book’s home advantage' }).check();
  await expect(chance).toHaveText(/^8[78]\./);
  await app.page.getByRole('radio', { name: 'A fair contest' }).check();
  const visitors = app.page.getByRole('combobox', { name: 'Visitors', exact: true });
  await visitors.fill('owls');
  await match.button('Start match').click();
  await expect(visitors).toHaveAccessibleDescription('A team cannot play itself: pick another.');
  await expect(visitors).toBeFocused();
  await expect(visitors).toHaveValue('owls');

  await visitors.fill('Mia');
  await app.page.getByRole('radio', { name: 'Baseball' }).check();
  await match.button('Swap sides').click();
  await app.page.getByRole('switch', { name: 'Neutral ground' }).check();
  await match.start();
  const { teams, terms } = (await match.stored())[0]!;
  expect([teams.home.name, terms.handicaps]).toMatchObject([
    'Mia',
    { home: { spareOuts: 3 }, visitor: { spareOuts: 0 } },
  ]);
  await expect(app.page.getByRole('main')).not.toContainText(/\bHome\b(?! run)|Visitors/);

  await match.button('Games').click();
  await expect(app.page.getByRole('radio', { name: 'Baseball' })).toBeChecked();
  await match.button('Back to the match').click();
  await expect(match.controls).toContainText('Doubles');
});

test('undoing the last roll of an early match shows what it clears, and can be undone', async ({
  app,
}) => {
  const { page } = app;
  const match = new MatchPage(app);
  const { tournament, matches } = simulateAll(make('knockout', 4), { kind: 'rest' }, [], 0);
  await app.seed({ put: { tournaments: [encodeTournament(tournament)], matches } });
  await page.getByRole('button', { name: tournament.name, exact: true }).click();
  await page.getByRole('button', { name: /^Match 1,/ }).click();
  await page.getByRole('button', { name: 'Box score and dice' }).click();
  await match.over();

  await match.button('Undo').click();
  const question = page.getByRole('dialog', { name: 'Clear 1 later result?' });
  await expect(question).toContainText('Match 3');
  await question.getByRole('button', { name: 'Clear and go on' }).click();
  await expect(match.button('Finish')).toBeVisible();
  expect((await match.stored()).map(({ outcome }) => outcome !== null)).toEqual([false, true]);

  await page
    .getByRole('region', { name: 'Messages' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await match.over();
  expect(await match.stored()).toEqual(matches);
  expect(await app.ask('tournament:get', tournament.id)).toEqual(encodeTournament(tournament));
});

test('Undo on the match of a team that has since withdrawn says why it cannot', async ({ app }) => {
  const { page } = app;
  const match = new MatchPage(app);
  const played = simulateAll(make('knockout', 4), { kind: 'meeting', id: 'k1.1' }, [], 0);
  const tournament = encodeTournament(unwrap(withdraw(played.tournament, 't4', 0)).tournament);
  await app.seed({ put: { tournaments: [tournament], matches: played.matches } });
  await page.getByRole('button', { name: tournament.name, exact: true }).click();
  await page.getByRole('button', { name: /^Match 1,/ }).click();
  await page.getByRole('button', { name: 'Box score and dice' }).click();
  await match.over();

  await match.button('Undo').click();
  await expect(page.getByRole('region', { name: 'Messages' })).toContainText(
    'That match cannot be reopened: a team has withdrawn',
  );
  expect(await match.stored()).toEqual(played.matches);
  expect(await app.ask('tournament:get', tournament.id)).toEqual(tournament);
});
