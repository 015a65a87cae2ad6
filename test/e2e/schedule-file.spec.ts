import { opened } from '../fixtures/stored';
import { progressOf } from '../../src-shared/tournament/view/progress';
import { tablesOf } from '../../src-shared/tournament/view/table';
import { xlsx } from '../unit/files/xlsx';
import { expect, test, type App } from './app';
import { ScheduleDialog } from './pages/schedule-dialog';
import { storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

async function leagueForm(app: App) {
  const form = await new TournamentsPage(app).newTournament();
  await form.choose('League');
  return { form, schedule: new ScheduleDialog(app) };
}

async function stored(app: App) {
  return opened((await storedIn(app)).tournaments[0]!);
}

const conferences = (sizes: number[]) =>
  sizes.flatMap((size, group) =>
    Array.from({ length: size }, (_, place) => [`Team ${group}-${place}`, `Conference ${group}`]),
  );
const listOf = (rows: string[][]) => ['Team,Conference', ...rows].join('\n');

test('every problem of a schedule is named and mended, and its scores become results', async ({
  app,
}) => {
  const { form, schedule } = await leagueForm(app);
  await form.pasteTeams('name,conference\nOwls,East\nFoxes,East\nBears,West\nWolves,West');
  await form.button('Use my own schedule…').click();
  const text = `Week,Date,Visitors,Home,Score,Neutral
1,03/11/2031,Foxes,Owls,80-90,
1,04/11/2031,Beras,Wolves,71-64,yes
2,10/11/2031,Owls,Owls,,
2,11/11/2031,Wolves,Foxes,,`;
  await schedule.text.fill(text);
  await expect(schedule.problems).toContainText(
    'Row 2: “03/11/2031” could be 3 November or 11 March',
  );
  await expect(schedule.problems).toContainText(
    'Row 3: “Beras” is not one of the teams. The nearest is “Bears”.',
  );
  await expect(schedule.problems).toContainText('Row 4: “Owls” cannot play itself.');
  await expect(schedule.confirm).toBeDisabled();
  await app.expectAccessible();

  await schedule.button('Day first').click();
  await schedule.button('Use Bears').click();
  await schedule.text.fill(text.replace('Owls,Owls', 'Owls,Bears'));
  await expect(schedule.matches.first()).toHaveText(
    /Week 1\s+Mon 3 Nov 2031\s+Owls\s+90–80\s+Foxes/,
  );
  await schedule.button('Say which is first').click();
  await expect(schedule.choice('A score starts with')).toBeFocused();
  await app.expectAccessible();
  await schedule.confirm.click();

  await expect(form.button('Change…')).toBeFocused();
  await expect(app.page.getByText('4 matches in 2 rounds, 2 with results')).toBeVisible();
  await expect(form.number('Times round')).toHaveCount(0);
  await form.choose('Share');
  await app.expectAccessible();

  await form.button('Remove Bears').click();
  await expect(app.page.getByText(/2 matches are left out, with Bears no longer/)).toBeVisible();
  await app.menu('undo');
  await expect(form.figures).toContainText('4 matches');

  await form.create();
  await expect(app.page.getByText('Week 2 of 2')).toBeVisible();
  const league = await stored(app);
  expect(league.format.rankBy).toBe('share');
  expect(tablesOf(league).map(({ rows }) => rows[0]!.entrant.name)).toEqual(['Owls', 'Bears']);
  expect(progressOf(league)).toMatchObject({ played: 2, total: 4 });
});

test('a workbook brings its own teams, and the set-up can be given scores later', async ({
  app,
}) => {
  const { form, schedule } = await leagueForm(app);
  await form.button('Use my own schedule…').click();
  const rows = [
    ['Date', 'Home', 'Away'],
    [new Date('2031-11-03'), 'Owls', 'Foxes'],
    [new Date('2031-11-08'), 'Bears', 'Owls'],
  ];
  await schedule.chooseFile('games.xlsx', xlsx({ Games: rows }));
  await expect(schedule.dialog).toContainText('It enters 3 teams: Owls, Foxes and Bears.');
  await schedule.confirm.click();
  await expect(form.seeds).toHaveCount(3);
  const tournament = await form.create();

  await tournament.button('Edit set-up').click();
  await expect(app.page.getByText('2 matches on 2 days')).toBeVisible();
  await form.button('Change…').click();
  await schedule.text.fill('Owls 90-80 Foxes\nFoxes at Bears\nHawks v Owls');
  await schedule.button('add 1 new team').click();
  await schedule.confirm.click();

  // Those scores are not soccer's, and the form says so before anything is saved.
  await form.choose('Soccer');
  await form.button('Save the set-up').click();
  await expect(app.page.getByRole('alert')).toContainText('Owls v Foxes');
  await form.button('These are real results').click();
  await form.create();
  expect(progressOf(await stored(app))).toMatchObject({ teams: 4, played: 1, total: 3 });
});

test('conferences of 7, 4 and 5 teams stay as they are', async ({ app }) => {
  const { form } = await leagueForm(app);
  const rows = conferences([7, 4, 5]).sort(([a], [b]) => a!.at(-1)!.localeCompare(b!.at(-1)!));
  await form.pasteIntoName(listOf(rows));
  await form.create();
  const placed = tablesOf(await stored(app)).flatMap(({ section, rows }) =>
    rows.map(({ entrant }) => [entrant.name, section.name]),
  );
  expect(placed.sort()).toEqual(rows.sort());
});

test('a college season of 360 teams and 5,500 results is saved', async ({ app }) => {
  test.slow();
  const { form, schedule } = await leagueForm(app);
  const teams = conferences(Array.from({ length: 32 }, (_, group) => (group < 8 ? 12 : 11)));
  await form.pasteIntoName(listOf(teams));
  const games = Array.from({ length: 5500 }, (_, game) => {
    const date = new Date(Date.UTC(2031, 10, 3 + Math.floor(game / 45))).toISOString().slice(0, 10);
    const [home, visitor] = [game % 360, (game + 1 + Math.floor(game / 360)) % 360];
    return [date, teams[home]![0], 60 + (game % 31) * 2, teams[visitor]![0], 61 + (game % 17) * 2];
  });
  await form.button('Use my own schedule…').click();
  await schedule.chooseFile('season.csv', ['Date,Home,PTS,Away,PTS', ...games].join('\n'));
  await schedule.confirm.click();
  await expect(form.figures).toContainText('5,500 matches');
  await form.create();

  await app.restart();
  const league = await stored(app);
  expect(progressOf(league)).toMatchObject({ played: 5500, finished: true });
  expect(tablesOf(league).map(({ rows }) => rows.length)).toEqual([
    ...Array(8).fill(12),
    ...Array(24).fill(11),
  ]);
});
