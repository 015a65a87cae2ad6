import { counted, formatChance, formatCount, listed } from '../../../src-shared/base/words';
import { formatSigned } from '../../../src-shared/odds/chance-words';
import type { Comparison, Estimate } from '../../../src-shared/odds/comparison';
import type { Study } from '../../../src-shared/odds/study';

export function countedMatches(count: number): string {
  return counted(count, 'match', 'matches');
}

/** Describes the results of experiments of one size. A single one is compared with the theory. */
export function describeWins(studies: readonly Study[]): string {
  const [first, ...others] = studies;
  if (!first?.experiment) return '';
  const { matches, homeWins } = first.experiment;
  if (others.length === 0) {
    const won = `Home won ${formatCount(homeWins)} of ${countedMatches(matches)}`;
    const share = formatChance(first.theory.chances.home, 1);
    return `Set-up ${first.letter}: ${won}. The rules predict ${share}.`;
  }
  const wins = studies.map(
    ({ letter, experiment }) => `${formatCount(experiment?.homeWins ?? 0)} in ${letter}`,
  );
  return `Of ${countedMatches(matches)} each, Home won ${listed(wins)}.`;
}

export function formatExact({ kind, exact }: Comparison): string {
  return kind === 'chance' ? formatChance(exact, 2) : formatSigned(exact, 2);
}

/** A share of 0 or 1 is put in words, because "0%" or "100%" would read as a certainty. */
export function formatSeen({ kind }: Comparison, { value }: Estimate): string {
  if (kind === 'mean') return formatSigned(value, 2);
  if (value === 0) return 'never';
  return value === 1 ? 'every time' : formatChance(value, 2);
}

/** Rounded up, so that a margin is never shown as nothing. */
export function formatMargin({ kind }: Comparison, { margin }: Estimate): string {
  const size = Math.ceil(margin * (kind === 'chance' ? 10_000 : 100)) / 100;
  return `± ${size.toFixed(2)}${kind === 'chance' ? '%' : ''}`;
}
