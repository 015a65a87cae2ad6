import { scoreOf } from '../../src-shared/tournament/play/result';
import { playedMeetings } from '../../src-shared/tournament/view/meeting';
import { opened } from '../fixtures/stored';
import { expect, pdfText, test } from './app';
import { MatchPage } from './pages/match';
import { PrintPage } from './pages/print';
import { TournamentsPage } from './pages/tournaments';

const TEAMS = ['Owls', 'Bears', 'Comets', 'Miami, Ohio', 'Élans', 'Otters'];

test('a new user runs six teams from first launch to printed box scores', async ({ app }) => {
  const home = new TournamentsPage(app);
  const match = new MatchPage(app);
  const form = await home.newTournament();
  await form.name.fill('Friday Cup');
  await form.typeTeams(...TEAMS);
  await expect(form.figures).toContainText(/6\s*teams\s*3\s*rounds\s*5\s*matches/);
  await form.choose('The book’s home advantage');
  await form.choose('More choices');
  await app.page
    .getByRole('group', { name: 'Visitors handicap' })
    .getByRole('button', { name: 'Face 4' })
    .click();
  await app.expectAccessible();

  const bracket = await form.create();
  await expect(bracket.upNext).toContainText('Visitors · Re-rolls 1, 2, 4');
  await bracket.playNext();
  for (let roll = 0; roll < 3; roll++) await match.roll();
  const table = await match.board.ariaSnapshot();

  await app.restart();
  await home.open('Friday Cup');
  await expect(bracket.match(1)).toHaveAccessibleName(/In play$/);
  await home.show();
  await home.button('Continue').click();
  await expect.poll(() => match.board.ariaSnapshot()).toBe(table);
  while (!(await match.stored())[0]!.outcome) await match.roll();
  await match.button('Back to the tournament').click();
  await expect(bracket.match(1)).toHaveAccessibleName(/winner/);
  await bracket.simulateRest();

  const shown: string[][] = [];
  for (let number = 1; number <= 5; number++) {
    const label = await bracket.match(number).getAttribute('aria-label');
    const sides = [...label!.matchAll(/(?:: | v )(.+?) (\d+) \(seed/g)];
    expect(sides).toHaveLength(2);
    shown.push(...sides.map(([, name, score]) => [name!, score!]));
  }
  const { teams, tournaments } = await app.overview();
  expect(teams.map(({ name }) => name).sort()).toEqual(TEAMS.toSorted());
  const games = playedMeetings(opened(await app.ask('tournament:get', tournaments[0]!.id)));
  const stored = games.flatMap(({ teams, result }) => [
    [teams.home.name, String(scoreOf(result)!.totals.home)],
    [teams.visitor.name, String(scoreOf(result)!.totals.visitor)],
  ]);
  expect(shown.toSorted()).toEqual(stored.toSorted());

  await bracket.button('Print').click();
  const text = pdfText(await new PrintPage(app).save());
  for (const [name, score] of shown) expect(text).toMatch(new RegExp(`${name}.*\\b${score}\\b`));
  expect(text).toContain('Re-rolls 1, 2, 4');
});

test('one click shows a bracket of eight, and one more starts a match', async ({ app }) => {
  const home = new TournamentsPage(app);
  await expect(home.button('Try a sample tournament')).toBeVisible();
  await app.expectAccessible();
  const bracket = await home.trySample();
  await expect(bracket.cards).toHaveCount(7);
  await expect(bracket.match(1)).toHaveAccessibleName(
    'Match 1, Quarter-finals: Owls (seed 1, Home, 88% chance) v Bison (seed 8, 12% chance). Next',
  );
  await app.expectAccessible();
  await bracket.playNext();
});

test('tournaments are renamed, copied, found, deleted and followed by a next season', async ({
  app,
}) => {
  const home = new TournamentsPage(app);
  const bracket = await home.trySample();
  await bracket.simulateRest();
  await home.show();

  await home.choose('Kitchen Table Cup', 'Rename…');
  const name = bracket.dialog.getByRole('textbox', { name: 'Name' });
  await name.fill('  ');
  await name.press('Enter');
  await expect(bracket.dialog.getByRole('alert')).toHaveText('The tournament needs a name.');
  await name.fill('Cup 2031');
  await name.press('Enter');
  await home.choose('Cup 2031', 'Duplicate');
  await expect(home.rows).toHaveText([/Cup 2031 2.*Champion/, /Cup 2031.*Champion/]);
  await app.expectAccessible();

  await home.choose('Cup 2031 2', 'Delete');
  await expect(home.rows).toHaveCount(1);
  await expect(app.page.getByText('Deleted Cup 2031 2')).toBeVisible();
  await home.button('Undo').click();
  await expect(home.rows).toHaveCount(2);
  const matches = await app.ask('match:page', { after: null, limit: 100 });
  expect(matches.matches).toHaveLength(14);
  await app.page.getByRole('searchbox', { name: 'Search tournaments' }).fill('rugby');
  await expect(home.rows).toHaveCount(0);
  await app.page.getByRole('searchbox', { name: 'Search tournaments' }).fill('cup knockout');
  expect(await app.saved(() => home.choose('Cup 2031', 'Export…'))).toContain('Cup 2031');

  const { champion } = (await app.overview()).tournaments[0]!;
  await home.choose('Cup 2031', 'Next season');
  await expect(app.page.getByRole('heading', { name: 'Cup 2032' })).toBeVisible();
  await expect(bracket.match(1)).toHaveAccessibleName(new RegExp(`${champion!.name} \\(seed 1,`));
});
