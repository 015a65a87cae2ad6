import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { make } from '../unit/tournament/build';
import { loggedMatch, WORKED_GAME } from '../unit/match/samples';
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
  await match.deck.getByRole('radio', { name: 'Fast' }).check();
  await match.over();
  const before = await match.stored();
  await app.expectAccessible();
  await app.page.getByRole('tab', { name: 'Chances' }).click();
  await expect(app.page.getByText(/Biggest swing/).first()).toBeVisible();

  await match.button('Replay roll by roll').click();
  await app.page.keyboard.press('Space');
  await expect(match.deck).toContainText(`1 of ${before[0]!.log.split(' ').length}`);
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
  await expect(match.deck).toContainText('Type 3 dice');
  await keyboard.press('Backspace');
  await keyboard.type('2');
  await expect(match.deck).toContainText('Type 4 dice');
  for (const face of '2445') await match.button(`Enter a ${face}`).click();
  await keyboard.type('23346454451');
  await expect(app.page.getByRole('img', { name: 'Chance to win: Owls 63%' })).toBeVisible();
  await expect(match.situation).toContainText('Bears trail');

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
  const total = (name: string) => app.page.getByLabel(`Total for ${name}`);
  await total('Owls').fill('99');
  await total('Owls').press('Enter');
  await expect(match.refusal).toContainText('A total of 99 is impossible');
  await app.expectAccessible();
  await total('Owls').fill('43');
  await total('Owls').press('Enter');
  await total('Bears').fill('41');
  await total('Bears').press('Enter');
  await match.useDice('On screen');
  await match.finish();
  expect((await match.stored())[0]!.log).toMatch(/^=43 =41 [1-6]{8} /);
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

test('a quick match explains a bad name beside its field', async ({ app }) => {
  const match = new MatchPage(app);
  await match.openQuickMatch();
  const visitors = app.page.getByRole('combobox', { name: 'Visitors', exact: true });
  await visitors.fill('owls');
  await match.button('Start match').click();
  await expect(visitors).toHaveAccessibleDescription('A team cannot play itself: pick another.');
  await expect(visitors).toBeFocused();
  await expect(visitors).toHaveValue('owls');
});

test('undoing the last roll of an early match shows what it clears, and can be undone', async ({
  app,
}) => {
  const { page } = app;
  const match = new MatchPage(app);
  const { tournament, matches } = simulateAll(make('knockout', 4), { kind: 'rest' }, [], 0);
  await app.seed({ put: { tournaments: [tournament], matches } });
  await page.getByRole('button', { name: tournament.name, exact: true }).click();
  await page.getByRole('button', { name: /^Match 1,/ }).click();
  await page.getByRole('button', { name: 'Box score' }).click();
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
  expect(await app.ask('tournament:get', tournament.id)).toEqual(tournament);
});
