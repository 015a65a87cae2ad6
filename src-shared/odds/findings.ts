import { mean, sum, toPairs, type Distribution } from '../dice/distribution';
import { SIDE_LABELS, SIDES } from '../side';
import type { Counts, Experiment } from './experiment';
import { measureName, MEASURES, type Theory } from './theory';

/** An exact figure, beside what an experiment made of it. */
export interface Finding {
  readonly label: string;
  readonly kind: 'chance' | 'mean';
  readonly exact: number;
  /** Null with no experiment, and for a figure that final scores do not show. */
  readonly seen: Sighting | null;
}

export interface Sighting {
  readonly value: number;
  /** About 19 experiments in 20 of this size land within this of the exact figure. */
  readonly margin: number;
  /** For a chance, the number of matches in which it happened. */
  readonly times?: number;
}

const DEVIATIONS_FOR_95 = 1.96;

/** The margin comes from the exact chance: one taken from 10 wins in 10 would claim to be 0. */
export function sightingOf(exact: number, times: number, matches: number): Sighting {
  const margin = DEVIATIONS_FOR_95 * Math.sqrt((exact * (1 - exact)) / matches);
  return { value: times / matches, margin, times };
}

function meanSighting(exact: Distribution, counts: Counts, matches: number): Sighting {
  const centre = mean(exact);
  const variance = sum(toPairs(exact).map(([value, chance]) => chance * (value - centre) ** 2));
  return {
    value: sum([...counts].map(([value, times]) => value * times)) / matches,
    margin: DEVIATIONS_FOR_95 * Math.sqrt(variance / matches),
  };
}

export function findingsOf(theory: Theory, experiment: Experiment | null): Finding[] {
  const chance = (label: string, exact: number, times?: number): Finding => ({
    label,
    kind: 'chance',
    exact,
    seen: experiment && times !== undefined ? sightingOf(exact, times, experiment.matches) : null,
  });
  const visitorWins = experiment ? experiment.matches - experiment.homeWins : undefined;
  return [
    chance('Home wins', theory.chance, experiment?.homeWins),
    chance('Visitors win', 1 - theory.chance, visitorWins),
    ...theory.figures.flatMap(({ key, label, value }) =>
      typeof value === 'number'
        ? [chance(label, value, key === 'overtime' ? experiment?.overtimes : undefined)]
        : SIDES.map((side) => chance(`${label}: ${SIDE_LABELS[side]}`, value[side])),
    ),
    ...MEASURES.map((measure): Finding => {
      const exact = theory.measures[measure];
      return {
        label: `${measureName(measure, theory.unit)}, mean`,
        kind: 'mean',
        exact: mean(exact),
        seen: experiment && meanSighting(exact, experiment.counts[measure], experiment.matches),
      };
    }),
  ];
}
