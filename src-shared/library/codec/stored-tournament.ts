import { z } from 'zod';
import { idSchema } from '../../base/id';
import { nameSchema } from '../../base/name';
import type { Side } from '../../base/side';
import { policySchema, type Policy } from '../../handicap/policy';
import { settingsSchema, type Settings } from '../../sports/core/settings';
import { sportIdSchema } from '../../sports/core/sport-id';
import { ratingSchema } from '../../teams/rating';
import type { Team } from '../../teams/team';
import type { Stations } from '../../tournament/play/stations';
import { amendmentSchema, type Amendment } from '../../tournament/setup/amendment';
import type { Entrant } from '../../tournament/setup/entrant';
import { formatSchema, roundOptionsSchema, type Format } from '../../tournament/setup/format';
import { ownScheduleSchema, type OwnSchedule } from '../../tournament/setup/schedule';
import { MOST_STATIONS } from '../../tournament/setup/station-count';
import type { Outset } from '../../tournament/tournament';

/**
 * A tournament as plain JSON, for the database, files and workers. Its two long lists hold tuples,
 * which are a third the size of named objects. Only the files of this folder look inside them.
 */
export interface StoredTournament {
  readonly id: string;
  readonly name: string;
  /** The sport's id. */
  readonly sport: string;
  readonly seed: number;
  readonly rules: Settings;
  readonly policy: Policy;
  readonly format: Format;
  /** In seed order. */
  readonly entrants: readonly EntrantRow[];
  readonly schedule?: OwnSchedule;
  readonly amendments?: readonly Amendment[];
  readonly journal: readonly EventRow[];
  readonly copyOf: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** What results were played on. Many share a row, so each names one by its place here. */
  readonly terms?: readonly TermsRow[];
  readonly outset?: Outset;
  readonly stations?: Stations;
}

/** The last three, or the last alone, are left out where they would hold nothing. */
export type EntrantRow = readonly [
  key: number,
  seed: number,
  line: number,
  region: string | null,
  id: string,
  name: string,
  short: string,
  colour: string,
  handicaps?: Team['handicaps'],
  style?: Team['style'],
  more?: Pick<Entrant, 'ratings' | 'group' | 'former'>,
];

export type TermsRow = readonly [
  home: Settings,
  visitor: Settings,
  chance: number,
  neutral: boolean,
  draw?: number,
];

export type MeetingCells = readonly [fixture: number, index: number, home: number, visitor: number];

export type ScoreCells = readonly [
  how: 'played' | 'typed',
  scoreline: string,
  homeTotal: number,
  visitorTotal: number,
  homeTally: number,
  visitorTally: number,
  overtimes: number,
];

export type EventRow =
  | readonly [
      kind: 'win',
      ...meeting: MeetingCells,
      ...score: ScoreCells,
      winner: Side,
      terms?: number,
    ]
  | readonly [kind: 'draw', ...meeting: MeetingCells, ...score: ScoreCells, terms?: number]
  | readonly [kind: 'forfeit', ...meeting: MeetingCells, winner: Side]
  | readonly [kind: 'double-forfeit', ...meeting: MeetingCells]
  | readonly [kind: 'sides', ...meeting: MeetingCells]
  | readonly [
      kind: 'handicaps',
      ...meeting: MeetingCells,
      handicaps: readonly [home: Settings, visitor: Settings] | null,
    ]
  | readonly [kind: 'venue', ...meeting: MeetingCells, neutral: boolean | null]
  | readonly [kind: 'replay', fixture: number, index: number]
  | readonly [kind: 'withdrawal', entrant: number, struck?: true]
  | readonly [kind: 'walkovers', entrant: number, fixtures: readonly number[]]
  | readonly [kind: 'pairing', round: string, seats: readonly number[]]
  | readonly [kind: 'hand-pairing', round: string, seats: readonly number[]];

export function rowsSchema<T>(): z.ZodType<readonly T[]> {
  const isRows = (value: unknown): boolean => Array.isArray(value) && value.every(Array.isArray);
  return z.custom<readonly T[]>(isRows, 'It should be a list of rows.');
}

const stationSchema = z.int().min(1).max(MOST_STATIONS);

export const stationsSchema: z.ZodType<Stations> = z.object({
  count: stationSchema,
  calls: z.array(
    z.object({
      fixture: z.int(),
      entrants: z.tuple([z.int(), z.int()]),
      station: stationSchema.nullable(),
    }),
  ),
});

/** The shape alone, cheap enough for every save. `decodeTournament` checks each row as it reads it. */
export const storedTournamentSchema: z.ZodType<StoredTournament> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
  seed: z.int(),
  rules: settingsSchema,
  policy: policySchema,
  format: formatSchema,
  entrants: rowsSchema<EntrantRow>(),
  schedule: ownScheduleSchema.optional(),
  amendments: z.array(amendmentSchema).optional(),
  journal: rowsSchema<EventRow>(),
  copyOf: idSchema.nullable(),
  createdAt: z.int(),
  updatedAt: z.int(),
  terms: rowsSchema<TermsRow>().optional(),
  outset: z
    .object({
      policy: policySchema,
      rounds: roundOptionsSchema,
      ratings: z.array(z.tuple([z.int(), ratingSchema])),
    })
    .optional(),
  stations: stationsSchema.optional(),
});
