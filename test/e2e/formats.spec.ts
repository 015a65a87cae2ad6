import { readFileSync } from 'node:fs';
import { winnerOf } from '../../src-shared/tournament/play/result';
import { fixtureAt } from '../../src-shared/tournament/view/fixture';
import { opened } from '../fixtures/stored';
import { expect, test, type App } from './app';
import type { NewTournamentPage } from './pages/new-tournament';
import { TournamentsPage } from './pages/tournaments';

const TEAMS = 'Owls\nBears\nComets\nFoxes\nOtters\nHornets\nHerons\nBison';

interface Case {
  readonly format: string;
  readonly options?: (form: NewTournamentPage, app: App) => Promise<unknown>;
  readonly matches: number;
  /** Whether another winner of match 1 always puts another team in a later match. */
  readonly clears: boolean;
  readonly views: readonly string[];
}

const CASES: readonly Case[] = [
  {
    format: 'Knockout',
    options: (_, { page }) => page.getByRole('switch', { name: 'Third-place match' }).check(),
    matches: 8,
    clears: true,
    views: ['Bracket', 'Schedule', 'Placings', 'Title odds', 'Upsets'],
  },
  { format: 'Double knockout', matches: 14, clears: true, views: ['Bracket'] },
  {
    format: 'League',
    options: (form) => form.number('Times round').fill('2'),
    matches: 56,
    clears: false,
    views: ['Table', 'Cross-table'],
  },
  { format: 'Swiss', matches: 12, clears: true, views: ['Table'] },
  { format: 'Groups and knockout', matches: 15, clears: false, views: ['Groups'] },
];

for (const { format, options, matches, clears, views } of CASES) {
  test(`${format} runs to a champion, and its first result is corrected afterwards`, async ({
    app,
  }) => {
    const form = await new TournamentsPage(app).newTournament();
    await form.pasteTeams(TEAMS);
    await form.choose(format);
    await options?.(form, app);
    await expect(form.figures).toContainText(new RegExp(`${matches}\\s*matches`));
    const event = await form.create();
    await event.simulate('This round');
    await event.view('Title odds');
    await expect(app.page.getByRole('tabpanel').getByRole('status')).toContainText(
      format === 'Knockout' ? 'Exact chances' : /simulated [\d,]+ times: good to ±/,
      { timeout: 120_000 },
    );
    await event.simulateRest();
    for (const view of views) {
      await event.view(view);
      await app.expectAccessible();
    }

    const { id } = (await app.overview()).tournaments[0]!;
    const stored = async () => opened(await app.ask('tournament:get', id));
    const before = await stored();
    const { result, teams } = fixtureAt(before, 0).meeting!;
    const loser = teams[winnerOf(result) === 'home' ? 'visitor' : 'home'];
    await event.view('Schedule');
    await app.page.getByRole('combobox', { name: 'Go to a round' }).selectOption({ index: 0 });
    await event.typeScore(1, loser === teams.home ? '91-77' : '77-91');
    const question = event.button('Clear and go on');
    const corrected = app.page.getByText(`Corrected: ${loser.name} beat`);
    await expect(clears ? question : question.or(corrected)).toBeVisible();
    if (await question.isVisible()) {
      await expect(event.dialog.getByRole('listitem').first()).toContainText(' beat ');
      expect((await stored()).journal.events, 'nothing changes before the answer').toEqual(
        before.journal.events,
      );
      await question.click();
      await expect(event.upNext).toBeVisible();
    }
    await expect(corrected).toBeVisible();
    expect(fixtureAt(await stored(), 0).winner!.id).toBe(loser.id);

    await app.menu('undo');
    await expect.poll(async () => (await stored()).journal.events).toEqual(before.journal.events);
    await expect(event.champion).toBeVisible();
    await app.menu('redo');
    await expect(app.page.getByText(/^Redone/)).toBeVisible();
    if (await event.upNext.isVisible()) await event.simulateRest();
    const csv = await app.saved(() => event.choose('Save CSV', 'Standings'));
    expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(9);
  });
}

test('a tennis final of five games is played as a series', async ({ app }) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.choose('Tennis');
  await form.typeTeams('Ada', 'Bruno', 'Cleo', 'Dario');
  await form.choose('By round');
  await app.page.getByRole('combobox', { name: 'Final', exact: true }).selectOption('Best of 5');
  const event = await form.create();
  await event.simulate('This round');
  await expect(event.upNext).toContainText('Match 3, game 1');
  await event.simulate('This match');
  await expect(event.upNext).toContainText('Match 3, game 2');
  await event.simulate('This series');
  await expect(event.champion).toContainText(/by 3 games to [012]/);
});

test('every template starts in a click', async ({ app }) => {
  const home = new TournamentsPage(app);
  for (const [label, summary] of [
    ['National bracket', 'Knockout · 68 teams'],
    ['Tennis open', 'Tennis · Knockout · 32 teams'],
    ['Groups and last 16', 'Groups and knockout · 32 teams'],
    ['Family league', 'League, 2 legs · 4 teams'],
  ] as const) {
    await home.open(label);
    await expect(app.page.getByText(summary)).toBeVisible();
    await home.show();
  }
  await expect(home.rows).toHaveCount(4);
});
