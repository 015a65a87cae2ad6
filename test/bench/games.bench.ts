import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { READY_MADE } from '../../src-shared/sports/games/ready-made';
import type { Sport } from '../../src-shared/sports/core/sport';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';

const MATCHES = 20_000;
const TIMED_MATCHES = 100_000;
const FRESH_STARTS = 5;
const RELEASED = [
  'college-basketball',
  'pro-basketball',
  'college-football',
  'pro-football',
  'baseball',
  'tennis',
];
const RELEASE_1 = 'b356e94';

const ROOT = new URL('../../', import.meta.url);
/** Inside the project, so that the old code finds the same packages. */
const OLD_ROOT = new URL('test-results/release-1/', ROOT);

function checkOutRelease1() {
  mkdirSync(OLD_ROOT, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE_1, 'src-shared', 'package.json'], {
    cwd: ROOT,
    maxBuffer: 1 << 28,
  });
  execFileSync('tar', ['-x'], { cwd: OLD_ROOT, input });
}

/** A function that plays seeded matches, with home advantage, by the code under `root`. */
async function playerOf(root: URL, sport: Sport) {
  const { playOut } = await import(new URL('src-shared/match/answer.ts', root).href);
  const { standardTerms } = await import(new URL('src-shared/match/terms.ts', root).href);
  const terms = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });
  return (matches: number) => {
    for (let seed = 0; seed < matches; seed++) playOut(sport, sport.start(terms), seed);
  };
}

async function warmPlay(root: URL, sport: Sport) {
  const play = await playerOf(root, sport);
  const matches = sport.id === 'tennis' ? TIMED_MATCHES / 20 : TIMED_MATCHES;
  play(matches / 5);
  return cpuTime(() => play(matches));
}

const current = async (id: string) => (await import('../fixtures/sports')).sportById(id);

/** Each is taken in a process of its own, which has compiled and solved nothing before. */
const MEASURES: Record<string, (id: string) => Promise<number>> = {
  async solve(id) {
    const { compileGame } = await import('../../src-shared/sports/compile/compile-game');
    const { standardTerms } = await import('../../src-shared/match/terms');
    globalThis.gc?.();
    return cpuTime(() => {
      const sport = compileGame(READY_MADE.get(id)!, id);
      const terms = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });
      const start = sport.start(terms);
      return [
        sport.odds.win(start),
        sport.odds.draw(start),
        sport.odds.figures(start),
        sport.odds.spread(terms),
      ];
    });
  },
  async edit(id) {
    const { checkGame } = await import('../../src-shared/sports/compile/check-game');
    const { analyseGame } = await import('../../src-shared/sports/compile/analyse-game');
    globalThis.gc?.();
    return cpuTime(() => analyseGame(checkGame(READY_MADE.get(id)).game!));
  },
  async play(id) {
    const play = await playerOf(ROOT, await current(id));
    globalThis.gc?.();
    return cpuTime(() => play(MATCHES));
  },
  now: async (id) => warmPlay(ROOT, await current(id)),
  async released(id) {
    const { sportById } = await import(new URL('src-shared/sports/list.ts', OLD_ROOT).href);
    return warmPlay(OLD_ROOT, sportById(id));
  },
};

function fresh(measure: string, id: string) {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), measure, id];
  return () => Number(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

async function report() {
  for (const [id, { shortName }] of READY_MADE) {
    const [solve, play, edit] = await medians(FRESH_STARTS, [
      fresh('solve', id),
      fresh('play', id),
      fresh('edit', id),
    ]);
    reportRatio(`${shortName}, compiling and solving against 20,000 matches`, solve, play, {
      atMost: 1,
    });
    reportFigure(`${shortName}, checking and analysing it`, edit);
  }
  checkOutRelease1();
  try {
    for (const id of RELEASED) {
      const [now, released] = await medians(FRESH_STARTS, [
        fresh('now', id),
        fresh('released', id),
      ]);
      reportRatio(`${(await current(id)).shortName}, play against release 1`, now, released, {
        atMost: 1.5,
      });
    }
  } finally {
    rmSync(OLD_ROOT, { recursive: true });
  }
}

const [, , measure, id] = process.argv;
if (measure && id) console.log(await MEASURES[measure]!(id));
else await report();
