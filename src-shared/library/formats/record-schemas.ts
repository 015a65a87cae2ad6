import type { z } from 'zod';
import { ok, refuse, type Result } from '../../base/result';
import { COLLECTION_NOUNS, type Collection, type PerCollection } from '../collections';

type RecordSchema = z.ZodType<{ readonly id: string }>;

/** The schemas of one format. An older one lacks the collections that came after it. */
export type RecordSchemas = Partial<PerCollection<RecordSchema>>;

/** The reason for a refusal is the end of a sentence: "this team’s colour is wrong." */
export function parseRecord(
  collection: Collection,
  schema: RecordSchema,
  stored: unknown,
): Result<{ readonly id: string }> {
  const record = schema.safeParse(stored);
  if (record.success) return ok(record.data);
  const [issue] = record.error.issues;
  const field = issue?.path.map(String).join('.') || 'record';
  return refuse(`this ${COLLECTION_NOUNS[collection][0]}’s ${field} is wrong. ${issue?.message}`);
}
