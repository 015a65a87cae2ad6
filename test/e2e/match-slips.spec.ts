import type { Page } from '@playwright/test';
import { unwrap } from '../../src-shared/base/result';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import type { Match } from '../../src-shared/match/match';
import { createTournament } from '../../src-shared/tournament/edit/create';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { defaultSetup } from '../../src-shared/tournament/setup/setup';
import { sportById } from '../fixtures/sports';
import { loggedMatch } from '../unit/match/samples';
import { make, ORIGIN, teams } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { activate, expectFocusKept } from './keyboard';
import { MatchPage } from './pages/match';
import { TennisPage } from './pages/tennis';
import { TournamentPage } from './pages/tournament';

async function resume(app: App, stored: Match) {
  await app.seed({ put: { matches: [stored] } });
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  const match = new TennisPage(app);
  await expect(match.controls).toBeVisible();
  return { match, log: async () => (await match.stored())[0]!.log };
}

async function hold({ keyboard }: Page, key: string) {
  for (let repeat = 0; repeat < 12; repeat++) await keyboard.down(key);
  await keyboard.up(key);
}

const REAL_DICE = { put: { settings: [{ id: 'preferences', values: { dice: 'real' } }] } } as const;

test('a held key acts once, and a clicked control leaves the keys to the game', async ({ app }) => {
  const { match, log } = await resume(app, loggedMatch(''));
  const { keyboard } = app.page;
  await keyboard.press('ArrowLeft');
  await hold(app.page, 'Space');
  const first = await log();
  expect(first).toMatch(/^[1-6]{8}$/);

  await match.useDice('Real dice');
  await keyboard.press('ArrowLeft');
  await expect(match.controls).toContainText('0 of 1');
  await keyboard.press('End');
  await hold(app.page, 'Backspace');
  await hold(app.page, first.at(-1)!);
  expect(await log()).toBe(first);

  await match.button('Take back a die').click();
  await keyboard.press('Space');
  await expect(match.refusal).toContainText('Type the dice you rolled');
  await keyboard.press(first.at(-1)!);
  expect(await log()).toBe(first);

  const question = app.page.getByRole('dialog', { name: 'Roll the rest of the match on screen?' });
  for (const key of ['f', 'w']) {
    await keyboard.press(key);
    await expect(question).toBeVisible();
    await keyboard.press('Enter');
    await expect(question).toBeHidden();
  }
  expect(await log(), 'real dice are not replaced unasked').toBe(first);
  await keyboard.press('f');
  await question.getByRole('button', { name: 'Roll on screen' }).click();
  await match.over();

  await keyboard.press('r');
  await match.button('Undo').click();
  await keyboard.press('f');
  await keyboard.press('Space');
  await match.over();
});

test('a double click acts once, wherever its second half lands', async ({ app }) => {
  const match = new TennisPage(app);
  const cup = make('knockout', 4);
  const logs = async () => (await match.stored()).map(({ log }) => log.split(' ').length);
  await app.seed({ put: { tournaments: [encodeTournament(cup)] } });
  await match.button(/^Continue/).click();
  await new TournamentPage(app).playNext();

  await match.rollButton.dblclick();
  expect(await logs()).toEqual([1]);
  await match.rollButton.focus();
  await hold(app.page, 'Enter');
  expect(await logs()).toEqual([2]);
  // Whichever button takes the place of Roll, the match stays at its final score.
  while (await match.rollButton.isVisible()) await match.rollButton.dblclick();
  await match.over();
  await expect(match.board).toContainText('T1');

  const next = (await match.button('Next match').boundingBox())!;
  await app.page.mouse.click(next.x + 4, next.y + next.height / 2);
  await match.rollButton.hover();
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  expect(await logs(), 'the next match is not begun').toHaveLength(1);

  await match.openQuickMatch('Tennis');
  await app.page.getByLabel('Who plays Visitors').selectOption({ label: 'A person' });
  await match.start();
  await match.hardOrSoft.getByRole('button').last().dblclick();
  expect((await match.stored()).find(({ sport }) => sport === 'tennis')!.log).toMatch(
    /^soft \d\d$/,
  );
});

