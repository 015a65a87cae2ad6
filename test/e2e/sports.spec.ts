import { SPORTS } from '../../src-shared/sports/list';
import { dashed } from '../../src-shared/words';
import { expect, pdfText, test, type App } from './app';
import { MatchPage } from './pages/match';
import { PeriodBoardPage } from './pages/period-board';
import { PrintPage } from './pages/print';

for (const sport of SPORTS) {
  test(`plays a match of ${sport.name} and saves its box score`, async ({ app }) => {
    const match = new MatchPage(app);
    await match.startQuickMatch(sport.shortName);
    if (!sport.choices) for (let roll = 0; roll < 3; roll++) await match.roll();
    await match.finish();
    const [stored] = await match.stored();
    expect(stored?.sport).toBe(sport.id);
    const { teams, outcome } = stored!;
    await expect(match.situation).toContainText(teams[outcome!.winner].name);
    await app.expectAccessible();

    await match.button('Print box score').click();
    const text = pdfText(await new PrintPage(app).save());
    for (const part of [sport.name, teams.home.name, teams.visitor.name])
      expect(text).toContain(part);
    for (const part of dashed(outcome!.scoreline).split(' ')) expect(text).toContain(part);
  });
}

/** Starts a match on real dice, and gives the way to type them in. */
async function withRealDice(app: App, sport: string) {
  const match = new MatchPage(app);
  await match.startQuickMatch(sport);
  await match.useDice('Real dice');
  const type = async (dice: string) => {
    await app.page.keyboard.type(dice.replaceAll(' ', ''));
    await match.saved();
  };
  return { match, type, board: new PeriodBoardPage(app) };
}

test('the basketball board lights the dice to re-roll and spells out the sum', async ({ app }) => {
  const { type, board } = await withRealDice(app, 'College basketball');
  await type('43165612');
  await expect(board.pictures(/marked/)).toHaveCount(4);
  await expect(board.table).toContainText('28 + ?');
  await type('2445');
  await expect(board.table).toContainText('28 + 15 = 43');
  await expect(board.total('Home')).toHaveText('43');
  await expect(board.line('Home')).toHaveText(['43', '']);
  await app.expectAccessible();
});

test('the pro basketball board dims two dice, and keeps still if asked', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  const { type, board } = await withRealDice(app, 'Pro basketball');
  await type('43165612');
  await expect(board.pictures('1, dropped')).toHaveCount(2);
  await expect(board.pictures('4')).toHaveCSS('animation-name', 'none');
  await expect(board.line('Visitors')).toHaveText(['26', '', '', '']);
});

test('the football board calls touchdowns and kicks', async ({ app }) => {
  const { type, board } = await withRealDice(app, 'College football');
  for (const [dice, call, total] of [
    ['33', 'Touchdown!', '6'],
    ['1', 'Extra point missed', '6'],
    ['46', 'Field-goal try', '6'],
    ['2', 'Field goal is good', '9'],
  ] as const) {
    await type(dice);
    await expect(board.table).toContainText(call);
    await expect(board.total('Visitors')).toHaveText(total);
  }
  await app.expectAccessible();
});

test('the baseball board loads the bases, clears them, and takes it back', async ({ app }) => {
  const { match, type, board } = await withRealDice(app, 'Baseball');
  await type('13 24 35');
  await expect(board.pictures('Runners on 1st, 2nd and 3rd')).toBeVisible();
  await app.expectAccessible();
  await type('66');
  await expect(board.table).toContainText('Grand slam!');
  await expect(board.pictures('The bases are empty').locator('.runner').last()).toHaveCSS(
    'opacity',
    '0',
  );
  await expect(board.total('Visitors')).toHaveText('4');
  await match.button('Undo').click();
  await expect(board.pictures('Runners on 1st, 2nd and 3rd')).toBeVisible();
});

test('the Rules screen explains every sport, marks house rules and prints a card', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('navigation').getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('row', { name: /^Home Re-rolls 1, 2, 3/ })).toContainText('88.0%');
  for (const sport of SPORTS) {
    await page.getByRole('radio', { name: sport.shortName, exact: true }).check();
    await expect(page.getByRole('heading', { name: sport.name, exact: true })).toBeVisible();
    const houseRules = sport.guide().flatMap(({ rules }) => rules.filter((rule) => rule.houseRule));
    await expect(page.getByText('House rule', { exact: true })).toHaveCount(houseRules.length);
  }
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Print rules card' }).click();
  expect(pdfText(await new PrintPage(app).save())).toContain(SPORTS.at(-1)!.name);
});
