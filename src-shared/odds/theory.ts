import { fromPairs, sum, toPairs, type Distribution } from '../dice/distribution';
import { meetingChance, type Meeting } from '../match/terms';
import { at } from '../result';
import { perSide, SIDES, type PerSide } from '../side';
import type { Figure, Sport } from '../sports/sport';

/** All that can be worked out exactly about a meeting, before any toss. */
export interface Theory {
  /** Home's. */
  readonly chance: number;
  readonly figures: readonly Figure[];
  /** What is counted: "point", "run", "game". */
  readonly unit: string;
  readonly measures: Measures<Distribution>;
}

/** Each side's final tally, and Home's less the Visitors'. */
export type Measures<T> = PerSide<T> & { readonly margin: T };
export type Measure = keyof Measures<unknown>;
export const MEASURES: readonly Measure[] = [...SIDES, 'margin'];

export function theoryOf(sport: Sport, meeting: Meeting): Theory {
  const openers = sport.opening === 'toss' ? SIDES : (['home'] as const);
  const openings = openers.map((first) => ({ ...meeting, first }));
  const spreads = openings.map((terms) => sport.odds.spread(terms));
  const figures = openings.map((terms) => sport.odds.figures(sport.start(terms)));
  return {
    chance: meetingChance(sport, meeting),
    figures: at(figures, 0).map((_, index) => blendedFigure(figures.map((all) => at(all, index)))),
    unit: sport.tallyUnit(meeting.rules),
    measures: {
      ...perSide((side) => blended(spreads.map(({ tallies }) => tallies[side]))),
      margin: blended(spreads.map(({ margin }) => margin)),
    },
  };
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

export function measureName(measure: Measure, unit: string): string {
  if (measure === 'margin') return `Home’s margin in ${unit}s`;
  return `${measure === 'home' ? 'Home’s' : 'Visitors’'} ${unit}s`;
}
