import type { Match } from './match';

/** The matches among these in which a die has been rolled, by id. */
export function begunAmong(unfinished: readonly Match[]): ReadonlyMap<string, Match> {
  return new Map(unfinished.filter(({ log }) => log !== '').map((match) => [match.id, match]));
}
