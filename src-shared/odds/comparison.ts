import { sum } from '../base/arrays';
import { SIDE_LABELS, SIDES } from '../base/side';
import { mean, toPairs, type Distribution } from '../dice/distribution';
import type { Counts, Experiment } from './experiment';
import { measureName, MEASURES, type Theory } from './theory';

/** An exact figure, beside an experiment's estimate of it. */
export interface Comparison {
  readonly label: string;
  readonly kind: 'chance' | 'mean';
  readonly exact: number;
  /** Null with no experiment, and for a figure that final scores do not show. */
  readonly seen: Estimate | null;
}

export interface Estimate {
  readonly value: number;
  /** About 19 experiments in 20 of this size land within this of the exact figure. */
  readonly margin: number;
  /** For a chance, the number of matches in which it happened. */
  readonly times?: number;
}

const DEVIATIONS_FOR_95 = 1.96;

/**
 * The margin uses the exact chance, because the observed one gives a margin of 0 for 10 wins in 10.
 */
export function estimateOf(exact: number, times: number, matches: number): Estimate {
  const margin = DEVIATIONS_FOR_95 * Math.sqrt((exact * (1 - exact)) / matches);
  return { value: times / matches, margin, times };
}

function meanEstimate(exact: Distribution, counts: Counts, matches: number): Estimate {
  const centre = mean(exact);
  const variance = sum(toPairs(exact).map(([value, chance]) => chance * (value - centre) ** 2));
  return {
    value: sum([...counts].map(([value, times]) => value * times)) / matches,
    margin: DEVIATIONS_FOR_95 * Math.sqrt(variance / matches),
  };
}

export function comparisonsOf(theory: Theory, experiment: Experiment | null): Comparison[] {
  const chance = (label: string, exact: number, times?: number): Comparison => ({
    label,
    kind: 'chance',
    exact,
    seen: experiment && times !== undefined ? estimateOf(exact, times, experiment.matches) : null,
  });
  const { home, draw, visitor } = theory.chances;
  const visitorWins = experiment
    ? experiment.matches - experiment.homeWins - experiment.draws
    : undefined;
  return [
    chance('Home wins', home, experiment?.homeWins),
    ...(draw > 0 ? [chance('Drawn', draw, experiment?.draws)] : []),
    chance('Visitors win', visitor, visitorWins),
    ...theory.figures.flatMap(({ key, label, value }) =>
      typeof value === 'number'
        ? [chance(label, value, key === 'overtime' ? experiment?.overtimes : undefined)]
        : SIDES.map((side) => chance(`${label}: ${SIDE_LABELS[side]}`, value[side])),
    ),
    ...MEASURES.map((measure): Comparison => {
      const exact = theory.measures[measure];
      return {
        label: `${measureName(measure, theory.units)}, mean`,
        kind: 'mean',
        exact: mean(exact),
        seen: experiment && meanEstimate(exact, experiment.counts[measure], experiment.matches),
      };
    }),
  ];
}
