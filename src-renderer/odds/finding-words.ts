import { formatSigned } from '../../src-shared/odds/chance-words';
import type { Finding, Sighting } from '../../src-shared/odds/findings';
import type { Study } from '../../src-shared/odds/study';
import { counted, formatChance, formatCount, listed } from '../../src-shared/words';

export function countedMatches(count: number): string {
  return counted(count, 'match', 'matches');
}

/** What came of experiments of one size. One alone is set against the theory. */
export function describeWins(studies: readonly Study[]): string {
  const [first, ...others] = studies;
  if (!first?.experiment) return '';
  const { matches, homeWins } = first.experiment;
  if (others.length === 0) {
    const won = `Home won ${formatCount(homeWins)} of ${countedMatches(matches)}`;
    const share = formatChance(first.theory.chance, 1);
    return `Set-up ${first.letter}: ${won}. The rules predict ${share}.`;
  }
  const wins = studies.map(
    ({ letter, experiment }) => `${formatCount(experiment?.homeWins ?? 0)} in ${letter}`,
  );
  return `Of ${countedMatches(matches)} each, Home won ${listed(wins)}.`;
}

export function formatExact({ kind, exact }: Finding): string {
  return kind === 'chance' ? formatChance(exact, 2) : formatSigned(exact, 2);
}

/** A run of wins is told in words, because "100%" would read as a certainty. */
export function formatSeen({ kind }: Finding, { value }: Sighting): string {
  if (kind === 'mean') return formatSigned(value, 2);
  if (value === 0) return 'never';
  return value === 1 ? 'every time' : formatChance(value, 2);
}

/** Rounded up, so that a margin is never shown as nothing. */
export function formatMargin({ kind }: Finding, { margin }: Sighting): string {
  const size = Math.ceil(margin * (kind === 'chance' ? 10_000 : 100)) / 100;
  return `± ${size.toFixed(2)}${kind === 'chance' ? '%' : ''}`;
}
