import type { LibraryRecord } from '../../src-shared/library/library';
import {
  nameOf,
  type Operation,
  type Operations,
  type PutOperation,
} from '../../src-shared/library/operation';
import type { TournamentSummary } from '../../src-shared/tournament/summary';
import { summaryOf } from '../../src-shared/tournament/view/summarise';
import { checksumOf } from './checksum';
import type { Database } from './database';
import { QUICK, type Batch, type StoredRow, type TableName } from './protocol';
import { StoredSports } from './stored-sports';

/** About as much JSON text as one transaction takes, so that memory stays flat. */
const BATCH_LENGTH = 2 * 1024 * 1024;
/** What a removal counts for. */
const REMOVAL_LENGTH = 500;

export interface ChangePart extends Batch {
  readonly last: boolean;
}

/** The transactions that carry out some operations. There is always at least one. */
export async function* batchesOf(
  operations: Operations,
  database: Database,
): AsyncGenerator<ChangePart> {
  const sports = new StoredSports(database);
  let batch = new BatchMaker();
  for await (const operation of operations) {
    if (batch.length > BATCH_LENGTH) {
      yield { ...batch.made(), last: false };
      batch = new BatchMaker();
    }
    batch.add(operation);
    if (operation.kind !== 'put') continue;
    if (operation.collection === 'gameVersions') sports.add(operation.record);
    // This also refuses a tournament that would not open again.
    if (operation.collection === 'tournaments')
      batch.addSummary(summaryOf(await sports.open(operation.record)));
  }
  yield { ...batch.made(), last: true };
}

/** Keeps only the last operation on each record. */
class BatchMaker {
  length = 0;
  #clear = false;
  readonly #tables = new Map<TableName, Map<string, StoredRow | null>>();

  add(operation: Operation): void {
    if (operation.kind === 'clear') {
      this.#clear = true;
      this.#tables.clear();
    } else if (operation.kind === 'remove') {
      this.#set(operation.collection, operation.id, null);
      if (operation.collection === 'tournaments') this.#set('summaries', operation.id, null);
    } else {
      this.#set(operation.collection, operation.record.id, rowFor(operation));
    }
  }

  /** For the tournament that has just been added. */
  addSummary(summary: TournamentSummary): void {
    const tournamentSum = this.#tables.get('tournaments')?.get(summary.id)?.sum;
    this.#set('summaries', summary.id, { ...rowOf(summary, summary.name), tournamentSum });
  }

  made(): Batch {
    const tables = [...this.#tables].map(([table, rows]) => ({
      table,
      put: [...rows.values()].filter((row) => row !== null),
      remove: [...rows.keys()].filter((id) => !rows.get(id)),
    }));
    return { clear: this.#clear, tables };
  }

  #set(table: TableName, id: string, row: StoredRow | null): void {
    this.#tables.set(table, (this.#tables.get(table) ?? new Map()).set(id, row));
    this.length += row?.json.length ?? REMOVAL_LENGTH;
  }
}

function rowFor(operation: PutOperation): StoredRow {
  const { collection, record } = operation;
  const row = rowOf(record, nameOf(operation));
  if (collection !== 'matches') return row;
  return {
    ...row,
    tournament: record.tournament?.id ?? QUICK,
    ...(record.outcome === null && { unfinishedAt: record.updatedAt }),
  };
}

function rowOf(record: Pick<LibraryRecord, 'id'>, name: string): StoredRow {
  const json = JSON.stringify(record);
  return { id: record.id, name, json, sum: checksumOf(record.id, json) };
}
