import { playOut } from '../../src-shared/match/answer';
import type { Entry } from '../../src-shared/match/log';
import { standardTerms } from '../../src-shared/match/terms';
import { replay } from '../../src-shared/match/timeline';
import { searchDesigns } from '../../src-shared/odds/designer';
import { unwrap } from '../../src-shared/result';
import { SPORTS } from '../../src-shared/sports/list';
import type { Sport, Terms } from '../../src-shared/sports/sport';
import { cpuTime, reportFigure, reportRatio } from './measure';

const SIMULATIONS = 100_000;
const TARGET = { atLeast: 1000 };
const LATER_MATCHES = 50;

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

for (const sport of SPORTS) {
  const terms = standardTerms(sport, { handicaps: sport.handicap.homeAdvantage });
  const opening = await costOfEach(sport, [sport.start(terms)]);
  const first = await costOfEach(sport, positions(sport, terms, 0));
  const later = await costOfEach(
    sport,
    Array.from({ length: LATER_MATCHES }, (_, seed) => positions(sport, terms, seed + 1)).flat(),
  );
  const simulation = await cpuTime(() => {
    for (let seed = 0; seed < SIMULATIONS; seed++) playOut(sport, sport.start(terms), seed);
  });

  const label = `${sport.shortName}, 100,000 matches against one live chance`;
  reportRatio(`${label} in the first match`, simulation, first, TARGET);
  reportRatio(`${label} in the next ${LATER_MATCHES}`, simulation, later, TARGET);
  reportFigure(`${sport.shortName}, the chance before play, which builds the tables`, opening);
  reportFigure(
    `${sport.shortName}, the designer’s whole search`,
    await cpuTime(() => searchDesigns(sport, terms, 2 / 3)),
  );
}
