import { sum } from '../../../src-shared/base/arrays';
import { mean } from '../../../src-shared/dice/distribution';
import { formatSigned } from '../../../src-shared/odds/chance-words';
import { barsOf, likeliest, quantile, rangeOf, type Bar } from '../../../src-shared/odds/histogram';
import type { Study } from '../../../src-shared/odds/study';
import { measureName, type TallyMeasure } from '../../../src-shared/odds/theory';
import { countedMatches } from './comparison-words';

interface SpreadSubject {
  readonly study: Study;
  readonly measure: TallyMeasure;
}

/** What one chart draws. `top` is the greatest share that its axis must reach. */
export interface SpreadView extends SpreadSubject {
  readonly bars: readonly Bar[];
  readonly top: number;
}

/** Charts of the same sport and unit get the same axes, so that the eye can compare them. */
export function spreadViews(subjects: readonly SpreadSubject[], mostBars: number): SpreadView[] {
  return subjects.map((subject) => {
    const peers = subjects.filter(
      ({ study }) =>
        study.sport === subject.study.sport && study.theory.units === subject.study.theory.units,
    );
    const range = rangeOf(peers.map(({ study, measure }) => study.theory.measures[measure]));
    const barsFor = ({ study, measure }: SpreadSubject): Bar[] =>
      barsOf(study.theory.measures[measure], range, mostBars, study.experiment?.counts[measure]);
    const top = Math.max(...peers.flatMap(barsFor).flatMap(({ exact, seen }) => [exact, seen]));
    return { ...subject, bars: barsFor(subject), top };
  });
}

export function matchesOffChart({ study, bars }: SpreadView): number {
  return Math.round((study.experiment?.matches ?? 0) * (1 - sum(bars.map(({ seen }) => seen))));
}

export function describeChart({ study: { theory, experiment }, measure }: SpreadSubject): string {
  const exact = theory.measures[measure];
  const [low, high] = [0.05, 0.95].map((share) => formatSigned(quantile(exact, share)));
  const sentences = [
    `Chart of ${measureName(measure, theory.units)}.`,
    `The mean is ${formatSigned(mean(exact), 1)} and the likeliest is ${formatSigned(likeliest(exact))}.`,
    `At least 9 matches in 10 fall from ${low} to ${high}.`,
  ];
  if (experiment) {
    const values = [...experiment.counts[measure].keys()];
    const [least, most] = [Math.min(...values), Math.max(...values)].map((end) =>
      formatSigned(end),
    );
    sentences.push(
      `The ${countedMatches(experiment.matches)} played ran from ${least} to ${most}.`,
    );
  }
  return sentences.join(' ');
}
