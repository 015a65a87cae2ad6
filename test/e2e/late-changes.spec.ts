import { readFileSync } from 'node:fs';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { opened } from '../fixtures/stored';
import { make, pairings, teams } from '../unit/tournament/build';
import { expect, test } from './app';
import { TournamentsPage } from './pages/tournaments';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev', 'Elif', 'Femi', 'Gus'];

test('an organiser changes the field and the pairings of a Swiss under way', async ({ app }) => {
  const field = teams(7).map((team, place) => ({ ...team, name: NAMES[place]! }));
  await app.seed({
    put: { tournaments: [encodeTournament(make('swiss', 7, {}, { teams: field }))] },
  });
  const event = await new TournamentsPage(app).open('Tournament');
  const more = (item: string) => event.choose('More for this tournament', item);
  const place = (name: string) =>
    event.dialog.getByRole('button', { name: new RegExp(`^${name},`) });
  const openTeam = (name: string) =>
    app.page.getByRole('table').getByRole('button', { name }).click();
  const expectRound = (id: string, ...lines: string[]) =>
    expect
      .poll(async () => pairings(opened(await app.ask('tournament:get', 'cup')), id))
      .toEqual(lines);
  await expectRound('r1', 'Ada v Dev', 'Elif v Bruno', 'Cleo v Femi', 'Gus v Bye');

  await test.step('swaps by drag and by keyboard, and undo', async () => {
    await event.button('Change the pairings').click();
    await place('Dev').dragTo(place('Bruno'));
    await expect(place('Bruno')).toHaveAccessibleName('Bruno, against Ada');
    await place('Cleo').press('Enter');
    await app.page.keyboard.press('ArrowDown');
    await expect(place('Gus')).toBeFocused();
    await app.expectAccessible();
    await app.page.keyboard.press('Space');
    await expect(place('Cleo')).toBeFocused();
    await event.button('Save the pairings').click();
    await expectRound('r1', 'Ada v Bruno', 'Elif v Dev', 'Gus v Femi', 'Cleo v Bye');
    await app.menu('undo');
    await expectRound('r1', 'Ada v Dev', 'Elif v Bruno', 'Cleo v Femi', 'Gus v Bye');
  });

  await test.step('a wish, which no pairing by hand may break', async () => {
    await more('Keep teams apart…');
    for (const [place, label] of ['Ada', 'Dev'].entries()) {
      await event.dialog.getByLabel(`Team ${place + 1} to keep apart`).selectOption({ label });
    }
    await event.button('Keep apart').click();
    await expect(event.dialog).toContainText('This makes Ada v');
    await app.expectAccessible();
    await event.button('Save').click();

    await more('Change the pairings…');
    await event.button('Pair by hand').click();
    const choose = async (...names: string[]) => {
      for (const name of names)
        await event.dialog.getByRole('button', { name, exact: true }).click();
    };
    await choose('Ada', 'Dev', 'Use these pairs');
    await expect(event.dialog.getByRole('alert')).toContainText('are to be kept apart');
    await app.expectAccessible();
    await choose('Unpair Ada', 'Ada', 'Bruno', 'Cleo', 'Dev', 'Elif', 'Femi');
    await choose('Use these pairs', 'Save the pairings');
    await expectRound('r1', 'Ada v Bruno', 'Cleo v Dev', 'Elif v Femi', 'Gus v Bye');
  });

  await test.step('one leaves, and the opponent plays the team with the bye', async () => {
    await event.typeScore(1, '90-80');
    await openTeam('Femi');
    await event.button('Withdraw').click();
    await expect(event.dialog.getByRole('switch', { name: 'Pair Elif with Gus' })).toBeChecked();
    await app.expectAccessible();
    await event.dialog.getByRole('button', { name: 'Withdraw' }).click();
    await expectRound('r1', 'Ada v Bruno', 'Cleo v Dev', 'Elif v Gus');
  });

  await test.step('one sits out, one arrives and one is replaced', async () => {
    await openTeam('Dev');
    await event.button('Sit out…').click();
    await expect(event.dialog).toContainText('This makes a bye for Cleo (Round 1).');
    await event.button('Sit out').click();
    await expect(app.page.getByText('Sitting out: Dev.')).toBeVisible();

    await more('Add a late team…');
    const name = event.dialog.getByRole('combobox', { name: 'Name' });
    await name.fill('ada');
    await name.press('Enter');
    await expect(event.dialog.getByRole('alert')).toContainText('already a team called');
    await app.expectAccessible();
    await name.fill('Hana');
    await name.press('Enter');
    await expectRound('r1', 'Ada v Bruno', 'Cleo v Hana', 'Elif v Gus');

    await openTeam('Ada');
    await event.button('Replace…').click();
    await name.fill('Ivo');
    await name.press('Enter');
    await expect(app.page.getByRole('row', { name: /Ivo/ })).toBeVisible();
    await expect(event.match(1)).toHaveAccessibleName(/Ada 90/);
  });

  await test.step('all of it after a restart, and in the standings', async () => {
    await app.restart();
    await new TournamentsPage(app).open('Tournament');
    await expectRound('r1', 'Ada v Bruno', 'Cleo v Hana', 'Elif v Gus');
    await event.simulateRest();
    const csv = readFileSync(await app.saved(() => event.choose('Save CSV', 'Standings')), 'utf8');
    for (const line of [/Ivo,.*In place of Ada/, /Hana,.*Joined late/, /Dev,.*Out for Round 1/]) {
      expect(csv).toMatch(line);
    }
  });
});
