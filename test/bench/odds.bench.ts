import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { unwrap } from '../../src-shared/base/result';
import { playOut } from '../../src-shared/match/answer';
import { standardTerms } from '../../src-shared/match/terms';
import { replay } from '../../src-shared/match/timeline';
import { searchDesigns } from '../../src-shared/odds/designer';
import type { Entry } from '../../src-shared/sports/core/log';
import type { Sport, Terms } from '../../src-shared/sports/core/sport';
import { sportById, SPORTS } from '../fixtures/sports';
import { cpuTime, median, reportFigure, reportRatio } from './measure';

const SIMULATIONS = 100_000;
const TARGET = { atLeast: 1000 };
const LATER_MATCHES = 50;
const FRESH_STARTS = 5;

/** Every position of a match after a roll or a choice. Playing it works out no chance to win. */
function positions(sport: Sport, terms: Terms, seed: number): unknown[] {
  const log: Entry[] = [];
  playOut(sport, sport.start(terms), seed, log);
  return unwrap(replay(sport, terms, log)).steps.map(({ after }) => after);
}

async function costOfEach(sport: Sport, states: readonly unknown[]): Promise<number> {
  // Otherwise the collector's threads would charge earlier work to this.
  globalThis.gc?.();
  return (await cpuTime(() => states.forEach((state) => sport.odds.win(state)))) / states.length;
}

function termsFor(sport: Sport): Terms {
  return standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });
}

/** What one chance costs a program that has just started: before play, then ever warmer. */
async function fromCold(sport: Sport) {
  const terms = termsFor(sport);
  const opening = await costOfEach(sport, [sport.start(terms)]);
  const first = await costOfEach(sport, positions(sport, terms, 0));
  const seeds = Array.from({ length: LATER_MATCHES }, (_, index) => index + 1);
  const later = await costOfEach(
    sport,
    seeds.flatMap((seed) => positions(sport, terms, seed)),
  );
  return { opening, first, later };
}

type Costs = Awaited<ReturnType<typeof fromCold>>;

/** Tables cannot be forgotten, so each cold sample needs a process of its own. */
function inFreshProcess(sport: Sport): Costs {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), sport.id];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

async function report(sport: Sport) {
  const terms = termsFor(sport);
  const samples = Array.from({ length: FRESH_STARTS }, () => inFreshProcess(sport));
  const cost = (key: keyof Costs) => median(samples.map((sample) => sample[key]));
  const simulation = await cpuTime(() => {
    for (let seed = 0; seed < SIMULATIONS; seed++) playOut(sport, sport.start(terms), seed);
  });

  const label = `${sport.shortName}, 100,000 matches against one live chance`;
  reportRatio(`${label} in the first match`, simulation, cost('first'), TARGET);
  reportRatio(`${label} in the next ${LATER_MATCHES}`, simulation, cost('later'), TARGET);
  reportFigure(`${sport.shortName}, building the tables, once, before play`, cost('opening'));
  reportFigure(
    `${sport.shortName}, the designer’s whole search`,
    await cpuTime(() => searchDesigns(sport, terms, 2 / 3)),
  );
}

const [, , sampled] = process.argv;
if (sampled) console.log(JSON.stringify(await fromCold(sportById(sampled))));
else for (const sport of SPORTS) await report(sport);
