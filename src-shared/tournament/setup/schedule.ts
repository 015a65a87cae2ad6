import { z } from 'zod';
import { at } from '../../base/arrays';
import { isDate } from '../../base/dates';
import { LIMITS } from '../../base/limits';
import { nameKey, nameSchema, tidyName } from '../../base/name';
import type { Entrant, EntrantKey } from './entrant';

/** One row of a schedule that an organiser brings. */
export interface ListedFixture {
  /** Team ids. */
  readonly home: string;
  readonly visitor: string;
  /** From 0 or 1. Numbers may be skipped. */
  readonly round?: number;
  /** Rounds that have a name and no number come after the others, in the order listed. */
  readonly roundName?: string;
  /** YYYY-MM-DD */
  readonly date?: string;
  readonly neutral?: boolean;
  /** As `Sport.parseFinal` takes it, from Home's side. */
  readonly score?: string;
  /** The score is of a real match, so it stands even if the dice could not make it. */
  readonly real?: true;
}

/** A listed fixture as a tournament keeps it. A season has thousands, so it is a tuple. */
export type FixtureCells = readonly [
  round: number,
  home: EntrantKey,
  visitor: EntrantKey,
  date?: string | null,
  neutral?: true,
];

/** What a round is called: a name, the day that it is, or with neither its number. */
export interface RoundTitle {
  readonly name?: string;
  readonly date?: string;
}

/** The fixtures of a league that was given its own, in place of everyone playing everyone. */
export interface OwnSchedule {
  /** From round 1. Some may have no fixture. */
  readonly rounds: readonly RoundTitle[];
  /** Each one's place here is its key. */
  readonly fixtures: readonly FixtureCells[];
}

/** Where dates make the rounds, the last one holds the fixtures that have none. */
export const NO_DATE = 'No date';

export const dateSchema: z.ZodType<string> = z.custom<string>(isDate, 'It should be a date.');

export const roundTitleSchema = z.object({
  name: nameSchema.optional(),
  date: dateSchema.optional(),
});

/** The shape alone, cheap enough for every save. Each row is checked as it is laid out. */
export const fixtureCellsSchema: z.ZodType<readonly FixtureCells[]> = z.custom<FixtureCells[]>(
  (rows) => Array.isArray(rows) && rows.length <= LIMITS.fixtures && rows.every(Array.isArray),
  'It should be a list of fixtures.',
);

export const ownScheduleSchema: z.ZodType<OwnSchedule> = z.object({
  rounds: z.array(roundTitleSchema).max(LIMITS.rounds),
  fixtures: fixtureCellsSchema,
});

export function cellsOf(
  round: number,
  { home, visitor, date, neutral }: ListedFixture,
  keys: ReadonlyMap<string, EntrantKey>,
): FixtureCells {
  const cells = [round, keys.get(home) ?? -1, keys.get(visitor) ?? -1] as const;
  if (neutral) return [...cells, date ?? null, true];
  return date ? [...cells, date] : cells;
}

export function keysById(entrants: readonly Entrant[]): Map<string, EntrantKey> {
  return new Map(entrants.map(({ id, key }) => [id, key]));
}

export function namesRound({ round, roundName = '' }: ListedFixture): boolean {
  return round !== undefined || tidyName(roundName) !== '';
}

/** The rounds that some rows make, and the number from 1 of each row's. */
export interface ListedRounds {
  readonly titles: readonly RoundTitle[];
  readonly numbers: readonly number[];
}

/** By the rounds that the rows name, or else by their dates, or else dealt in order. */
export function roundsOfListed(listed: readonly ListedFixture[]): ListedRounds {
  if (listed.some(namesRound)) return asNamed(listed);
  if (listed.some(({ date }) => date)) return byDate(listed);
  const numbers = dealtRounds(listed);
  return { titles: Array.from({ length: numbers.at(-1) ?? 0 }, () => ({})), numbers };
}

function asNamed(listed: readonly ListedFixture[]): ListedRounds {
  const shift = listed.some(({ round }) => round === 0) ? 1 : 0;
  const last = listed.reduce((most, { round = -shift }) => Math.max(most, round + shift), 0);
  const titles = Array.from({ length: last }, (_, place): RoundTitle => {
    return shift ? { name: `Round ${place}` } : {};
  });
  const byName = new Map<string, number>();
  for (const { round, roundName = '' } of listed) {
    const name = tidyName(roundName);
    if (round === undefined || name === '') continue;
    titles[round + shift - 1] = { name };
    byName.set(nameKey(name), round + shift);
  }
  const numbers = listed.map(({ round, roundName = '' }) => {
    if (round !== undefined) return round + shift;
    const number = byName.get(nameKey(roundName)) ?? titles.push({ name: tidyName(roundName) });
    byName.set(nameKey(roundName), number);
    return number;
  });
  return { titles, numbers };
}

function byDate(listed: readonly ListedFixture[]): ListedRounds {
  const dates = [...new Set(listed.flatMap(({ date }) => date ?? []))].sort();
  const numberOf = new Map(dates.map((date, place) => [date, place + 1]));
  const titles: RoundTitle[] = dates.map((date) => ({ date }));
  if (listed.some(({ date }) => !date)) titles.push({ name: NO_DATE });
  return { titles, numbers: listed.map(({ date = '' }) => numberOf.get(date) ?? titles.length) };
}

/** Rounds from 1 that keep the rows in order. A new one begins when a team would play twice. */
function dealtRounds(listed: readonly ListedFixture[]): number[] {
  const busy = new Set<string>();
  let round = 1;
  return listed.map(({ home, visitor }) => {
    if (busy.has(home) || busy.has(visitor)) {
      round++;
      busy.clear();
    }
    busy.add(home).add(visitor);
    return round;
  });
}

/** Earlier dates first, and no date last. */
export function compareDates(a: string | undefined, b: string | undefined): number {
  if (a === b) return 0;
  return b === undefined || (a !== undefined && a < b) ? -1 : 1;
}

/** The places of some rows in order of play: by round, then by date, then as listed. */
export function playingOrder(
  listed: readonly ListedFixture[],
  numbers: readonly number[],
): number[] {
  return [...listed.keys()].sort(
    (a, b) =>
      at(numbers, a) - at(numbers, b) || compareDates(at(listed, a).date, at(listed, b).date),
  );
}

/** For rows that have passed `scheduleFault`. */
export function ownScheduleOf(
  listed: readonly ListedFixture[],
  entrants: readonly Entrant[],
): OwnSchedule {
  const { titles, numbers } = roundsOfListed(listed);
  const keys = keysById(entrants);
  return {
    rounds: titles,
    fixtures: playingOrder(listed, numbers).map((row) =>
      cellsOf(at(numbers, row), at(listed, row), keys),
    ),
  };
}
