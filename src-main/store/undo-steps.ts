import { createReadStream } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cutBack, type JournalEnd } from '../../src-shared/library/codec/addition';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import { keyOf } from '../../src-shared/library/collections';
import type { Operation } from '../../src-shared/library/operation';
import { linesOf } from '../system/lines';
import type { ChangePart } from './batches';
import type { Database } from './database';
import { makeLogLine, parseOperationLine } from './log-file';
import { readRecords } from './queries';
import { recordIn } from './rows';
import type { ReplacedRow } from './snapshot';

interface KeptStep {
  readonly path: string;
  /** Of the records that the file holds. */
  readonly keys: Set<string>;
  /** Where each tournament ended before the step added to it. */
  readonly ends: Map<string, JournalEnd>;
}

const TOO_LATE = 'That can no longer be undone.';

/**
 * For each step that can be undone, the operations that put back what it replaced. They are kept
 * in files, since deleting one tournament can replace more than fits in memory, until quitting.
 * An addition replaces nothing, and is undone by cutting its tournament back.
 */
export class UndoSteps {
  readonly #steps = new Map<string, KeptStep>();
  #made = 0;

  constructor(
    private readonly folder: string,
    private readonly database: Database,
  ) {}

  /** A step may take several changes. Undo restores each record as it was before the first. */
  async record(
    id: string,
    replaced: readonly ReplacedRow[],
    extended: ChangePart['extended'],
  ): Promise<void> {
    if (this.#made === 0) await this.clear();
    const step: KeptStep = this.#steps.get(id) ?? {
      path: join(this.folder, String(++this.#made)),
      keys: new Set(),
      ends: new Map(),
    };
    this.#steps.set(id, step);
    const fresh = replaced.filter((row) => !step.keys.has(keyOf(row)));
    const lines = fresh.map(({ collection, id, row }) => {
      const operation: Operation = row
        ? { kind: 'put', collection, record: recordIn<never>(row) }
        : { kind: 'remove', collection, id };
      return makeLogLine(operation);
    });
    await mkdir(this.folder, { recursive: true });
    // The first line feed ends any line that a full disk cut short.
    await appendFile(step.path, `\n${lines.join('')}`);
    for (const row of fresh) step.keys.add(keyOf(row));
    if (!extended || step.ends.has(extended.id)) return;
    const keptWhole = step.keys.has(keyOf({ collection: 'tournaments', id: extended.id }));
    if (!keptWhole) step.ends.set(extended.id, extended.before);
  }

  async *operations(id: string): AsyncGenerator<Operation> {
    const step = this.#steps.get(id);
    if (!step) throw new Error(TOO_LATE);
    /** Those that the step added to, and then replaced. */
    const longer = new Map<string, StoredTournament>();
    for await (const operation of operationsKept(step)) {
      const isTournament = operation.kind === 'put' && operation.collection === 'tournaments';
      if (isTournament && step.ends.has(operation.record.id)) {
        longer.set(operation.record.id, operation.record);
      } else yield operation;
    }
    for (const [id, end] of step.ends) {
      const stored = longer.get(id) ?? (await readRecords(this.database, 'tournaments', [id]))[0];
      if (!stored || stored.journal.length < end.length) throw new Error(TOO_LATE);
      yield { kind: 'put', collection: 'tournaments', record: cutBack(stored, end) };
    }
  }

  async forget(ids: readonly string[]): Promise<void> {
    const paths = ids.flatMap((id) => this.#steps.get(id)?.path ?? []);
    for (const id of ids) this.#steps.delete(id);
    await Promise.allSettled(paths.map((path) => rm(path)));
  }

  async clear(): Promise<void> {
    this.#steps.clear();
    await rm(this.folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

async function* operationsKept({ path, keys }: KeptStep): AsyncGenerator<Operation> {
  const missing = new Set(keys);
  for await (const line of linesOf(createReadStream(path))) {
    const operation = parseOperationLine(line);
    if (operation?.kind !== 'put' && operation?.kind !== 'remove') continue;
    const { id } = operation.kind === 'put' ? operation.record : operation;
    if (missing.delete(keyOf({ collection: operation.collection, id }))) yield operation;
  }
  if (missing.size > 0) throw new Error('That cannot be undone: its record is damaged.');
}
