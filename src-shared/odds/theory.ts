import { at, sum } from '../base/arrays';
import { perSide, SIDES, type PerSide } from '../base/side';
import { fromPairs, toPairs, type Distribution } from '../dice/distribution';
import type { Chances } from '../match/chances';
import { matchupChances, type Matchup } from '../match/terms';
import type { Figure, Sport } from '../sports/core/sport';
import { tallyNoun } from '../sports/core/sport-words';

/** All that can be worked out exactly about a matchup, before any toss. */
export interface Theory {
  readonly chances: Chances;
  readonly figures: readonly Figure[];
  /** What is counted: "point", "run", "game". */
  readonly units: string;
  readonly measures: TallyMeasures<Distribution>;
}

/** Each side's final tally, and how far ahead Home ends: above 0 for a win, even if low wins. */
export type TallyMeasures<T> = PerSide<T> & { readonly margin: T };
export type TallyMeasure = keyof TallyMeasures<unknown>;
export const MEASURES: readonly TallyMeasure[] = [...SIDES, 'margin'];

export function theoryOf(sport: Sport, matchup: Matchup): Theory {
  const openers = sport.opening === 'toss' ? SIDES : (['home'] as const);
  const openings = openers.map((first) => ({ ...matchup, first }));
  const spreads = openings.map((terms) => sport.odds.spread(terms));
  const figures = openings.map((terms) => sport.odds.figures(sport.start(terms)));
  return {
    chances: matchupChances(sport, matchup),
    figures: at(figures, 0).map((_, index) => blendedFigure(figures.map((all) => at(all, index)))),
    units: tallyNoun(sport, matchup.rules).many,
    measures: {
      ...perSide((side) => blended(spreads.map(({ tallies }) => tallies[side]))),
      margin: blended(spreads.map(({ margin }) => (sport.lowWins ? mirrored(margin) : margin))),
    },
  };
}

function mirrored(distribution: Distribution): Distribution {
  return fromPairs(toPairs(distribution).map(([value, chance]) => [0 - value, chance]));
}

function blended(cases: readonly Distribution[]): Distribution {
  return fromPairs(cases.flatMap(toPairs).map(([value, chance]) => [value, chance / cases.length]));
}

function blendedFigure(cases: readonly Figure[]): Figure {
  const figure = at(cases, 0);
  const values = perSide(
    (side) =>
      sum(cases.map(({ value }) => (typeof value === 'number' ? value : value[side]))) /
      cases.length,
  );
  return { ...figure, value: typeof figure.value === 'number' ? values.home : values };
}

export function measureName(measure: TallyMeasure, units: string): string {
  if (measure === 'margin') return `Home’s margin in ${units}`;
  return `${measure === 'home' ? 'Home’s' : 'Visitors’'} ${units}`;
}
