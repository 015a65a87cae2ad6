import { mkdir, open, readdir, rm, truncate, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Operations } from '../../src-shared/library/operation';
import { flushFolder } from '../system/disk';
import { chunksOf } from '../system/lines';
import { makeLogLine, scanLogFile, type LoggedChange, type LogScan } from './log-file';

interface OpenLogFile {
  readonly path: string;
  readonly handle: FileHandle;
}

const UNREADABLE: LogScan = { changes: [], last: 0, damagedEnd: true };

/**
 * Every change since the backup before last, in plain files outside the database. Each file is
 * named by the first revision that it is for. A backup starts a new file and removes old ones.
 */
export class ChangeLog {
  #file: OpenLogFile | null = null;

  constructor(private readonly folder: string) {}

  /** The last revision logged, or null if there is no log. It reads only the newest file. */
  async lastRevision(): Promise<number | null> {
    const first = (await this.#firstRevisions()).at(-1);
    return first === undefined ? null : Math.max(first - 1, (await this.#scan(first)).last);
  }

  /** The changes that can be read, in order, and whether later ones may have been lost. */
  async readable(): Promise<Pick<LogScan, 'changes' | 'damagedEnd'>> {
    // A revision is there twice if its first attempt failed and could not be taken back.
    const changes = new Map<number, LoggedChange>();
    let damagedEnd = true;
    for (const first of await this.#firstRevisions()) {
      const scan = await this.#scan(first);
      for (const change of scan.changes) changes.set(change.revision, change);
      ({ damagedEnd } = scan);
    }
    return { changes: [...changes.values()].sort((a, b) => a.revision - b.revision), damagedEnd };
  }

  /**
   * Appends a change, and has `store` put it in the database while the file is being flushed.
   * If either fails, the change is taken out of the log again.
   */
  async append(
    revision: number,
    operations: Operations,
    store: (change: LoggedChange) => Promise<void>,
  ): Promise<LoggedChange> {
    const { path, handle, start } = await this.#endOfFile(revision);
    const change = { kind: 'commit' as const, revision, at: Date.now(), bytes: 0, clears: false };
    async function* lines(): AsyncGenerator<string> {
      for await (const operation of operations) {
        const line = makeLogLine(operation);
        change.bytes += Buffer.byteLength(line);
        change.clears ||= operation.kind === 'clear';
        yield line;
      }
      yield makeLogLine(change);
    }
    try {
      for await (const chunk of chunksOf(lines())) await handle.appendFile(chunk);
      const outcomes = await Promise.allSettled([
        handle.datasync(),
        store({ ...change, path, start }),
      ]);
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      return { ...change, path, start };
    } catch (error) {
      await this.close();
      await truncate(path, start).catch(() => undefined);
      throw error;
    }
  }

  /** Goes on in the file for this revision, which is made unless it is there already. */
  async startFile(revision: number): Promise<OpenLogFile> {
    await this.close();
    await mkdir(this.folder, { recursive: true });
    const path = this.#pathOf(revision);
    const handle = await open(path, 'a');
    try {
      // A crash may have left half a line, which must not run into the next.
      if ((await handle.stat()).size > 0) await handle.appendFile('\n');
      await flushFolder(this.folder);
      return (this.#file = { path, handle });
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  /** Removes the files that hold nothing later than a revision. */
  async forgetUpTo(revision: number): Promise<void> {
    const firsts = await this.#firstRevisions();
    const spent = firsts.filter((_, index) => (firsts[index + 1] ?? Infinity) <= revision + 1);
    await Promise.allSettled(spent.map((first) => rm(this.#pathOf(first))));
  }

  async close(): Promise<void> {
    await this.#file?.handle.close().catch(() => undefined);
    this.#file = null;
  }

  async #endOfFile(revision: number): Promise<OpenLogFile & { start: number }> {
    const found = await this.#file?.handle.stat();
    // A file that was deleted while open would take writes, and keep none of them.
    if (this.#file && found?.nlink) return { ...this.#file, start: found.size };
    const file = await this.startFile(revision);
    return { ...file, start: (await file.handle.stat()).size };
  }

  #pathOf(first: number): string {
    return join(this.folder, `${String(first).padStart(10, '0')}.log`);
  }

  #scan(first: number): Promise<LogScan> {
    return scanLogFile(this.#pathOf(first)).catch(() => UNREADABLE);
  }

  async #firstRevisions(): Promise<number[]> {
    const names = await readdir(this.folder).catch(() => []);
    const ours = names.filter((name) => /^\d{10}\.log$/.test(name));
    return ours.map((name) => parseInt(name, 10)).sort((a, b) => a - b);
  }
}
