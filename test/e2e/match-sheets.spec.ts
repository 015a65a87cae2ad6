import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { loggedMatch, WORKED_GAME } from '../unit/match/samples';
import { make } from '../unit/tournament/build';
import { expect, test } from './app';
import { MatchPage } from './pages/match';

test('a round is copied from paper, kept through a restart, and recorded as one step', async ({
  app,
}) => {
  const match = new MatchPage(app);
  const cup = make('knockout', 8);
  const sheet = (number: number) => app.page.getByRole('region', { name: `Match ${number}` });
  const scores = async () =>
    (await app.ask('match:page', { after: null, limit: 9 })).matches.map(
      ({ outcome }) => outcome?.scoreline,
    );
  const open = async () => {
    await match.button(cup.name).click();
    await match.button(/^More/).click();
    await app.page.getByRole('menuitem', { name: 'Type in score sheets…' }).click();
    await expect(app.page.locator('input:focus')).toHaveValue('');
  };
  await app.seed({ put: { tournaments: [encodeTournament(cup)] } });
  await open();

  await app.page.keyboard.type('45\n40\n38\n47\n');
  await expect(sheet(1)).toContainText('Victory for T8, 87–83');
  await app.page.keyboard.type('40\n40\n40\n40\n20\n99\n');
  const overtime = sheet(2).getByLabel('T5, OT');
  await expect(overtime).toBeFocused();
  await expect(overtime).toHaveAccessibleDescription(/A total of 99 is impossible/);
  await app.expectAccessible();
  await app.page.keyboard.type('19\n');
  await sheet(3)
    .getByLabel(/, 2nd half/)
    .last()
    .fill('33');
  await match.saved();

  await app.restart();
  await open();
  await expect(
    sheet(3)
      .getByLabel(/, 2nd half/)
      .last(),
  ).toHaveValue('33');
  await app.page.getByRole('radio', { name: 'Dice and totals' }).check();
  const dice = sheet(4).getByLabel(/^Dice of/);
  await dice.first().fill('43165616 244');
  await sheet(4).locator('.die').nth(7).click();
  await app.page.keyboard.type('2');
  await expect(dice.first()).toHaveValue('43165612 244');
  await app.expectAccessible();

  await match.button('Record 2 results').click();
  await expect(sheet(1)).toContainText('Recorded: T8 beat T1 87–83');
  expect(await scores()).toEqual(['83-87', '100-99']);
  await expect(dice.first()).toHaveValue('43165612 244');
  await app.page.getByRole('region', { name: 'Messages' }).getByText('Undo').click();
  await expect(match.button('Record 2 results')).toBeVisible();
  expect(await scores()).toEqual([]);
  expect(await app.ask('tournament:get', cup.id)).toEqual(encodeTournament(cup));
});

test('a typed die is corrected by a click, and a half-typed roll outlasts a restart', async ({
  app,
}) => {
  const match = new MatchPage(app);
  const log = async () => (await match.stored())[0]!.log;
  const typed = () => app.page.getByRole('group', { name: 'Dice being typed' }).getByRole('button');
  const dialog = () => app.page.getByRole('dialog', { name: 'Correct the dice' });
  await app.seed({ put: { matches: [loggedMatch('')] } });
  await match.button(/^Continue/).click();
  await match.useDice('Real dice');
  await app.page.keyboard.type('43665');
  await match.saved();

  await app.restart();
  const { keyboard } = app.page;
  await match.button(/^Continue/).click();
  await expect(typed()).toHaveCount(5);
  await typed().nth(2).click();
  await app.expectAccessible();
  await keyboard.type('1512');
  expect(await log()).toBe('43165512');

  await match.board.getByRole('img', { name: '5', exact: true }).last().click();
  await expect(dialog()).toBeVisible();
  await keyboard.type('6\n');
  expect(await log()).toBe('43165612');
  await keyboard.type(WORKED_GAME.slice(8).replaceAll(' ', ''));
  await expect(match.situation).toContainText('Victory for Owls, 94–88');

  await match.button('Correct the roll 4 3 1 6 5 6 1 2').getByRole('img').nth(1).click();
  await dialog().getByRole('button', { name: 'Enter a 4' }).click();
  await expect(dialog().getByRole('alert')).toContainText('1 die too many');
  await app.expectAccessible();
  await keyboard.press('End');
  await keyboard.press('Backspace');
  await expect(dialog()).toContainText('That makes it Owls 90–88 Bears, a win for Owls.');
  await keyboard.press('Enter');
  await expect(match.situation).toContainText('Victory for Owls, 90–88');
  await keyboard.press('ControlOrMeta+z');
  await expect.poll(log).toBe(WORKED_GAME);

  await match.button('Type in the score sheet').click();
  await app.page.getByLabel('Dice of Bears, 2nd half').fill('24533561 6665');
  await match.button('Record 1 result').click();
  await expect(match.situation).toContainText('Victory for');
  expect(await log()).toContain('24533561 6665');
});
