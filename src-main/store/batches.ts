import type { JournalEnd } from '../../src-shared/library/codec/addition';
import { nameOf, type Operations, type PutOperation } from '../../src-shared/library/operation';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { summaryOf } from '../../src-shared/tournament/view/summarise';
import type { Database } from './database';
import { QUICK, type Batch, type StoredRow, type TableName } from './protocol';
import { rowOf } from './rows';
import { StoredSports } from './stored-sports';
import { TournamentPages } from './tournament-pages';

/** About as much JSON text as one transaction takes, so that memory stays flat. */
const BATCH_LENGTH = 2 * 1024 * 1024;
/** What a removal counts for. */
const REMOVAL_LENGTH = 500;

export interface ChangePart extends Batch {
  readonly last: boolean;
  /** The tournament that it adds to, and where that stood before. */
  readonly extended?: { readonly id: string; readonly before: JournalEnd };
}

/** Makes operations into the database's transactions. */
export class Batches {
  readonly pages: TournamentPages;

  constructor(private readonly database: Database) {
    this.pages = new TournamentPages(database);
  }

  /**
   * There is always at least one. An addition must be the last operation, so that it is written
   * with the revision: a change that is replayed after a crash then never finds it there already.
   */
  async *of(operations: Operations): AsyncGenerator<ChangePart> {
    const sports = new StoredSports(this.database);
    const replaced = new Set<string>();
    let batch = new BatchMaker();
    let extended: ChangePart['extended'];
    for await (const operation of operations) {
      if (extended) throw new Error('An addition must be the last part of its change.');
      if (batch.length > BATCH_LENGTH) {
        yield { ...batch.made(), last: false };
        batch = new BatchMaker();
      }
      if (operation.kind === 'clear') {
        batch.clear();
      } else if (operation.kind === 'add') {
        const { id } = operation.addition;
        if (replaced.has(id))
          throw new Error('A change cannot replace a tournament and add to it.');
        const { page, tournament, sum, before } = await this.pages.add(operation.addition);
        batch.set('pages', page.id, page);
        batch.set('summaries', id, summaryRow(tournament, sum));
        extended = { id, before };
      } else if (operation.kind === 'remove') {
        batch.set(operation.collection, operation.id, null);
        if (operation.collection !== 'tournaments') continue;
        batch.set('summaries', operation.id, null);
        replaced.add(operation.id);
      } else {
        const row = rowFor(operation);
        batch.set(operation.collection, row.id, row);
        if (operation.collection === 'gameVersions') sports.add(operation.record);
        if (operation.collection !== 'tournaments') continue;
        // This also refuses a tournament that would not open again.
        const tournament = await sports.open(operation.record);
        batch.set('summaries', row.id, summaryRow(tournament, row.sum));
        this.pages.keep(tournament, row.sum);
        replaced.add(row.id);
      }
    }
    yield { ...batch.made(), last: true, extended };
  }
}

/** Keeps only the last operation on each record. */
class BatchMaker {
  length = 0;
  #clear = false;
  readonly #tables = new Map<TableName, Map<string, StoredRow | null>>();

  clear(): void {
    this.#clear = true;
    this.#tables.clear();
  }

  /** Null removes the row. */
  set(table: TableName, id: string, row: StoredRow | null): void {
    this.#tables.set(table, (this.#tables.get(table) ?? new Map()).set(id, row));
    this.length += row?.json.length ?? REMOVAL_LENGTH;
  }

  made(): Batch {
    const tables = [...this.#tables].map(([table, rows]) => ({
      table,
      put: [...rows.values()].filter((row) => row !== null),
      remove: [...rows.keys()].filter((id) => !rows.get(id)),
    }));
    return { clear: this.#clear, tables };
  }
}

function rowFor(operation: PutOperation): StoredRow {
  const { collection, record } = operation;
  const row = rowOf(record.id, nameOf(operation), record);
  if (collection !== 'matches') return row;
  return {
    ...row,
    tournament: record.tournament?.id ?? QUICK,
    ...(record.outcome === null && { unfinishedAt: record.updatedAt }),
  };
}

function summaryRow(tournament: Tournament, tournamentSum: number): StoredRow {
  return { ...rowOf(tournament.id, tournament.name, summaryOf(tournament)), tournamentSum };
}
