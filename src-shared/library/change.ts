import { z } from 'zod';
import { idSchema } from '../base/id';
import type { Addition } from './codec/addition';
import { rowsSchema, stationsSchema } from './codec/stored-tournament';
import { COLLECTIONS, perCollection, type PerCollection } from './collections';
import { RECORD_SCHEMAS, type Library } from './library';

/**
 * The only way the window changes the library: all of it or none, removals first.
 * Removing a tournament removes its matches and hand-overs too.
 */
export interface Change {
  readonly remove?: Partial<PerCollection<readonly string[]>>;
  readonly put?: Partial<Library>;
  /** Gives one tournament a copy of each match of another, without their passing the window. */
  readonly copyMatches?: { readonly from: string; readonly to: string };
  /** Adds to the journal of a tournament that the change neither puts nor removes. */
  readonly add?: Addition;
}

const additionSchema = z.object({
  id: idSchema,
  after: z.object({ length: z.int().min(0), updatedAt: z.int() }),
  journal: rowsSchema(),
  terms: rowsSchema().optional(),
  updatedAt: z.int(),
  stations: stationsSchema.optional(),
});

export const changeSchema = z.object({
  remove: z.partialRecord(z.enum(COLLECTIONS), z.array(idSchema)).optional(),
  put: z
    .object(perCollection((collection) => z.array(RECORD_SCHEMAS[collection]).optional()))
    .optional(),
  copyMatches: z.object({ from: idSchema, to: idSchema }).optional(),
  add: additionSchema.optional(),
}) as z.ZodType<Change>;
