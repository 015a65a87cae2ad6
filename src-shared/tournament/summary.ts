import { z } from 'zod';
import { nameSchema } from '../library/name';
import { badgeSchema, idSchema, type Badge } from '../library/team';
import { sportIdSchema } from '../sports/list';

/** What lists show of a tournament. It is stored apart, so that starting up reads no bracket. */
export interface TournamentSummary {
  readonly id: string;
  readonly name: string;
  readonly sport: string;
  /** In words: "Double knockout". */
  readonly format: string;
  readonly teams: number;
  readonly played: number;
  /** Played, and still expected. */
  readonly total: number;
  readonly finished: boolean;
  readonly champion: Badge | null;
  readonly updatedAt: number;
}

export const summarySchema: z.ZodType<TournamentSummary> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
  format: z.string(),
  teams: z.int(),
  played: z.int(),
  total: z.int(),
  finished: z.boolean(),
  champion: badgeSchema.nullable(),
  updatedAt: z.int(),
});
