import { z } from 'zod';
import { idSchema } from '../base/id';
import { nameSchema } from '../base/name';
import { sportIdSchema } from '../sports/core/sport-id';
import { policySchema, type Policy } from './policy';

/** A handicap policy saved under a name. */
export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly sport: string;
  readonly policy: Policy;
}

export const presetSchema: z.ZodType<Preset> = z.object({
  id: idSchema,
  name: nameSchema,
  sport: sportIdSchema,
  policy: policySchema,
});