test('a match that no roll can change offers to finish', async ({ app }) => {
  const { match } = await resume(app, loggedMatch('=70 =20 =20'));
  await expect(match.controls).toContainText('No roll can stop Owls now.');
  await match.button('Finish the match').click();
  await match.over();
});

test('a die typed at the wrong moment is refused with the reason', async ({ app }) => {
  const { match, log } = await resume(app, loggedMatch('43165612 2445'));
  const { keyboard } = app.page;
  await keyboard.press('4');
  await expect(match.refusal).toHaveText('The dice are on screen. Press R to type real ones.');
  await keyboard.press('r');
  await keyboard.press('ArrowLeft');
  for (const key of ['4', 'Backspace']) {
    await keyboard.press(key);
    await expect(match.refusal).toContainText('You are looking back');
  }
  await keyboard.press('End');
  await keyboard.type('233');
  await keyboard.press('ControlOrMeta+z');
  await keyboard.type('66666666');
  expect(await log(), 'undo took back only the half-typed roll').toBe('43165612 2445 66666666');
});

test('Backspace leaves an old result alone', async ({ app }) => {
  const { tournament, matches } = simulateAll(make('knockout', 2), { kind: 'rest' }, [], 0);
  const match = new MatchPage(app);
  await app.ask('library:commit', { change: REAL_DICE });
  await app.seed({ put: { tournaments: [encodeTournament(tournament)], matches } });
  await match.button(tournament.name).click();
  await match.button(/^Match 1,/).click();
  await match.button('Box score and dice').click();
  await match.over();
  await app.page.keyboard.press('Backspace');
  await expect(match.refusal).toHaveText('This result stands. To change it, use Undo.');
  expect(await match.stored()).toEqual(matches);
});

test('redo is dropped once the computer has played on differently', async ({ app }) => {
  const served = loggedMatch('soft 34', { sport: 'tennis' });
  const players = { home: 'person', visitor: 'computer' } as const;
  await app.ask('library:commit', { change: REAL_DICE });
  const { match, log } = await resume(app, { ...served, players });
  const { keyboard } = app.page;
  await keyboard.type('11');
  await keyboard.press('ControlOrMeta+z');
  await expect(match.button('Redo')).toBeEnabled();
  await keyboard.press('r');
  await expect.poll(log).not.toBe('soft 34');
  expect(await log()).not.toContain('34 11');
  await expect(match.button('Redo')).toBeDisabled();
});

test('a real coin can overrule the toss, though the computer has chosen its serve', async ({
  app,
}) => {
  const players = { home: 'computer', visitor: 'person' } as const;
  await app.ask('library:commit', { change: REAL_DICE });
  const { match, log } = await resume(app, {
    ...loggedMatch('hard', { sport: 'tennis' }),
    players,
  });
  await expect(match.situation).toContainText('Owls won the toss, and will roll a hard serve.');
  await match.button('Give it to Bears').click();
  await expect(match.situation).toContainText('Bears won the toss');
  expect(await log()).toBe('');
});

test('the focus stays in the match when its control goes', async ({ app }) => {
  const { match } = await resume(app, loggedMatch('', { sport: 'tennis' }));
  await activate(match.hardOrSoft.getByRole('button').first());
  await expectFocusKept(app.page);
  await activate(match.button('Undo'));
  await expect(match.button('Undo')).toBeDisabled();
  await expectFocusKept(app.page);
  await activate(match.button('Finish'));
  await match.over();
  await expectFocusKept(app.page);
});

test('a team handed to the computer stays with it in its next match', async ({ app }) => {
  const match = new TennisPage(app);
  const sides = app.page.getByRole('region', { name: 'Sides' }).getByRole('group');
  const cup = createTournament(defaultSetup(sportById('tennis'), { teams: teams(3) }), ORIGIN);
  await app.seed({ put: { tournaments: [encodeTournament(unwrap(cup))] } });
  await match.button(/^Continue/).click();
  await new TournamentPage(app).playNext();
  for (const side of await sides.all()) {
    await side.getByRole('button', { name: 'Person' }).click();
    await app.page.getByRole('menuitem', { name: /Steady/ }).click();
  }
  await match.finish();
  await match.button('Next match').click();
  await expect(sides).toHaveText([/T1.*Person/s, /T[23].*Steady/s]);
});
