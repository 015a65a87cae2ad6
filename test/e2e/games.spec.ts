import { readFileSync } from 'node:fs';
import { mean } from '../../src-shared/dice/distribution';
import { matchupChances, standardTerms } from '../../src-shared/match/terms';
import { analyseGame } from '../../src-shared/sports/compile/analyse-game';
import { compileGame } from '../../src-shared/sports/compile/compile-game';
import type { GameDefinition } from '../../src-shared/sports/definition/game-definition';
import { expect, pdfText, test, type App } from './app';
import { activate, expectFocusKept, typeInto } from './keyboard';
import { GamesPage } from './pages/games';
import { MatchPage } from './pages/match';
import { NewTournamentPage } from './pages/new-tournament';
import { PrintPage } from './pages/print';
import { chooseImport } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

async function savedGame(app: App, name: string) {
  const find = async () => {
    const { games, gameVersions } = await app.overview();
    const sport = games.find((game) => game.name === name)?.sport;
    return gameVersions.find(({ id }) => id === sport)?.definition as GameDefinition | undefined;
  };
  await expect.poll(find).toBeDefined();
  return (await find())!;
}

test('a game with draws is invented, played as a league, printed, changed and taken elsewhere', async ({
  app,
}) => {
  test.slow();
  const games = new GamesPage(app);
  const { form, preview } = games;
  const home = new TournamentsPage(app);
  const match = new MatchPage(app);
  const print = new PrintPage(app);
  const results = async () => (await app.ask('match:page', { after: null, limit: 50 })).matches;
  async function table() {
    await home.show();
    await (await home.open('Winter League')).view('Table');
    return app.page.getByRole('table', { name: 'Standings' }).innerText();
  }

  await test.step('hockey is made from nothing', async () => {
    await games.invent('Pond hockey');
    await games.radio('Ice rink').check();
    await form.type('Word for a period', 'period');
    await form.type('Word for a point', 'goal');
    await form.type('Dice', 4);
    await form.pick('How the dice score', 'Count every');
    // Twelve dice a side, and as many sixes in each.
    await expect(preview).toContainText(/Draws\s*22\.0%/);
    await expect(preview).toContainText('Each side: 2.0 on average');
    await preview.getByRole('tab', { name: 'Rules card' }).click();
    await expect(preview).toContainText('4 dice');
    await games.save();
  });

  await test.step('a league of it starts with a draw, from real dice', async () => {
    await form.choose('More', 'Start a tournament');
    const setup = new NewTournamentPage(app);
    await setup.name.fill('Winter League');
    await expect(setup.radio('Pond hockey')).toBeChecked();
    await setup.choose('League');
    await setup.typeTeams('Owls', 'Bears', 'Foxes', 'Elks');
    const league = await setup.create();
    await league.playNext();
    await match.useDice('Real dice');
    await app.page.keyboard.type('6123 1234 5555 2662 4641 3321'.replaceAll(' ', ''));
    await expect(match.situation).toContainText('A draw, 2–2');
    await match.saved();
    await home.show();
    await (await home.open('Winter League')).simulateRest();
  });

  const played = await results();
  const standings = await table();
  expect(played).toHaveLength(6);
  expect(played.find(({ log }) => log.startsWith('6123 1234'))?.outcome).toMatchObject({
    winner: null,
    scoreline: '2-2',
  });

  await test.step('it is printed', async () => {
    await print.open();
    await print.chooseSheet('Tables');
    expect(pdfText(await print.save())).toMatch(/Winter League[^]*Owls/);
    await print.chooseSheet('Rules card');
    expect(pdfText(await print.save())).toMatch(/Pond hockey[^]*4 dice/);
  });

  await test.step('changing the game changes no result', async () => {
    await games.show('Pond hockey');
    await form.press('Edit');
    await form.type('Dice', 7);
    await form.pick('Who wins', 'fewest');
    await games.save();
    await expect(form.area).toContainText('7 dice');
    expect(await table()).toBe(standings);
    expect(await results()).toEqual(played);
    await games.show();
    await expect(form.area).toContainText('These are the rules that its earlier matches keep');
    await expect(form.area).toContainText('4 dice');
  });

  await test.step('the export opens on an empty profile', async () => {
    await app.menu('export-tournament');
    const path = await app.saved(() => app.page.getByRole('button', { name: 'Export…' }).click());
    await app.relaunchAsNew();
    const dialog = await chooseImport(app, path);
    await dialog.getByRole('button', { name: 'Import' }).click();
    await expect(dialog).toBeHidden();
    expect(await table()).toBe(standings);
    expect(await results()).toEqual(played);
    await games.show();
    await expect(games.form.area).toContainText(/Pond hockey[^]*4 dice/);
  });
});

