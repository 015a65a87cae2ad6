import { App } from '../e2e/app';
import { TournamentPage } from '../e2e/pages/tournament';
import { TournamentsPage } from '../e2e/pages/tournaments';
import { storeSeason, type SeasonSize } from './app/season';
import { buttonCalled, pause, rolls, timed } from './app/timing';
import { median, reportRatio } from './measure';

// Each size has a library of its own, so that whatever grows with the library counts too. They
// take turns, and only one is running at a time, so that neither pays for the other's backups.

const SIZES: readonly SeasonSize[] = [
  { teams: 360, conferences: 32, games: 5500 },
  { teams: 36, conferences: 3, games: 550 },
];
const STARTS = 7;
const EACH_START = { openings: 3, typed: 4, played: 3 };
const GAMES_LEFT = 60;

const MEASURES = {
  typed: ['a typed score', 1.5],
  firstTyped: ['the first typed score after opening', 1.5],
  played: ['a match’s last roll', 1.5],
  season: ['opening the season', 3],
  games: ['opening its games', 3],
  firstSeason: ['opening the season, just after starting', 3],
  firstGames: ['opening its games, just after starting', 3],
} as const;

type Sample = readonly [measure: keyof typeof MEASURES, milliseconds: number];

/** A season's screen is drawn at once. This is on it only when all its results have been read. */
const SEASON_READ = `document.querySelector('main').textContent.includes('Waits for')`;
const TABLES = `document.querySelector('[role="tabpanel"] table')`;

/** From the first screen to the season, and from there to the tables of its games. */
async function opening(app: App, name: string) {
  await new TournamentsPage(app).show();
  await pause(app.page, 400);
  const season = await timed(app.page, `${buttonCalled(name)}.click()`, SEASON_READ);
  await pause(app.page, 800);
  const games = await timed(app.page, `${buttonCalled('Play: Regular season')}.click()`, TABLES);
  return { season, games };
}

/** From submitting the score to the message that offers to undo it, which waits for the disk. */
async function typedScore(app: App) {
  const screen = new TournamentPage(app);
  const tables = async () => String(await app.page.locator('.groups table').allTextContents());
  const before = await tables();
  await screen.upNext.getByRole('button').first().click();
  await screen.button('Type a final score…').click();
  await screen.dialog.getByRole('textbox', { name: 'Final score' }).fill('90-80');
  await pause(app.page, 400);
  const submit = `document.querySelector('.toast')?.classList.add('old');
    document.activeElement.form.requestSubmit()`;
  const time = await timed(app.page, submit, `document.querySelector('.toast:not(.old, .bad)')`);
  if ((await tables()) === before) throw new Error('The score changed no table that is in view.');
  return time;
}

async function* oneStart(app: App): AsyncGenerator<Sample> {
  await app.launch();
  await pause(app.page, 2000);
  const first = await opening(app, 'College');
  yield ['firstSeason', first.season];
  yield ['firstGames', first.games];
  for (let run = 0; run < EACH_START.openings; run++) {
    // Neither the window nor main then has the season in memory.
    await opening(app, 'Other');
    const { season, games } = await opening(app, 'College');
    yield ['season', season];
    yield ['games', games];
  }
  yield ['firstTyped', await typedScore(app)];
  for (let run = 0; run < EACH_START.typed; run++) yield ['typed', await typedScore(app)];
  const screen = new TournamentPage(app);
  await screen.playNext();
  for (let run = 0; run < EACH_START.played; run++) {
    if (run > 0) await app.page.keyboard.press('n');
    await screen.button('Finish').waitFor();
    yield ['played', (await rolls(app)).at(-1)!];
  }
  await app.quit();
}

const libraries = SIZES.map((size) => ({ size, app: new App(), samples: [] as Sample[] }));
try {
  for (const { size, app } of libraries) {
    await app.launch();
    await storeSeason(app, 'College', size, GAMES_LEFT);
    await storeSeason(app, 'Other', { teams: 8, conferences: 2, games: 60 }, 10);
    await app.quit();
  }
  for (let start = 0; start < STARTS; start++) {
    for (const { app, samples } of libraries) {
      for await (const sample of oneStart(app)) samples.push(sample);
    }
  }
} finally {
  for (const { app } of libraries) await app.dispose();
}

console.log('       5,500 games against 550:');
for (const [measure, [label, atMost]] of Object.entries(MEASURES)) {
  const [large, small] = libraries.map(({ samples }) =>
    median(samples.flatMap(([name, time]) => (name === measure ? time : []))),
  );
  reportRatio(label, large!, small!, { atMost });
}
