import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { opened } from '../fixtures/stored';
import { make, teams } from '../unit/tournament/build';
import { expect, test } from './app';
import { TournamentsPage } from './pages/tournaments';

test('an organiser moves matches to neutral ground, renames a round and rates the field', async ({
  app,
}) => {
  const { page } = app;
  const names = ['Owls', 'Bears', 'Comets', 'Foxes'];
  const field = teams(4).map((team, place) => ({ ...team, name: names[place]! }));
  await app.seed({
    put: { tournaments: [encodeTournament(make('knockout', 4, {}, { teams: field }))] },
  });
  const event = await new TournamentsPage(app).open('Tournament');
  const stored = async () => opened(await app.ask('tournament:get', 'cup'));
  const more = (item: string) => event.choose('More for this tournament', item);

  await test.step('one match, and undo', async () => {
    await expect(event.upNext).toContainText(/Owls\s*88%\s*Home/);
    await event.match(1).click();
    await event.button('Move to neutral ground').click();
    await expect(event.dialog).not.toContainText('Visitors');
    await app.expectAccessible();
    await page.keyboard.press('Escape');
    await expect(event.match(1)).toHaveAccessibleName(/Owls \(seed 1, 50% chance\).*Neutral/);
    await expect(event.upNext).not.toContainText('Home');
    await app.menu('undo');
    await expect(event.match(1)).toHaveAccessibleName(/Owls \(seed 1, Home, 88% chance\)/);
  });

  await test.step('a round, which leaves a result as it was played', async () => {
    await event.typeScore(1, '70-80');
    await expect(event.match(1)).toHaveAccessibleName(/Upset$/);
    await more('Rounds and neutral ground…');
    await event.dialog.getByRole('checkbox', { name: 'Neutral: Semi-finals' }).check();
    await event.dialog.getByRole('textbox', { name: 'Another name for Final' }).fill('The Big One');
    await app.expectAccessible();
    await page.keyboard.press('Enter');
    await expect(event.match(3)).toHaveAccessibleName(/^Match 3, The Big One:/);
    await expect(event.match(2)).toHaveAccessibleName(/50% chance.*Neutral/);
    await expect(event.match(1)).toHaveAccessibleName(/Home.*No dice. Upset$/);
  });

  await test.step('ratings for the field, and then for one team', async () => {
    await more('Change the handicap…');
    await event.dialog.getByRole('radio', { name: 'By strength' }).check();
    await event.dialog.getByRole('textbox', { name: 'Rating of Bears' }).fill('0');
    await page.keyboard.press('Enter');
    await page.keyboard.type('11,0');
    await event.button('Change the handicap').click();
    await expect(event.upNext).toContainText(/Comets\s*8[3-6]%/);
    await expect(event.match(1)).toHaveAccessibleName(/Upset$/);

    await event.match(2).click();
    await event.dialog.getByRole('button', { name: 'Bears', exact: true }).click();
    await expect(event.dialog).toContainText('Seed 2 · Rating 0');
    await event.button('Rating…').click();
    const rating = event.dialog.getByRole('textbox', { name: 'Rating' });
    await rating.fill('strong');
    await rating.press('Enter');
    await expect(event.dialog.getByRole('alert')).toContainText('not “strong”');
    await app.expectAccessible();
    await rating.fill('22');
    await rating.press('Enter');
    await expect(event.dialog).toContainText('Seed 2 · Rating 22');
    await event.button('Done').click();
    await page.keyboard.press('Escape');
    await expect(event.upNext).toContainText(/Bears\s*8[3-6]%/);
  });

  await test.step('the whole tournament, and the records', async () => {
    await more('Rounds and neutral ground…');
    await event.dialog.getByRole('switch', { name: 'Neutral ground throughout' }).check();
    await event.button('Change the rounds').click();
    await expect.poll(async () => (await stored()).format.home).toBe('neutral');
    await event.view('Schedule');
    await event.simulateRest();
    await app.menu('go-records');
    await page.getByRole('tab', { name: 'All-time table' }).click();
    await page.getByRole('button', { name: /Foxes/ }).click();
    await expect(page.locator('dl')).toContainText(
      /At home\s*0–0\s*Away\s*1–0\s*Neutral\s*(1–0|0–1)/,
    );
  });
});
