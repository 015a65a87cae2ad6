import type { NamedRecord, Repair } from '../../src-shared/ipc/storage-status';
import type { Addition } from '../../src-shared/library/codec/addition';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import { COLLECTIONS, keyOf, type Collection } from '../../src-shared/library/collections';
import { nameOf, type Operation, type PutOperation } from '../../src-shared/library/operation';
import { everyRow, type Database } from '../store/database';
import { operationsIn } from '../store/log-file';
import { addChecksum, type DatabaseVersion, type StoredRow } from '../store/protocol';
import { hasItsChecksum, isIntact, recordIn, sumOf } from '../store/rows';
import { plannedOperations, type LogTail, type RecoveryPlan } from './plan';
import { withWholeTournaments } from './whole-tournaments';

/**
 * Rebuilds a library when the database is damaged and the backup and log fall short too. It takes
 * the database's sound rows, the latest other copy of each damaged one, and then the later changes.
 */
export class Salvage {
  readonly #older: NamedRecord[] = [];
  readonly #lost: NamedRecord[] = [];
  #unexplained = false;

  constructor(
    private readonly database: Database,
    private readonly version: DatabaseVersion,
    private readonly copies: RecoveryPlan,
    private readonly tail: LogTail,
  ) {}

  /** Complete once `operations` has run. */
  get repair(): Repair {
    const { missing } = this.tail;
    return { older: this.#older, lost: this.#lost, missing, unexplained: this.#unexplained };
  }

  async *operations(): AsyncGenerator<Operation> {
    yield { kind: 'clear' };
    const damaged = new Map<string, NamedRecord>();
    const damagedTournaments: StoredRow[] = [];
    const sound = new Set<string>();
    /** The collections from which rows have vanished. */
    const short = new Set<Collection>();
    let total = 0;
    for (const collection of COLLECTIONS) {
      let count = 0;
      for await (const row of this.#rowsOf(collection)) {
        const named = { collection, id: row.id, name: String(row.name) };
        [count, total] = [count + 1, addChecksum(total, sumOf(row))];
        if (!isIntact(row)) {
          damaged.set(keyOf(named), named);
          if (collection === 'tournaments') damagedTournaments.push(row);
        } else {
          sound.add(keyOf(named));
          yield { kind: 'put', collection, record: recordIn<never>(row) };
        }
      }
      if (count < this.version.counts[collection]) short.add(collection);
    }
    this.#unexplained =
      this.version.partial ||
      short.size > 0 ||
      (damaged.size === 0 && total !== this.version.total);

    const found = await this.#latestCopies(
      (collection, key) => damaged.has(key) || (short.has(collection) && !sound.has(key)),
    );
    const additions = damagedTournaments.flatMap((row) => takeSoundParts(row, found));
    for (const [key, named] of damaged) if (!found.has(key)) this.#lost.push(named);
    for (const copy of found.values()) this.#older.push(namedRecord(copy));
    yield* found.values();
    for (const addition of additions) yield { kind: 'add', addition };
    yield* operationsIn(this.tail.changes);
  }

  #rowsOf(table: Collection): AsyncIterable<StoredRow> {
    return everyRow(table, async (after, limit) =>
      (await this.database.readUnchecked([{ kind: 'page', table, after, limit }])).flat(),
    );
  }

  async #latestCopies(
    isWanted: (collection: Collection, key: string) => boolean,
  ): Promise<Map<string, PutOperation>> {
    const found = new Map<string, PutOperation>();
    for await (const operation of withWholeTournaments(plannedOperations(this.copies))) {
      if (operation.kind === 'remove') found.delete(keyOf(operation));
      if (operation.kind !== 'put') continue;
      const key = keyOf({ collection: operation.collection, id: operation.record.id });
      if (isWanted(operation.collection, key)) found.set(key, operation);
    }
    return found;
  }
}

/**
 * Of a damaged tournament, its own row is taken if that is sound and no other copy is later.
 * Returns the sound pages that are later still.
 */
function takeSoundParts(row: StoredRow, found: Map<string, PutOperation>): Addition[] {
  const key = keyOf({ collection: 'tournaments', id: row.id });
  const copy = found.get(key)?.record as StoredTournament | undefined;
  const own = hasItsChecksum(row) ? recordIn<StoredTournament>({ ...row, pages: [] }) : undefined;
  const record = !own || (copy && copy.updatedAt > own.updatedAt) ? copy : own;
  if (!record) return [];
  found.set(key, { kind: 'put', collection: 'tournaments', record });
  const pages = (row.pages ?? []).filter(hasItsChecksum).map(recordIn<Addition>);
  return pages.filter(({ updatedAt }) => record === own || updatedAt > record.updatedAt);
}

function namedRecord(operation: PutOperation): NamedRecord {
  return { collection: operation.collection, id: operation.record.id, name: nameOf(operation) };
}