test('four known games are made in the form, and have their exact values', async ({ app }) => {
  test.slow();
  const games = new GamesPage(app);
  const { form, preview } = games;

  async function expectValues(name: string, wins: number, level: number, homeMean: number) {
    await expect(preview).toContainText(`${(level * 100).toFixed(1)}%`);
    await games.save();
    const { home, level: found, scores } = analyseGame(await savedGame(app, name));
    expect([home, found]).toEqual([expect.closeTo(wins, 9), expect.closeTo(level, 9)]);
    expect(mean(scores.home)).toBeCloseTo(homeMean, 5);
  }

  await test.step('Long basketball', async () => {
    await games.show('College basketball');
    await form.press('Copy and change');
    await form.type('Name of the game', 'Long basketball');
    await form.type('Word for a period', 'quarter');
    await form.type('Number of periods', 4);
    await form.type('Dice', 10);
    await games.save();
    await expect(app.page.getByRole('row', { name: /^Home .*1, 2, 3/ })).toContainText('96.7%');
    const game = await savedGame(app, 'Long basketball');
    expect(JSON.stringify(game)).not.toContain('16 dice');
    const sport = compileGame(game, 'long');
    const level = compileGame({ ...game, level: 'draw' }, 'level');
    const terms = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });
    expect(matchupChances(sport, terms).home).toBeCloseTo(0.966817523652, 9);
    expect(matchupChances(level, terms).draw).toBeCloseTo(0.005977020181, 9);
    expect(mean(level.odds.spread(terms).tallies.home)).toBeCloseTo(210, 5);
  });

  await test.step('Home and away dice', async () => {
    await games.invent('Home and away dice');
    await form.type('Number of periods', 1);
    await form.type('Dice', 1);
    await form.pick('How the dice score', 'Look the dice up in a table');
    const visitors = [0, 0, 1, 2, 2, 3];
    for (const [index, score] of [0, 1, 1, 2, 3, 4].entries()) {
      const row = form.group(`Row ${index + 1}`);
      await row.type('Score', score);
      if (score === visitors[index]) continue;
      await row.choose('Score: make it differ', 'Different for Visitors');
      await row.type('Score for Visitors', visitors[index]!);
    }
    await expectValues('Home and away dice', 0.5, 0.194444444444, 1.833333);
  });

  await test.step('Chicago', async () => {
    await games.invent('Chicago');
    await form.type('Number of periods', 11);
    await form.pick('How the dice score', 'Look the dice up in a table');
    const hit = form.group('Row 1');
    await hit.pick('What the dice show', 'a total of');
    await hit.type('Total', 2);
    await hit.choose('Total: make it differ', 'One more each round');
    await expect(hit.field('Total, 11th round')).toHaveValue('12');
    await hit.choose('Make this row do more', 'Score the total of the dice');
    await form.press('Add a row');
    await form.group('Row 2').choose('Move or remove this row', 'Move down');
    await expect(form.group('Row 3').area).toContainText('can never come up');
    for (const row of ['Row 3', 'Row 2'])
      await form.group(row).choose('Move or remove this row', 'Remove this row');
    await expect(form.group('Step 1').area).toContainText('with no row to fit');
    await expectValues('Chicago', 0.427397567492, 0.145204865016, 7);
  });

  await test.step('Going to Boston', async () => {
    await games.invent('Going to Boston');
    for (const [index, dice] of [3, 2].entries()) {
      const step = form.group(`Step ${index + 1}`);
      await step.type('Dice', dice);
      await step.press('Keep only some');
      await step.type('Dice kept', 1);
      await form.choose('Add a step', 'A new roll');
    }
    await expectValues('Going to Boston', 0.467513107981, 0.064973784038, 38.791667);
  });
});

test('a broken draft is explained, outlasts a crash, and is mended by keyboard', async ({
  app,
}) => {
  const games = new GamesPage(app);
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  await games.show('Baseball');
  await app.expectAccessible();
  await activate(button('Copy and change'));
  await typeInto(games.form.field('Name of the game'), '<b>Crazy</b> ball');
  await activate(button('Remove ending the half-inning'));
  await expectFocusKept(app.page);
  await expect(games.form.group('Step 1').area).toContainText(/never end/);
  await app.expectAccessible();
  await button('Save game').click();
  await expect(games.form.field('How often')).toBeFocused();
  await expect(app.page.getByText('Draft kept', { exact: true })).toBeVisible();

  await app.kill();
  await app.launch();
  await games.show();
  await activate(button('<b>Crazy</b> ball'));
  await expect(games.preview).toContainText('It cannot be played yet');
  await activate(games.form.group('Row 5').field('Make this row do more').first());
  await expect(app.page.getByRole('menuitem', { name: 'End the half-inning' })).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(games.preview).toContainText('Comebacks');
  await app.menu('undo');
  await expect(games.preview).toContainText('It cannot be played yet');
  await app.menu('redo');
  await games.save();
  await expect(app.page.getByRole('group', { name: 'Drafts' })).toBeHidden();

  const path = await app.saved(() => games.form.choose('More', 'Save as a file…'));
  expect(readFileSync(path, 'utf8')).toContain('<b>Crazy</b> ball');
  await games.form.choose('More', 'Delete this game');
  await expect(games.radio('<b>Crazy</b> ball')).toBeHidden();
  await expectFocusKept(app.page);
  await button('Undo').click();
  await expect(games.radio('<b>Crazy</b> ball')).toBeChecked();
  await button('Play a match').click();
  await new MatchPage(app).start();
  await new MatchPage(app).finish();
});

test('a handicap that would leave a turn with no end is refused beside its control', async ({
  app,
}) => {
  const games = new GamesPage(app);
  const match = new MatchPage(app);
  await games.show('Golf');
  await games.form.press('Copy and change');
  await games.form.type('Number of periods', 3);
  await games.form.press('Save and play');
  await app.page.getByText('Finer steps').first().click();
  const finer = games.form.group('Home finer steps').area;
  await finer.getByRole('spinbutton', { name: 'Bunkers' }).fill('9');
  await expect(finer).toContainText(/might never end.*It stays at 0/);
  await match.start();
  await match.finish();
});
