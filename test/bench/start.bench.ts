import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { App, ROOT } from '../e2e/app';
import { SPORTS } from '../fixtures/sports';
import { storeKnockout } from './app/library';
import { medians, reportRatio } from './measure';

const here = (file: string) => fileURLToPath(new URL(`app/${file}`, import.meta.url));
const REST_MS = 10_000;

async function start(program: string, profile: string, ready: string, restMs: number) {
  const flags = [`--data-dir=${profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const env = { ...process.env, PROBE_READY: ready, PROBE_REST_MS: String(restMs) };
  const began = Date.now();
  const { stdout } = await promisify(execFile)(
    process.env.ELECTRON_EXEC_PATH!,
    ['-r', here('probe.cjs'), program, ...flags],
    { env, timeout: 120_000 },
  );
  const [, usableAt, kilobytes] = /PROBE (\d+) (\d+)/.exec(stdout)!.map(Number);
  return { ms: usableAt! - began, megabytes: kilobytes! / 1024 };
}

const [empty, full] = [new App(), new App()];
try {
  await full.launch();
  for (let cup = 0; cup < 200; cup++) {
    // 101 teams play 100 matches.
    await storeKnockout(full, `Cup ${cup + 1}`, 101, { kind: 'rest' }, SPORTS[cup % SPORTS.length]);
  }
  await full.quit();

  const starts = (restMs: number) =>
    [
      () => start(here('blank.js'), join(empty.folder, 'blank'), 'h1', restMs),
      () => start(ROOT, empty.profile, 'main button', restMs),
      () => start(ROOT, full.profile, 'main li button', restMs),
    ] as const;
  // The first starts fill the caches that every later one finds.
  for (const run of [...starts(2000), ...starts(500), ...starts(500)]) await run();

  const [blankMs, emptyMs, fullMs] = await medians(
    51,
    starts(300).map((run) => async () => (await run()).ms),
  );
  reportRatio('start with 20,000 matches / blank window', fullMs!, blankMs!, { atMost: 1.5 });
  reportRatio('start with 20,000 matches / empty library', fullMs!, emptyMs!, { atMost: 1.1 });

  const [blank, , stocked] = starts(REST_MS);
  const [blankMb, fullMb] = await medians(
    3,
    [blank, stocked].map((run) => async () => (await run()).megabytes),
  );
  reportRatio('memory at rest / blank window', fullMb!, blankMb!, { atMost: 1.7 }, 'MB');
} finally {
  await empty.dispose();
  await full.dispose();
}
