import { z } from 'zod';
import { matchSchema, type Match } from '../match/match';
import { tournamentSchema, type Tournament } from '../tournament/tournament';
import { presetSchema, type Preset } from './preset';
import type { Shelf } from './shelf';
import { idSchema, teamSchema, type Team } from './team';

/** Everything that a person has stored. */
export interface Library {
  readonly teams: readonly Team[];
  readonly presets: readonly Preset[];
  readonly tournaments: readonly Tournament[];
  readonly matches: readonly Match[];
}

export const RECORD_SCHEMAS = {
  teams: teamSchema,
  presets: presetSchema,
  tournaments: tournamentSchema,
  matches: matchSchema,
} as const;

/**
 * The only way the library changes: all of it or none, removals first.
 * Removing a tournament removes its matches too.
 */
export interface Change {
  readonly remove?: Partial<Readonly<Record<Shelf, readonly string[]>>>;
  readonly put?: Partial<Library>;
}

const ids = z.array(idSchema);

export const changeSchema: z.ZodType<Change> = z.object({
  remove: z
    .object({ teams: ids, presets: ids, tournaments: ids, matches: ids })
    .partial()
    .optional(),
  put: z
    .object({
      teams: z.array(teamSchema),
      presets: z.array(presetSchema),
      tournaments: z.array(tournamentSchema),
      matches: z.array(matchSchema),
    })
    .partial()
    .optional(),
});
