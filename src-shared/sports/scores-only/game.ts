import { z } from 'zod';
import { nameSchema } from '../../base/name';

/** Any game at all, such as chess or table football. Boxcars keeps its results, and rolls no dice. */
export interface ScoresOnlyGame {
  readonly name: string;
  readonly scoresOnly: true;
  readonly canDraw: boolean;
  readonly lowWins: boolean;
}

export const scoresOnlySchema: z.ZodType<ScoresOnlyGame> = z.strictObject({
  name: nameSchema,
  scoresOnly: z.literal(true),
  canDraw: z.boolean(),
  lowWins: z.boolean(),
});
