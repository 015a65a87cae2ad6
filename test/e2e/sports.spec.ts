import { dashed } from '../../src-shared/base/words';
import { gameAt, newVersion } from '../../src-shared/sports/own/version';
import { sportById, SPORTS } from '../fixtures/sports';
import { HOCKEY } from '../unit/games/hockey';
import { loggedMatch } from '../unit/match/samples';
import { termsOf } from '../unit/sports/script';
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
    await expect(match.situation).toContainText(
      outcome!.winner ? teams[outcome!.winner].name : 'A draw',
    );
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

test('coloured dice are plain to see and to type, and neutral ground has no Home', async ({
  app,
}) => {
  const handicaps = { home: { rerolls: '12', colouredDice: 5 }, visitor: { rerolls: '12' } };
  const terms = termsOf(sportById('college-basketball'), { ...handicaps, first: 'visitor' });
  await app.seed({ put: { matches: [loggedMatch('44444444', { terms, neutral: true })] } });
  const [match, board] = [new MatchPage(app), new PeriodBoardPage(app)];
  await match.openQuickMatch();
  await match.button('Continue Owls v Bears').click();
  await expect(match.situation).toContainText('Owls to roll 8 dice, 3 of them coloured.');
  await expect(match.controls).toContainText('A coloured 3 does too.');
  await expect(board.scoreboard.getByRole('group', { name: 'Owls' })).toContainText(
    '5 coloured dice',
  );
  await expect(board.scoreboard).not.toContainText(/Home|Visitors/);

  await match.useDice('Real dice');
  await app.page.keyboard.type('35133264');
  await expect(board.pictures(/coloured/)).toHaveCount(3);
  await expect(board.pictures('3, coloured, marked')).toHaveCount(1);
  await expect(board.pictures('3')).toHaveCount(2);
  await expect(board.table).toContainText('Coloured');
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

test('the soccer board counts the sixes, and a level match is drawn', async ({ app }) => {
  const { match, type, board } = await withRealDice(app, 'Soccer');
  await type('61562');
  await expect(board.table).toContainText('2 goals!');
  await expect(board.pictures('6, marked')).toHaveCount(2);
  await app.expectAccessible();
  await type('66111 12345 54321');
  await expect(match.situation).toContainText('A draw, 2–2');
  await expect(board.scoreboard).toContainText('Drawn');
  await expect(board.scoreboard).not.toContainText('Winner');
});

test('the cricket board keeps a scorecard, and ends a chase at the winning run', async ({
  app,
}) => {
  const { match, type, board } = await withRealDice(app, 'Cricket');
  await type('46 5');
  await expect(board.table).toContainText('Howzat?');
  await type('3 2');
  await expect(board.total('Visitors')).toHaveText('12/1');
  await expect(board.line('Visitors')).toHaveText(['10', '2*', ...Array(8).fill(''), '4']);
  await app.expectAccessible();
  await type(`${'56'.repeat(9)} 66`);
  await expect(board.table).toContainText('1 run to win');
  await type('1');
  await expect(board.table).toContainText('Won by 10 wickets');
  await expect(match.situation).toContainText('13–12');
});

test('the golf board marks a card, and the fewest strokes win', async ({ app }) => {
  const { match, type, board } = await withRealDice(app, 'Golf');
  await type('446');
  await expect(board.table).toContainText('Hole in one!');
  await type('123 456 225');
  await expect(board.table).toContainText('Bogey');
  await expect(board.line('Home').first()).toHaveText('3, over par');
  await expect(board.line('Visitors').last()).toHaveText('−1');
  await app.expectAccessible();
  await match.useDice('Totals');
  for (let turn = 0; turn < 16; turn++) {
    await expect(
      app.page.getByRole('group', { name: 'Totals' }).locator('[data-open]:focus'),
    ).toBeVisible();
    await app.page.keyboard.type('2\n');
  }
  await match.over();
  await expect(match.situation).toContainText('17–19');
  await expect(board.scoreboard.getByRole('group', { name: 'Visitors' })).toContainText('Winner');
});

test('an invented game is played on its own ground, in its own words', async ({ app }) => {
  const version = newVersion('hockey', HOCKEY, 0);
  await app.seed({ put: { games: [gameAt(version)], gameVersions: [version] } });
  const { match, type, board } = await withRealDice(app, HOCKEY.name);
  await expect(board.table).toContainText('Face-off');
  await type('12 56');
  await expect(match.situation).toContainText('to roll 1 die for “One on one”.');
  await type('6');
  await expect(board.table).toContainText('Top shelf!');
  await expect(board.pictures('1 of 2')).toBeVisible();
  await expect(board.scoreboard.getByRole('group', { name: 'Blues' })).toContainText('To roll');
  await app.expectAccessible();
});

test('the Games screen explains every sport, marks house rules and prints a card', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('navigation').getByRole('button', { name: 'Games' }).click();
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
