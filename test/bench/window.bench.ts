import { inApp, type App } from '../e2e/app';
import { MatchPage } from '../e2e/pages/match';
import { TournamentsPage } from '../e2e/pages/tournaments';
import { storeKnockout } from './app/library';
import { buttonCalled, pause, rolls, timed } from './app/timing';
import { median, medians, reportFigure, reportRatio } from './measure';

const CARD = `document.querySelector('[aria-label="Bracket"] button')`;

async function opening(app: App, name: string) {
  await new TournamentsPage(app).show();
  await pause(app.page, 400);
  return timed(app.page, `${buttonCalled(name)}.click()`, CARD);
}

async function megabytes(app: App) {
  await app.page.waitForTimeout(30_000);
  const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics());
  return metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}

await inApp(async (app) => {
  const rest = { kind: 'rest' } as const;
  await storeKnockout(app, 'Small', 64, rest);
  await storeKnockout(app, 'Large', 4096, rest);
  await storeKnockout(app, 'Under way', 4096, { kind: 'round', id: 'k1' });
  await app.restart();

  // The two take turns, so neither is ever still held by the window.
  const [small, large] = await medians(15, [
    () => opening(app, 'Small'),
    () => opening(app, 'Large'),
  ]);
  reportRatio('open a finished bracket, 4,096 / 64 teams', large, small, { atMost: 3 });

  const home = new TournamentsPage(app);
  const [quick, inBracket]: number[][][] = [[], []];
  for (let run = 0; run < 12; run++) {
    await new MatchPage(app).startQuickMatch();
    quick!.push(await rolls(app));
    await home.show();
    await (await home.open('Under way')).playNext();
    inBracket!.push(await rolls(app));
  }
  const mean = (times: number[]) => times.reduce((a, b) => a + b) / times.length;
  const perRoll = (matches: number[][]) => median(matches.map(mean));
  reportRatio(
    'roll to saved and painted, 4,096 teams / quick match',
    perRoll(inBracket!),
    perRoll(quick!),
    { atMost: 1.3 },
  );
  reportFigure(
    'the last roll alone, in the bracket',
    median(inBracket!.map((times) => times.at(-1)!)),
  );
});

await inApp(async (app) => {
  await storeKnockout(app, 'Season', 512, { kind: 'round', id: 'none' });
  await app.restart();
  await (await new TournamentsPage(app).open('Season')).playNext();

  // Driven from inside the page: Playwright's own locators would keep elements alive.
  const play = (matches: number) =>
    app.page.evaluate(`(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      const shows = (text) => document.querySelector('main').textContent.includes(text);
      for (let match = 0; match < ${matches}; match++) {
        while (!shows('Victory for')) {
          press(' ');
          do await frame(); while (!shows('Saved'));
        }
        press('n');
        do await frame(); while (!shows('Roll 8 dice'));
      }
    })()`);

  await play(20);
  const early = await megabytes(app);
  await play(480);
  reportRatio('memory after 500 / 20 matches', await megabytes(app), early, { atMost: 1.2 }, 'MB');
});
