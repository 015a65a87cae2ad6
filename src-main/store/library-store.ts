import { join } from 'node:path';
import type { Operations } from '../../src-shared/library/operation';
import type { TournamentSummary } from '../../src-shared/tournament/summary';
import { isDiskFull, isFileError, causeOf } from '../system/disk';
import { Queue } from '../system/queue';
import type { Batches, ChangePart } from './batches';
import { ChangeLog } from './change-log';
import { damage, Database, DatabaseFault } from './database';
import { operationsIn } from './log-file';
import { DISK_FULL, type AskStore } from './protocol';
import { Snapshot, type ReplacedRow } from './snapshot';
import { UndoSteps } from './undo-steps';

export interface StoreKeeper {
  /** Throws while the library has a problem that the person must settle first. */
  checkUsable(): void;
  /** Brings the database back in step with the log, or throws. */
  mend(fault: DatabaseFault): Promise<void>;
  changed(): void;
}

/** Long enough for the window to have drawn the tournament that it asked for. */
const PREPARE_AFTER_MS = 500;

/** The database and its change log, used by one job at a time and kept in step. */
export class LibraryStore {
  readonly database: Database;
  readonly log: ChangeLog;
  readonly undoSteps: UndoSteps;

  readonly #queue = new Queue();
  readonly #snapshots = new Set<Snapshot>();
  /** Whether a change failed at a point where the database may hold a part of it. */
  #inDoubt = false;
  #batches: Batches | undefined;
  #preparing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    profile: string,
    ask: AskStore,
    private readonly keeper: StoreKeeper,
  ) {
    this.database = new Database(ask);
    this.log = new ChangeLog(join(profile, 'log'));
    this.undoSteps = new UndoSteps(join(profile, 'undo'), this.database);
  }

  /** Runs a job while nothing else uses the store. It is for recovery, and mends nothing itself. */
  exclusively<T>(job: () => Promise<T>): Promise<T> {
    return this.#queue.run(job);
  }

  /** Runs `work` in its turn. If the database fails, that is mended and `work` is run again. */
  readonly use = <T>(work: (database: Database) => Promise<T>): Promise<T> =>
    this.#queue.run(async () => {
      this.keeper.checkUsable();
      if (this.#inDoubt) await this.#mend(new DatabaseFault('A change failed.'));
      for (let failures = 0; ; failures++) {
        try {
          return await work(this.database);
        } catch (error) {
          if (!(error instanceof DatabaseFault) || failures === 2) throw error;
          // A failure that comes back is taken for damage, whatever it calls itself.
          await this.#mend(failures === 0 ? error : damage());
        }
      }
    });

  /**
   * Makes one change: all of it or none, however large. It resolves once the change is on the disk
   * twice, with the summaries of its tournaments. `operations` may be called more than once.
   */
  commit(
    operations: (database: Database) => Operations | Promise<Operations>,
    undoStep?: string,
  ): Promise<TournamentSummary[]> {
    return this.use(async (database) => this.write(await operations(database), undoStep)).catch(
      (cause: unknown) => {
        if (!isFileError(cause)) throw cause;
        const reason = `The change could not be written: ${causeOf(cause)}.`;
        throw new Error(isDiskFull(cause) ? DISK_FULL : reason, { cause });
      },
    );
  }

  /** Opens a tournament here too in a moment, so that its first result need not wait for that. */
  expectAdditionsTo(id: string): void {
    clearTimeout(this.#preparing);
    const open = async (): Promise<unknown> => (await this.#loadBatches()).pages.open(id);
    this.#preparing = setTimeout(() => this.use(open).catch(() => undefined), PREPARE_AFTER_MS);
  }

  /** `commit`, for a job that already has the store to itself. */
  async write(operations: Operations, undoStep?: string): Promise<TournamentSummary[]> {
    const revision = this.database.revision + 1;
    const batches = await this.#loadBatches();
    // A list is made into rows first, so that what cannot be stored never reaches the log.
    const ready: ChangePart[] = [];
    if (Array.isArray(operations))
      for await (const batch of batches.of(operations)) ready.push(batch);
    const summaries: TournamentSummary[] = [];
    await this.log.append(revision, operations, async (logged) => {
      this.#inDoubt = true;
      const parts = ready.length > 0 ? ready : batches.of(operationsIn([logged]));
      for await (const batch of parts) {
        await this.#keepReplaced(batch, undoStep);
        await this.database.write(batch, batch.last ? revision : undefined);
        const rows = batch.tables.find(({ table }) => table === 'summaries')?.put ?? [];
        for (const { json } of rows) summaries.push(JSON.parse(json));
      }
    });
    this.#inDoubt = false;
    this.keeper.changed();
    return summaries;
  }

  /**
   * Replaces the library with what a recovery has pieced together, perhaps from the database itself.
   * So all of it is safe in the log before the database is touched, and it is never taken back.
   */
  async replace(
    operations: Operations,
    revision: number,
    logged: () => Promise<void>,
  ): Promise<void> {
    const change = await this.log.append(revision, operations, () => Promise.resolve());
    this.#dropSnapshots();
    await logged();
    await this.database.startRebuilding();
    await this.replay(operationsIn([change]), revision);
    this.keeper.changed();
  }

  /** Puts in the database what a backup or the log already holds. It too needs the store alone. */
  async replay(operations: Operations, revision: number): Promise<void> {
    for await (const batch of (await this.#loadBatches()).of(operations)) {
      await this.database.write(batch, batch.last ? revision : undefined);
    }
  }

  /** Hands `read` the library as it stands now, while changes go on. It may be called twice. */
  async withSnapshot<T>(read: (snapshot: Snapshot) => Promise<T>, retry = true): Promise<T> {
    const snapshot = await this.use(async (database) => {
      const begun = new Snapshot(await database.version(), this.use);
      this.#snapshots.add(begun);
      return begun;
    });
    try {
      return await read(snapshot);
    } catch (error) {
      if (!(error instanceof DatabaseFault) || !retry) throw error;
      await this.exclusively(() => this.#mend(error));
    } finally {
      this.#snapshots.delete(snapshot);
    }
    return this.withSnapshot(read, false);
  }

  async close(): Promise<void> {
    clearTimeout(this.#preparing);
    await this.exclusively(() => Promise.all([this.log.close(), this.undoSteps.clear()]));
  }

  /** They need the tournament engine, which starting up does not. */
  async #loadBatches(): Promise<Batches> {
    return (this.#batches ??= new (await import('./batches')).Batches(this.database));
  }

  async #mend(fault: DatabaseFault): Promise<void> {
    this.#inDoubt = true;
    await this.keeper.mend(fault);
    this.#inDoubt = false;
  }

  #dropSnapshots(): void {
    for (const snapshot of this.#snapshots) snapshot.overtaken = true;
    this.#snapshots.clear();
  }

  /** Gives the rows that a batch is about to replace to its undo step and to each snapshot. */
  async #keepReplaced({ clear, tables, extended }: ChangePart, undoStep?: string): Promise<void> {
    if (clear) this.#dropSnapshots();
    if (undoStep === undefined && this.#snapshots.size === 0) return;
    const requests = tables.flatMap(({ table, put, remove }) =>
      table === 'summaries' || table === 'pages'
        ? []
        : { kind: 'ids' as const, table, ids: [...remove, ...put.map(({ id }) => id)] },
    );
    const found = await this.database.readAll(requests);
    const replaced = requests.flatMap(({ table, ids }, index): ReplacedRow[] => {
      const rows = new Map(found[index]?.map((row) => [row.id, row]));
      return ids.map((id) => ({ collection: table, id, row: rows.get(id) ?? null }));
    });
    for (const snapshot of this.#snapshots) snapshot.keep(replaced);
    if (extended) await this.#keepForSnapshots(extended.id);
    if (undoStep !== undefined) await this.undoSteps.record(undoStep, replaced, extended);
  }

  /** A tournament that is added to is read only for a snapshot that has yet to reach it. */
  async #keepForSnapshots(id: string): Promise<void> {
    const key = { collection: 'tournaments', id } as const;
    const waiting = [...this.#snapshots].filter((snapshot) => snapshot.lacks(key));
    if (waiting.length === 0) return;
    const [row = null] = await this.database.read({ kind: 'ids', table: 'tournaments', ids: [id] });
    for (const snapshot of waiting) snapshot.keep([{ ...key, row }]);
  }
}
