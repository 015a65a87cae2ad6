import type { Bridge } from '../../src-shared/ipc/channels';
import { newMatch } from '../../src-shared/match/match';
import { defaultFormat } from '../../src-shared/tournament/setup/format';
import { inApp, type App } from '../e2e/app';
import { TournamentsPage } from '../e2e/pages/tournaments';
import { cup, libraryOf, quickSetup, teamsNamed } from '../fixtures/library';
import { median, medians, reportFigure, reportRatio } from './measure';

/** The app has no way to turn its log off, so the calls that write and flush it are emptied. */
function setLogging(app: App, on: boolean) {
  return app.electron.evaluate(async (_, on) => {
    const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath);
    const methods = Object.getPrototypeOf(handle);
    await handle.close();
    methods.real ??= { appendFile: methods.appendFile, datasync: methods.datasync };
    Object.assign(methods, on ? methods.real : { async appendFile() {}, async datasync() {} });
  }, on);
}

async function rollTime(app: App, logged: boolean) {
  await setLogging(app, logged);
  const times = await app.page.evaluate(
    async (match) => {
      const { boxcars } = window as unknown as { boxcars: Bridge };
      const times = [];
      for (let roll = 0; roll < 40; roll++) {
        const before = performance.now();
        const reply = await boxcars.ask('library:commit', {
          change: { put: { matches: [match] } },
        });
        if (!reply.ok) throw new Error(reply.reason);
        times.push(performance.now() - before);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return times;
    },
    { ...newMatch(quickSetup('quick')), log: '43165612 2445' },
  );
  return median(times);
}

await inApp(async (app) => {
  const [logged, unlogged] = await medians(11, [
    () => rollTime(app, true),
    () => rollTime(app, false),
  ]);
  reportRatio('a roll saved with the log, against without', logged, unlogged, { atMost: 1.5 });
});

/** The most memory that the app's processes held together, in megabytes, up to the next backup. */
function peakMemory(size: number, legs: number) {
  return inApp(async (app) => {
    const teams = teamsNamed(Array.from({ length: size }, (_, place) => `Team ${place + 1}`));
    const format = defaultFormat('league', size, { legs });
    await app.seed({ put: libraryOf([cup('Long', { teams, format }, 0)]) });
    const league = await new TournamentsPage(app).open('Long Cup');
    const peak = await app.electron.evaluateHandle(({ app }) => {
      const peak = { kilobytes: 0 };
      setInterval(() => {
        const sizes = app.getAppMetrics().map(({ memory }) => memory.workingSetSize);
        peak.kilobytes = Math.max(
          peak.kilobytes,
          sizes.reduce((sum, size) => sum + size),
        );
      }, 50);
      return peak;
    });
    const began = performance.now();
    await league.simulateRest();
    const { played } = (await app.overview()).tournaments[0]!;
    reportFigure(`simulating and saving ${played} matches`, performance.now() - began);
    await app.ask('backup:now', null);
    return (await peak.jsonValue()).kilobytes / 1024;
  });
}

const [few, many] = await medians(3, [() => peakMemory(39, 4), () => peakMemory(123, 4)]);
reportRatio('peak memory, 30,012 matches against 2,964', many, few, { atMost: 2 }, 'MB');
