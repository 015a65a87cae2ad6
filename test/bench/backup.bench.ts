import type { Bridge } from '../../src-shared/ipc/channels';
import { newMatch } from '../../src-shared/match/match';
import { App } from '../e2e/app';
import { cup, libraryOf, quickSetup, teamsNamed } from '../fixtures/library';
import { median, reportFigure, reportRatio } from './measure';

// Rolls are saved one after another, first alone and then while 200 tournaments and 20,000
// matches are being backed up.
const teams = teamsNamed(Array.from({ length: 101 }, (_, index) => `Team ${index + 1}`));
const app = new App();
try {
  await app.launch();
  for (let batch = 0; batch < 20; batch++) {
    const cups = Array.from({ length: 10 }, (_, index) => cup(`${batch}-${index}`, { teams }));
    await app.ask('library:commit', { change: { put: libraryOf(cups) } });
  }
  await app.restart();

  const { alone, during, backups } = await app.page.evaluate(
    async (match) => {
      const { boxcars } = window as unknown as { boxcars: Bridge };
      const times = { alone: [] as number[], during: [] as number[], backups: [] as number[] };
      for (let run = 0; run < 5; run++) {
        for (const samples of [times.alone, times.during]) {
          const start = performance.now();
          const until =
            samples === times.alone
              ? new Promise((resolve) => setTimeout(resolve, 1000))
              : boxcars.ask('backup:now', null);
          let over = false;
          void until.then(() => (over = true));
          while (!over) {
            const before = performance.now();
            await boxcars.ask('library:commit', {
              change: { put: { matches: [match] } },
            });
            samples.push(performance.now() - before);
            await new Promise((resolve) => setTimeout(resolve, 30));
          }
          if (samples === times.during) times.backups.push(performance.now() - start);
        }
      }
      return times;
    },
    newMatch(quickSetup('quick')),
  );
  reportFigure('A backup of 20,000 matches', median(backups), 'ms');
  reportFigure('The slowest roll saved during one', Math.max(...during), 'ms');
  reportRatio('A roll saved during a backup, against alone', median(during), median(alone), {
    atMost: 5,
  });
} finally {
  await app.dispose();
}
