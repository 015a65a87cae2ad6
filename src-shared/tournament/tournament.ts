import { z } from 'zod';
import { nameSchema } from '../library/name';
import { idSchema } from '../library/team';
import { sportIdSchema } from '../sports/list';
import type { TournamentSummary } from './summary';

export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly sport: string;
  readonly updatedAt: number;
}

export const tournamentSchema: z.ZodType<Tournament> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
  updatedAt: z.int(),
});

export function summaryOf({ id, name, sport, updatedAt }: Tournament): TournamentSummary {
  const progress = { teams: 0, played: 0, total: 0, finished: false, champion: null };
  return { id, name, sport, updatedAt, format: 'Knockout', ...progress };
}
