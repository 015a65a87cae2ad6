import { expect, pdfText, test } from './app';
import { NewTournamentPage } from './pages/new-tournament';
import { TournamentsPage } from './pages/tournaments';

test('a chess evening is named, played with no dice, rated and printed', async ({ app }) => {
  await app.menu('new-tournament');
  const form = new NewTournamentPage(app);
  await form.button('Any other game, scores only…').click();
  await app.page.getByRole('textbox', { name: 'Name of the game' }).fill('Chess');
  await app.page.getByRole('switch', { name: 'A match can be drawn' }).check();
  await app.expectAccessible();
  await form.button('Add the game').click();
  await expect(form.radio('Chess')).toBeChecked();
  await form.typeTeams('Ada', 'Bruno', 'Chen');
  await form.choose('League');
  await expect(form.preview).not.toContainText(/odds|%/);
  const evening = await form.create();
  const main = () => app.page.getByRole('main');
  await evening.view('Schedule');
  await expect(main()).not.toContainText(/Simulate|dice|odds|Upsets|%|Play /);

  const record = () => evening.button('Record the result').click();
  await record();
  await app.expectAccessible();
  await evening.button('Ada won').click();
  await record();
  await evening.button('Draw').click();

  await evening.choose('More for this tournament', 'Ratings and odds…');
  await app.page.getByRole('switch', { name: 'Show odds from ratings' }).check();
  for (const [name, rating] of [
    ['Ada', '1900'],
    ['Bruno', '1500'],
    ['Chen', '1500'],
  ] as const) {
    await form.rating(name).fill(rating);
  }
  await evening.button('Change the ratings').click();
  await expect(evening.upNext).toContainText('87%');

  await app.restart();
  await app.page
    .getByRole('button', { name: /Game Night Cup/ })
    .first()
    .click();
  await record();
  await app.page.getByRole('textbox', { name: 'Score for Ada' }).fill('2');
  await app.page.keyboard.press('Enter');
  await expect(evening.dialog).toContainText('Type the score for Bruno too');
  await app.page.getByRole('textbox', { name: 'Score for Bruno' }).fill('1');
  await app.page.keyboard.press('Enter');
  await expect(evening.champion).toContainText('Ada');

  await evening.button('Print').click();
  const text = pdfText(await app.saved(() => evening.button('Save PDF').click()));
  expect(text).toMatch(/Chess[^]*Ada[^]*Drawn/i);
  expect(text).not.toMatch(/\bdice\b/i);
});

test('an early result of a Swiss is put right, and the rounds since then stand', async ({
  app,
}) => {
  await app.menu('new-tournament');
  const form = new NewTournamentPage(app);
  await form.button('Any other game, scores only…').click();
  await app.page.getByRole('textbox', { name: 'Name of the game' }).fill('Chess');
  await form.button('Add the game').click();
  await form.typeTeams('Ada', 'Bruno', 'Chen', 'Dario');
  await form.choose('Swiss');
  const evening = await form.create();
  await evening.view('Schedule');
  await evening.button('Record the result').click();
  await evening.dialog.getByLabel('Score for Ada').fill('2');
  await evening.dialog.getByLabel('Score for Chen').fill('0');
  await evening.button('Record the score').click();
  for (const winner of ['Bruno', 'Ada']) {
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
    await evening.button('Record the result').click();
    await evening.button(`${winner} won`).click();
  }
  await expect(evening.match(3)).toContainText(/Bruno.*L–W.*Ada/s);

  await evening.match(1).click();
  await evening.button('Correct the result…').click();
  await evening.button('Chen won').click();
  await expect(evening.dialog).toContainText('Match 3, Round 2: Ada beat Bruno');
  await app.expectAccessible();
  await evening.button('Keep the pairings').click();
  await expect(app.page.getByText('Corrected: Chen beat Ada')).toBeVisible();
  await app.restart();
  await new TournamentsPage(app).open('Game Night Cup');
  await evening.view('Schedule');
  await expect(evening.match(1)).toContainText(/Ada.*L–W.*Chen/s);
  await expect(evening.match(3)).toContainText(/Bruno.*L–W.*Ada/s);

  await evening.view('Table');
  await app.page.getByRole('table').getByRole('button', { name: 'Chen' }).click();
  await evening.button('Replace…').click();
  await evening.dialog.getByLabel('Name', { exact: true }).fill('Esme');
  await evening.button('Replace').click();
  await evening.view('Schedule');
  await evening.match(1).click();
  await evening.dialog.getByRole('button', { name: 'Chen', exact: true }).click();
  await expect(app.page.getByRole('dialog', { name: 'Esme' })).toContainText('In place of Chen');
});
