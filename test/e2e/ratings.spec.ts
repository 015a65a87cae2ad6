import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { TEMPLATES } from '../../src-shared/tournament/setup/templates';
import { opened } from '../fixtures/stored';
import { expect, pdfText, test } from './app';
import { PrintPage } from './pages/print';
import { dropFile, storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

test('the set-up starts fair, and its title odds follow the answer and the ratings', async ({
  app,
}) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.typeTeams('Owls', 'Bears', 'Comets', 'Foxes', 'Otters', 'Hornets', 'Herons', 'Bison');
  await expect(form.radio('A fair contest')).toBeChecked();
  await expect(form.titleOdds).toHaveText(Array(8).fill(/12\.5%/));

  await form.choose('The book’s home advantage');
  await expect(form.titleOdds.first()).toHaveText(/Owls\s*68\.\d%/);
  await expect(form.titleOdds.last()).toHaveText(/Bison\s*0\.2%/);

  await form.choose('By strength');
  await form.rating('Owls').focus();
  await app.page.keyboard.type('-2,5\n0\nstrong\n');
  await expect(form.rating('Comets')).toHaveAccessibleDescription(/“strong”/);
  await form.button('Create tournament').click();
  await expect(form.rating('Comets')).toBeFocused();
  await form.rating('Comets').fill('20');
  await form.ratings.last().getByRole('radio', { name: '5 stars' }).click();
  await expect(app.page.getByText(/No rating for Foxes, Otters, Hornets and Herons/)).toBeVisible();
  await form.button('Seed by rating').click();
  await expect(form.titleOdds.first()).toHaveText(/Comets\s*[78]\d\.\d%/);
  await expect(form.titleOdds.last()).toContainText('Owls');
  await app.expectAccessible();

  await form.choose('A fair contest');
  await expect(app.page.getByText('This does not use the ratings of 4 teams.')).toBeVisible();
  await form.button('Use ratings').click();
  await form.create();
  const { teams, tournaments } = await storedIn(app);
  const ratings = teams.map((team) => [team.name, team.ratings?.['college-basketball']]);
  expect(Object.fromEntries(ratings)).toEqual({
    Owls: -2.5,
    Bears: 0,
    Comets: 20,
    Bison: { stars: 5 },
  });
  expect(opened(tournaments[0]).policy).toEqual({ kind: 'rating', scale: 'points' });
});

test('a list of 68 with regions, seeds and ratings goes from file to printed bracket', async ({
  app,
}) => {
  const { teams } = TEMPLATES[0]!.setup(BUILT_IN_SPORTS);
  const rows = teams.map(({ name, region, seed, ratings }, id) =>
    [id, name, region, seed, 70 + Number(ratings!['college-basketball'])].join(),
  );
  const file = join(app.documents, 'field.csv');
  writeFileSync(file, ['team_id,team_name,team_region,team_seed,team_rating', ...rows].join('\n'));
  const form = await new TournamentsPage(app).newTournament();
  await expect(form.teamName).toBeVisible();
  await dropFile(app, file);
  await form.button('Enter 68 teams').click();
  await expect(form.radio('By strength')).toBeChecked();
  await expect(form.preview).toContainText('Title odds · exact');
  const event = await form.create();

  await event.button('Edit set-up').click();
  await app.page.getByText('Order of the draw, and rounds').click();
  await app.page.getByRole('textbox', { name: /Semi-finals/ }).fill('Last Four');
  await app.expectAccessible();
  await form.create();
  const { entrants } = opened((await storedIn(app)).tournaments[0]);
  expect(entrants.map(({ name, region, line }) => [name, region, line]).sort()).toEqual(
    teams.map(({ name, region, seed }) => [name, region, seed]).sort(),
  );

  await app.menu('print');
  const text = await pdfText(await new PrintPage(app).save());
  for (const word of ['Alder Bay Owls', 'Rushlight Pelicans', 'Midwest', 'Last Four']) {
    expect(text.toLowerCase()).toContain(word.toLowerCase());
  }
});
