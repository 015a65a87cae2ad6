import { formatSigned } from '../../src-shared/odds/chance-words';
import type { Finding, Sighting } from '../../src-shared/odds/findings';
import { counted, formatChance } from '../../src-shared/words';

export function countedMatches(count: number): string {
  return counted(count, 'match', 'matches');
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
