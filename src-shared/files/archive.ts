import { z } from 'zod';
import { RECORD_SCHEMAS, type Library } from '../library/change';
import { perShelf, SHELVES, type PerShelf } from '../library/shelf';
import { SHELF_NOUNS } from '../library/shelf-words';
import { ok, refuse, type Result } from '../result';
import { counted, formatCount } from '../words';
import { FORMAT, MIGRATIONS } from './archive-version';

/** The first line of a Boxcars file. */
export interface Header {
  /** The format of the records. */
  readonly boxcars: number;
  readonly madeAt: number;
  readonly counts: PerShelf<number>;
}

/** Each record as JSON text. */
export type RecordTexts = PerShelf<readonly string[]>;

/** Called after each record, so that long work can let other work in. */
export type Pause = () => Promise<void> | void;

export const NOT_AN_ARCHIVE = 'It is not a Boxcars file.';

const count = z.int().nonnegative();
const versionSchema = z.object({ boxcars: z.int().min(1) });
const headerSchema = versionSchema.extend({
  madeAt: count.max(8.64e15),
  counts: z.record(z.enum(SHELVES), count),
});
const lineSchema = z.tuple([z.enum(SHELVES), z.unknown()]);

/** The header, then a line for each record. */
export function* makeArchive(texts: RecordTexts, format: number, madeAt: number): Iterable<string> {
  const counts = perShelf((shelf) => texts[shelf].length);
  yield JSON.stringify({ boxcars: format, madeAt, counts });
  for (const shelf of SHELVES) {
    for (const text of texts[shelf]) yield `["${shelf}",${text}]`;
  }
}

export function parseHeader(line: string): Result<Header> {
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

/** Reads the lines after the header, bringing each record up to date and checking its shape. */
export async function parseArchive(
  header: Header,
  lines: Iterable<string>,
  pause: Pause,
): Promise<Result<Library>> {
  const steps = MIGRATIONS.slice(header.boxcars - 1);
  const found = perShelf(() => new Map<string, unknown>());
  let number = 1;
  for (const text of lines) {
    const place = `Line ${formatCount(++number)}`;
    const line = lineSchema.safeParse(jsonIn(text));
    if (!line.success) return refuse(`${place} is not a record.`);
    const [shelf, stored] = line.data;
    const [noun] = SHELF_NOUNS[shelf];
    const record = RECORD_SCHEMAS[shelf].safeParse(
      steps.reduce((older, step) => step(shelf, older), stored),
    );
    if (!record.success) {
      const [issue] = record.error.issues;
      const field = issue?.path.map(String).join('.') || 'record';
      return refuse(`${place}: this ${noun}’s ${field} is wrong. ${issue?.message}`);
    }
    if (found[shelf].has(record.data.id)) return refuse(`${place} repeats an earlier ${noun}.`);
    found[shelf].set(record.data.id, record.data);
    await pause();
  }
  for (const shelf of SHELVES) {
    const [promised, size] = [header.counts[shelf], found[shelf].size];
    if (size === promised) continue;
    const expected = counted(promised, ...SHELF_NOUNS[shelf]);
    return refuse(`It should hold ${expected}, but holds ${formatCount(size)}.`);
  }
  return ok(perShelf((shelf) => [...found[shelf].values()]) as Library);
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
