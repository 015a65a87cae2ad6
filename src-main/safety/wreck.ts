import { existsSync } from 'node:fs';
import { cp, link, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Chromium deletes a database that it finds corrupt, in the act of opening it. So its files get
 * second names just before, which copies nothing, and lose them again if all is well.
 */
export class Wreck {
  readonly #database: string;
  readonly #held: string;
  #linked = false;
  #absent = false;

  constructor(private readonly profile: string) {
    this.#database = join(profile, 'IndexedDB');
    this.#held = join(profile, 'opening');
  }

  async hold(): Promise<void> {
    await this.release();
    this.#absent = !existsSync(this.#database);
    this.#linked = await linkAll(this.#database, this.#held).then(
      () => true,
      () => false,
    );
  }

  async release(): Promise<void> {
    this.#linked = this.#absent = false;
    await rm(this.#held, { recursive: true, force: true }).catch(() => undefined);
  }

  /** Keeps the files for good. Returns their folder, if there were any. */
  async keep(): Promise<string | undefined> {
    if (this.#absent) return undefined;
    const folder = join(this.profile, `damaged-${new Date().toISOString().replaceAll(':', '-')}`);
    try {
      // Copied, because a file that still has its first name may be written to again.
      await cp(this.#linked ? this.#held : this.#database, folder, { recursive: true });
      return folder;
    } catch {
      return this.#linked ? rename(this.#held, folder).then(() => folder, noFolder) : undefined;
    } finally {
      await this.release();
    }
  }
}

const noFolder = (): undefined => undefined;

async function linkAll(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true });
  await mkdir(to);
  await Promise.all(
    entries.map((entry) =>
      (entry.isDirectory() ? linkAll : link)(join(from, entry.name), join(to, entry.name)),
    ),
  );
}
