import { copyFile, link, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { renamePatiently } from '../system/disk';

/**
 * Keeps a damaged database's files for someone to look into. Chromium deletes a database that it
 * finds corrupt, in the act of opening it. So its files get hard links just before, which copies
 * nothing, and lose them again if all is well.
 */
export class DamagedCopy {
  readonly #database: string;
  readonly #held: string;
  #holding = false;

  constructor(private readonly profile: string) {
    this.#database = join(profile, 'IndexedDB');
    this.#held = join(profile, 'opening');
  }

  async hold(): Promise<void> {
    await this.release();
    this.#holding = await succeeds(mirror(this.#database, this.#held, link));
  }

  async release(): Promise<void> {
    this.#holding = false;
    await remove(this.#held);
  }

  /**
   * Keeps the files for good, all of them or none, and returns their folder. If they were not held,
   * the database's present files are taken only when `asTheyAre`: after a wipe, those are new.
   */
  async keep(asTheyAre: boolean): Promise<string | undefined> {
    if (!this.#holding && !asTheyAre) return undefined;
    const folder = join(this.profile, `damaged-${new Date().toISOString().replaceAll(':', '-')}`);
    // Copied, because a file that the database still has may be written to again.
    if (await succeeds(mirror(this.#holding ? this.#held : this.#database, folder, copyFile))) {
      return folder;
    }
    await remove(folder);
    const moved = this.#holding && (await succeeds(renamePatiently(this.#held, folder)));
    return moved ? folder : undefined;
  }
}

function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}

async function remove(folder: string): Promise<void> {
  await succeeds(rm(folder, { recursive: true, force: true }));
}

async function mirror(
  from: string,
  to: string,
  take: (file: string, copy: string) => Promise<void>,
): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true });
  await mkdir(to);
  const outcomes = await Promise.allSettled(
    entries.map(async (entry) => {
      const [file, copy] = [join(from, entry.name), join(to, entry.name)];
      if (entry.isDirectory()) return mirror(file, copy, take);
      // Windows refuses to copy a lock file that is in use. It is empty, so nothing is lost.
      await take(file, copy).catch(async (error: unknown) => {
        if ((await stat(file)).size > 0) throw error;
      });
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
