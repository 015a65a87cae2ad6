import { z } from 'zod';
import { sideSchema, type Side } from '../side';
import { settingsSchema, type Settings } from '../sports/settings';
import type { Outcome } from '../sports/sport';

/**
 * All that has happened in a tournament, in order. Teams are numbered from 0 in seed order,
 * fixtures from 0 in the order of the layout, and the games of a series from 0. A row about a
 * game names both teams, so it can never be taken for a result between two others.
 */
export type Row = ResultRow | SidesRow | HandicapsRow | ReplayRow | WithdrawalRow | PairingRow;
export type ResultRow = ScoreRow | ForfeitRow;

export type GameRef = readonly [fixture: number, game: number, home: number, visitor: number];

export type ScoreRow = readonly [
  kind: 'played' | 'typed',
  ...meeting: GameRef,
  winner: Side,
  scoreline: string,
  homeTotal: number,
  visitorTotal: number,
  homeTally: number,
  visitorTally: number,
  overtimes: number,
];
/** Gives up the whole fixture, series or not. Nobody wins a double forfeit. */
type ForfeitRow = readonly [kind: 'forfeit', ...meeting: GameRef, winner: Side | null];
export type SidesRow = readonly [kind: 'sides', ...meeting: GameRef];
/** Null handicaps go back to the policy. */
export type HandicapsRow = readonly [
  kind: 'handicaps',
  ...meeting: GameRef,
  handicaps: readonly [home: Settings, visitor: Settings] | null,
];
/** Each one gives the game fresh dice. */
type ReplayRow = readonly [kind: 'replay', fixture: number, game: number];
type WithdrawalRow = readonly [kind: 'withdrew', team: number];
/** A Swiss round as announced: two seats a board, Home first, and -1 for an empty seat. */
export type PairingRow = readonly [kind: 'paired', round: number, seats: readonly number[]];

const count = z.int().nonnegative();
const meeting = [count, count.max(6), count, count] as const;
const figures = [count, count, count, count, count] as const;

export const rowSchema: z.ZodType<Row> = z.union([
  z.tuple([z.enum(['played', 'typed']), ...meeting, sideSchema, z.string().max(200), ...figures]),
  z.tuple([z.literal('forfeit'), ...meeting, sideSchema.nullable()]),
  z.tuple([z.literal('sides'), ...meeting]),
  z.tuple([
    z.literal('handicaps'),
    ...meeting,
    z.tuple([settingsSchema, settingsSchema]).nullable(),
  ]),
  z.tuple([z.literal('replay'), count, count.max(6)]),
  z.tuple([z.literal('withdrew'), count]),
  z.tuple([z.literal('paired'), count, z.array(z.int().min(-1))]),
]);

export function isResult(row: Row): row is ResultRow {
  return row[0] === 'played' || row[0] === 'typed' || row[0] === 'forfeit';
}

export function scoreRow(kind: ScoreRow[0], meeting: GameRef, outcome: Outcome): ScoreRow {
  const { winner, scoreline, totals, tally, overtimes } = outcome;
  const figures = [totals.home, totals.visitor, tally.home, tally.visitor, overtimes] as const;
  return [kind, ...meeting, winner, scoreline, ...figures];
}

export function outcomeOf(row: ScoreRow): Outcome {
  return {
    winner: row[5],
    scoreline: row[6],
    totals: { home: row[7], visitor: row[8] },
    tally: { home: row[9], visitor: row[10] },
    overtimes: row[11],
  };
}

/** The team that won, or null after a double forfeit. */
export function winnerOf(row: ResultRow): number | null {
  return row[5] && (row[5] === 'home' ? row[3] : row[4]);
}
