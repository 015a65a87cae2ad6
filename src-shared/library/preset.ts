import { z } from 'zod';
import { policySchema, type Policy } from '../handicap/policy';
import { sportIdSchema } from '../sports/list';
import { nameSchema } from './name';
import { idSchema } from './team';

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
