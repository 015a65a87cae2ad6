import { z } from 'zod';
import { ok, refuse, unwrap, type Result } from '../../base/result';
import { formatCount } from '../../base/words';
import { countOf } from '../../library/collection-words';
import {
  COLLECTION_NOUNS,
  COLLECTIONS,
  keyOf,
  type Collection,
  type RecordCounts,
} from '../../library/collections';
import { FORMAT } from '../../library/format-number';
import { parseRecord, type RecordSchemas } from '../../library/formats/record-schemas';
import { schemasOf, upgraded } from '../../library/formats/upgrade';
import type { Library, Streamed } from '../../library/library';
import type { SportCatalogue } from '../../sports/core/catalogue';

/** The first line of a Boxcars file. */
export interface ArchiveHeader {
  /** The format of the records. */
  readonly boxcars: number;
  readonly madeAt: number;
  readonly counts: RecordCounts;
  /** In a backup, the number of the last change that it holds. */
  readonly revision?: number;
}

export const NOT_AN_ARCHIVE = 'It is not a Boxcars file.';

const count = z.int().nonnegative();
const versionSchema = z.object({ boxcars: z.int().min(1) });
const headerSchema = versionSchema.extend({
  madeAt: count.max(8.64e15),
  counts: z.partialRecord(z.enum(COLLECTIONS), count),
  revision: count.optional(),
});
const lineSchema = z.tuple([z.enum(COLLECTIONS), z.unknown()]);

export function parseHeader(line: string): Result<ArchiveHeader> {
  const value = jsonIn(line);
  const format = versionSchema.safeParse(value).data?.boxcars;
  if (format === undefined) return refuse(NOT_AN_ARCHIVE);
  // Before anything else, because a later format may differ in every other way.
  if (format > FORMAT) {
    return refuse(`A newer Boxcars made it (format ${format}). Update Boxcars to open it.`);
  }
  const header = headerSchema.safeParse(value);
  return header.success ? ok(header.data) : refuse('Its first line is damaged.');
}

/**
 * Checks every line after the header against the schemas of the file's own format, then upgrades
 * the whole. The matches are not kept: `lines` is called again each time that they are wanted.
 */
export async function parseArchive(
  header: ArchiveHeader,
  lines: () => AsyncIterable<string>,
  sports: SportCatalogue,
): Promise<Result<Streamed<Library>>> {
  const schemas = schemasOf(header.boxcars);
  const kept = new Map(Object.keys(schemas).map((name): [string, unknown[]] => [name, []]));
  const counts: Partial<Record<Collection, number>> = {};
  const seen = new Set<string>();
  let number = 1;
  for await (const text of lines()) {
    const line = parseLine(text, ++number, schemas);
    if (!line.ok) return line;
    const { collection, record } = line.value;
    const key = keyOf({ collection, id: record.id });
    if (seen.has(key)) {
      return refuse(
        `Line ${formatCount(number)} repeats an earlier ${COLLECTION_NOUNS[collection][0]}.`,
      );
    }
    seen.add(key);
    counts[collection] = (counts[collection] ?? 0) + 1;
    if (collection !== 'matches') kept.get(collection)?.push(record);
  }
  for (const collection of COLLECTIONS) {
    const [promised = 0, found = 0] = [header.counts[collection], counts[collection]];
    if (found === promised) continue;
    return refuse(
      `It should hold ${countOf(collection, promised)}, but holds ${formatCount(found)}.`,
    );
  }

  async function* matches(): AsyncGenerator<unknown> {
    let number = 1;
    for await (const text of lines()) {
      const { collection, record } = unwrap(parseLine(text, ++number, schemas));
      if (collection === 'matches') yield record;
    }
  }
  return upgraded(header.boxcars, { ...Object.fromEntries(kept), matches }, sports);
}

function parseLine(
  text: string,
  number: number,
  schemas: RecordSchemas,
): Result<{ collection: Collection; record: { readonly id: string } }> {
  const [collection, stored] = lineSchema.safeParse(jsonIn(text)).data ?? [];
  const schema = collection && schemas[collection];
  if (!schema) return refuse(`Line ${formatCount(number)} is not a record.`);
  const record = parseRecord(collection, schema, stored);
  if (record.ok) return ok({ collection, record: record.value });
  return refuse(`Line ${formatCount(number)}: ${record.reason}`);
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
