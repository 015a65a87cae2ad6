import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newTeam } from '../../src-shared/teams/team';
import { opened } from '../fixtures/stored';
import { expect, test } from './app';
import { dropFile, storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

const numbered = (count: number) =>
  Array.from({ length: count }, (_, team) => `Team ${team + 1}`).join('\n');

test('each mistake is explained beside its field, and nothing typed is lost', async ({ app }) => {
  const home = new TournamentsPage(app);
  const form = await home.newTournament();
  const create = form.button('Create tournament');

  await form.typeTeams('');
  await expect(form.teamName).toHaveAccessibleDescription('The team needs a name.');
  await form.typeTeams('x'.repeat(81));
  await expect(form.teamName).toHaveAccessibleDescription(/81 characters; the most is 80/);
  await form.typeTeams('Owls', ' owls');
  await expect(form.teamName).toHaveAccessibleDescription(/already a team called “owls”/);
  await expect(form.teamName).toHaveValue(' owls');
  await form.teamName.clear();
  await create.click();
  await expect(form.teamName).toHaveAccessibleDescription(/at least 2 teams, and this has 1/);
  await expect(form.teamName).toBeFocused();

  await form.pasteTeams(numbered(5));
  await form.choose('Swiss');
  await form.number('Rounds').fill('6');
  await expect(form.number('Rounds')).toHaveAccessibleDescription(/only 5 opponents/);
  await form.number('Rounds').fill('5');
  await expect(app.page.getByText(/late rounds may need a rematch/)).toBeVisible();
  await form.choose('Groups and knockout');
  await form.number('Teams that go on').fill('4');
  await form.name.clear();
  await form.teamName.fill('Half-typ');
  await app.expectAccessible();

  await app.menu('go-rules');
  await home.show();
  await home.newTournament();
  await expect(form.teamName).toHaveValue('Half-typ');
  await expect(form.seeds).toHaveCount(6);
  await create.click();
  await expect(form.name).toHaveAccessibleDescription('The tournament needs a name.');
  await expect(form.number('Teams that go on')).toHaveAccessibleDescription(/group has only 3/);
  expect(await app.overview()).toMatchObject({ teams: [], tournaments: [] });

  await form.name.fill('Mended');
  await form.choose('Swiss');
  await expect(form.number('Rounds')).toHaveValue('5');
  await form.create();
  await expect(app.page.getByText('Swiss, 5 rounds · 7 teams')).toBeVisible();
});

test('seeds move by keyboard, drag or number, and can be changed until play starts', async ({
  app,
}) => {
  const owls = newTeam('stored-owls', 'Owls');
  await app.seed({ put: { teams: [owls, newTeam('stored-bears', 'Bears')] } });
  const form = await new TournamentsPage(app).newTournament();
  await form.typeTeams('OWLS', 'Comets', 'Foxes');
  await form.button('Pick from your teams…').click();
  await app.page.getByRole('checkbox', { name: 'Bears' }).check();
  await app.expectAccessible();
  await form.button('Add 1 team').click();
  const order = (...names: string[]) => expect(form.seeds.locator('bdi')).toHaveText(names);
  await order('Owls', 'Comets', 'Foxes', 'Bears');

  await form.button('Move Owls').press('ArrowDown');
  await expect(form.button('Move Owls')).toBeFocused();
  await app.page.keyboard.press('ArrowDown');
  await order('Comets', 'Foxes', 'Owls', 'Bears');
  await form.button('Move Bears').dragTo(form.button('Move Comets'));
  await order('Bears', 'Comets', 'Foxes', 'Owls');
  await app.page.getByRole('textbox', { name: 'Seed of Owls' }).fill('2');
  await app.page.keyboard.press('Enter');
  await order('Bears', 'Owls', 'Comets', 'Foxes');
  await form.button('Remove Comets').click();
  await order('Bears', 'Owls', 'Foxes');
  await app.page.keyboard.press('ControlOrMeta+z');
  await order('Bears', 'Owls', 'Comets', 'Foxes');

  const event = await form.create();
  await expect(event.match(1)).toHaveAccessibleName(/Bears \(seed 1.* v Foxes \(seed 4/);
  const { teams, tournaments } = await app.overview();
  expect(teams).toHaveLength(4);
  expect(opened(await app.ask('tournament:get', tournaments[0]!.id)).entrants[1]!.id).toBe(owls.id);

  await event.button('Edit set-up').click();
  await form.typeTeams('Otters');
  await event.choose('Place of Comets', 'Play in against Owls');
  await form.create();
  await expect(event.match(1)).toHaveAccessibleName(/Play-ins: Owls \(seed 2.* v Comets \(seed 2/);
  await event.simulate('This match');
  await expect(event.button('Edit set-up')).toBeHidden();
});

test('regions are dealt by seed, and a team can be moved to another', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteTeams(numbered(8));
  await app.page.getByRole('combobox', { name: 'Regions' }).selectOption('2');
  await app.page.getByRole('textbox', { name: 'Region 2' }).fill('Coast');
  await expect(form.seeds.nth(2)).toContainText('Coast 2');
  await form.button('Place of Team 3').click();
  await app.page.getByRole('menuitem', { name: 'Move to East' }).click();
  await expect(form.seeds.nth(2)).toContainText('East 2');
  await expect(form.seeds.nth(1)).toContainText('Coast 1');
  const event = await form.create();
  await expect(event.bracket.getByText('Coast', { exact: true })).toBeAttached();
});

test('a dropped list is entered, and a random draw keeps its regions and play-in', async ({
  app,
}) => {
  const names = numbered(33).split('\n');
  const places = names.map(
    (_, row) => `${row < 16 ? 'East' : 'West'},${Math.min(row < 16 ? row + 1 : row - 15, 16)}`,
  );
  const file = join(app.documents, 'field.csv');
  writeFileSync(
    file,
    ['team,region,seed', ...names.map((name, row) => `${name},${places[row]}`)].join('\n'),
  );
  const form = await new TournamentsPage(app).newTournament();
  await expect(form.teamName).toBeVisible();
  await dropFile(app, file);
  await form.button('Enter 33 teams').click();
  await form.button('Random draw').click();
  await form.create();

  const { entrants } = opened((await storedIn(app)).tournaments[0]);
  const drawn = names.map((name) => entrants.find((team) => team.name === name)!);
  const taken = drawn.map(({ region, line }) => `${region},${line}`);
  expect(taken).not.toEqual(places);
  expect(taken.toSorted()).toEqual(places.toSorted());
  expect(drawn.map(({ region }) => region)).toEqual(places.map((place) => place.slice(0, 4)));
});

test('the preview of an odd Swiss lists the teams by seed, bye or not', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteTeams(numbered(3));
  await form.choose('Swiss');
  await expect(app.page.getByRole('group', { name: 'Tables' }).getByRole('listitem')).toHaveText([
    /Team 1/,
    /Team 2/,
    /Team 3/,
  ]);
});

test('the largest field is entered and drawn a screenful at a time', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteIntoName(numbered(4096));
  await expect(form.figures).toContainText(/4,095\s*matches/);
  expect(await form.seeds.count()).toBeLessThan(60);
  await form.typeTeams('One too many');
  await expect(form.teamName).toHaveAccessibleDescription(/4,097 teams; .* at most 4,096/);
  await form.teamName.clear();
  await form.choose('Swiss');
  await expect(form.teamName).toHaveAccessibleDescription(/at most 1,024 teams/);
  await form.choose('Knockout');

  const event = await form.create();
  await expect(event.match(1)).toBeInViewport();
  await event.find('Team 2');
  await expect(event.cards.and(app.page.getByLabel(/: Team 2 \(seed 2,/))).toBeInViewport();
  expect(await event.cards.count()).toBeLessThan(60);
});

test('the first pairings of every format are swapped in the preview, and kept', async ({ app }) => {
  const { page } = app;
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteIntoName('Ada\nBruno\nCleo\nDario\nEsme\nFelix');
  const rivalOf = async (team: string) =>
    (await form.place(team).getAttribute('aria-label'))!.split('against ')[1]!;

  for (const format of ['Knockout', 'Double knockout', 'Groups and knockout', 'League', 'Swiss']) {
    await form.choose(format);
    if (format.endsWith('nockout')) await form.choose('First pairings');
    const rival = await rivalOf('Felix');
    await form.place('Felix').dragTo(form.place('Ada'));
    if (rival !== 'Ada') await expect.poll(() => rivalOf('Ada'), format).toBe(rival);
    await expect(form.button('Take back the swaps'), format).toBeVisible();
  }
  await app.menu('undo');
  await expect(form.place('Ada')).toHaveAccessibleName(/against Dario$/);

  await form.place('Dario').press('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(form.place('Ada')).toHaveAccessibleName(/against Bruno$/);
  await app.expectAccessible();
  await form.typeTeams('Gita');
  await expect(form.preview).toContainText('your swaps no longer apply');
  await form.button('Remove Gita').click();
  await expect(form.place('Ada')).toHaveAccessibleName(/against Bruno$/);

  const event = await form.create();
  await expect(event.match(1)).toHaveAccessibleName(/Ada .* v Bruno /);
  await event.button('Edit set-up').click();
  await expect(form.place('Ada')).toHaveAccessibleName(/against Bruno$/);
  await form.button('Take back the swaps').click();
  await expect(form.place('Ada')).toHaveAccessibleName(/against Dario$/);
});

test('teams chosen to be kept apart count without a further click', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.typeTeams('Ada', 'Bruno', 'Cleo', 'Dev');
  await app.page.getByText('Teams to keep apart').click();
  await app.page.getByLabel('Team 1 to keep apart').selectOption('Ada');
  await form.button('Create tournament').click();
  await expect(app.page.getByRole('alert')).toHaveText('Choose at least two teams.');
  await app.page.getByLabel('Team 2 to keep apart').selectOption('Dev');
  const event = await form.create();
  await expect(event.match(1)).toHaveAccessibleName(/Ada.* v (Bruno|Cleo)/);
});
