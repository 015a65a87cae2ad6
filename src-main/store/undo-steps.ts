import { createReadStream } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { keyOf } from '../../src-shared/library/collections';
import type { Operation } from '../../src-shared/library/operation';
import { linesOf } from '../system/lines';
import { makeLogLine, parseOperationLine } from './log-file';
import type { ReplacedRow } from './snapshot';

/**
 * For each step that can be undone, the operations that put back what it replaced. They are kept
 * in files, since deleting one tournament can replace more than fits in memory, until quitting.
 */
export class UndoSteps {
  readonly #steps = new Map<string, { readonly path: string; readonly keys: Set<string> }>();
  #made = 0;

  constructor(private readonly folder: string) {}

  /** A step may take several changes. Undo restores each record as it was before the first. */
  async record(id: string, replaced: readonly ReplacedRow[]): Promise<void> {
    if (this.#made === 0) await this.clear();
    const step = this.#steps.get(id) ?? {
      path: join(this.folder, String(++this.#made)),
      keys: new Set(),
    };
    this.#steps.set(id, step);
    const fresh = replaced.filter((row) => !step.keys.has(keyOf(row)));
    const lines = fresh.map(({ collection, id, row }) => {
      const operation: Operation = row
        ? { kind: 'put', collection, record: JSON.parse(row.json) }
        : { kind: 'remove', collection, id };
      return makeLogLine(operation);
    });
    await mkdir(this.folder, { recursive: true });
    // The first line feed ends any line that a full disk cut short.
    await appendFile(step.path, `\n${lines.join('')}`);
    for (const row of fresh) step.keys.add(keyOf(row));
  }

  async *operations(id: string): AsyncGenerator<Operation> {
    const step = this.#steps.get(id);
    if (!step) throw new Error('That can no longer be undone.');
    const missing = new Set(step.keys);
    for await (const line of linesOf(createReadStream(step.path))) {
      const operation = parseOperationLine(line);
      if (!operation || operation.kind === 'clear') continue;
      const { id } = operation.kind === 'put' ? operation.record : operation;
      if (missing.delete(keyOf({ collection: operation.collection, id }))) yield operation;
    }
    if (missing.size > 0) throw new Error('That cannot be undone: its record is damaged.');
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
