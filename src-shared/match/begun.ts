import type { Match } from './match';

/** Whether an unfinished match holds anything to lose: a roll, or a note that outlived its rolls. */
export function isBegun({ log, note }: Match): boolean {
  return log !== '' || note !== undefined;
}

/** The matches among these that are begun, by id. */
export function begunAmong(unfinished: readonly Match[]): ReadonlyMap<string, Match> {
  return new Map(unfinished.filter(isBegun).map((match) => [match.id, match]));
}
