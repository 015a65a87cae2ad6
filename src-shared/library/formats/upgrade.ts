import { at } from '../../base/arrays';
import { ok, reasonOf, refuse, type Result } from '../../base/result';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { COLLECTIONS } from '../collections';
import { RECORD_SCHEMAS, type Library, type Streamed } from '../library';
import { factsOf, type Fact } from './facts';
import { FORMAT_1_SCHEMAS, factsOfFormat1 } from './format-1';
import { parseRecord, type RecordSchemas } from './record-schemas';
import { upgradeFormat1 } from './upgrade-1';

/** A library of any format. It has passed that format's schemas. */
type AnyLibrary = object;

/** A released format. Its schemas never change, and it has one upgrade, to the next. */
interface OldFormat {
  readonly schemas: RecordSchemas;
  facts(library: AnyLibrary): AsyncIterable<Fact>;
  /** Takes the whole library, so it can move data between collections. It keeps their order. */
  upgrade(library: AnyLibrary): AnyLibrary;
}

/** From format 1 on. The current format is the one after the last. */
const OLD_FORMATS: readonly OldFormat[] = [
  { schemas: FORMAT_1_SCHEMAS, facts: factsOfFormat1, upgrade: upgradeFormat1 },
];

export function schemasOf(format: number): RecordSchemas {
  return OLD_FORMATS[format - 1]?.schemas ?? RECORD_SCHEMAS;
}

/**
 * A library in the current format. An older one is upgraded, and then refused unless every record
 * has the current shape and the library still has the same teams, results and dice.
 */
export async function upgraded(
  format: number,
  library: AnyLibrary,
  sports: SportCatalogue,
): Promise<Result<Streamed<Library>>> {
  const steps = OLD_FORMATS.slice(format - 1);
  try {
    const current = steps.reduce(
      (older, step) => step.upgrade(older),
      library,
    ) as Streamed<Library>;
    if (steps.length === 0) return ok(current);
    const fault =
      (await shapeFault(current)) ??
      (await difference(at(steps, 0).facts(library), factsOf(current, sports)));
    return fault ? refuse(fault) : ok(current);
  } catch (error) {
    return refuse(`The upgrade from format ${format} failed. ${reasonOf(error)}`);
  }
}

async function shapeFault(library: Streamed<Library>): Promise<string | null> {
  for (const collection of COLLECTIONS) {
    const ids = new Set<string>();
    for await (const made of collection === 'matches' ? library.matches() : library[collection]) {
      const record = parseRecord(collection, RECORD_SCHEMAS[collection], made);
      if (!record.ok) return `After the upgrade, ${record.reason}`;
      if (ids.has(made.id)) return `After the upgrade, two records have the id “${made.id}”.`;
      ids.add(made.id);
    }
  }
  return null;
}

async function difference(
  before: AsyncIterable<Fact>,
  after: AsyncGenerator<Fact>,
): Promise<string | null> {
  try {
    for await (const { about, text } of before) {
      const { value: now } = await after.next();
      if (now?.about !== about || now.text !== text) return `The upgrade would change ${about}.`;
    }
    const { value: extra } = await after.next();
    return extra ? `The upgrade would add ${extra.about}.` : null;
  } finally {
    await after.return(undefined);
  }
}
