import type { BackupFile, BackupKind } from '../../src-shared/ipc/storage-status';
import { MAIN_COLLECTIONS } from '../../src-shared/library/collections';
import { FORMAT } from '../../src-shared/library/format-number';
import { replacingWith } from '../../src-shared/library/operation';
import type { LibraryStore } from '../store/library-store';
import { causeOf } from '../system/disk';
import { Queue } from '../system/queue';
import { BackupFolder } from './backup-folder';
import { BackupSchedule } from './schedule';
import type { VersionFile } from './version-file';

/** Makes and restores backups, one at a time, and keeps the change log short. */
export class Backups {
  readonly folder: BackupFolder;
  readonly schedule = new BackupSchedule(() => this.catchUp());

  readonly #queue = new Queue();

  constructor(
    path: string,
    private readonly store: LibraryStore,
    private readonly versionFile: VersionFile,
    /** Told why a backup failed, and told null when one succeeds. */
    private readonly report: (failure: string | null) => void,
  ) {
    this.folder = new BackupFolder(path);
  }

  /** Throws if the backup cannot be made. An empty library gets none. */
  make(kind: BackupKind): Promise<void> {
    return this.#queue.run(() => this.#make(kind));
  }

  /** Makes a backup if the newest lacks some change. A failure is reported, and not thrown. */
  catchUp(): Promise<void> {
    return this.#queue.run(async () => {
      if (await this.isOwed()) await this.#make('automatic').catch(() => undefined);
    });
  }

  async isOwed(): Promise<boolean> {
    return ((await this.#own())[0]?.revision ?? 0) < this.store.database.revision;
  }

  /** The backups that the log follows on from, and that are still there. Newest first. */
  async #own(): Promise<BackupFile[]> {
    return (await this.folder.list()).filter(({ file }) => this.versionFile.backups.includes(file));
  }

  /** Replaces the whole library, once what it holds now has been backed up. */
  restore(file: string): Promise<void> {
    return this.#queue.run(async () => {
      const archive = await this.folder.read(file);
      if (!archive.ok) throw new Error(`That backup cannot be restored. ${archive.reason}`);
      await this.#make('before-restore');
      await this.store.commit(() => replacingWith(archive.value.library));
    });
  }

  async #make(kind: BackupKind): Promise<void> {
    try {
      const made = await this.store.withSnapshot(async (snapshot) => {
        const { revision, counts } = snapshot.version;
        if (MAIN_COLLECTIONS.every((collection) => counts[collection] === 0)) return null;
        const header = { boxcars: FORMAT, madeAt: Date.now(), counts, revision };
        return { revision, file: await this.folder.write(kind, header, snapshot.records()) };
      });
      if (made) await this.#tidyAfter(kind, made.file, made.revision);
      this.report(null);
    } catch (cause) {
      const reason = `The backup failed: ${causeOf(cause)}.`;
      this.report(reason);
      throw new Error(reason, { cause });
    }
  }

  async #tidyAfter(kind: BackupKind, file: string, revision: number): Promise<void> {
    const { log, database } = this.store;
    // The log goes back one backup further than it must, in case this one comes to harm.
    const previous = (await this.#own()).find((backup) => backup.revision < revision);
    // Until the version file names this backup, a recovery would not trust it.
    if (!(await this.versionFile.set(revision, previous ? [file, previous.file] : [file]))) return;
    await this.store.exclusively(() => log.startFile(database.revision + 1));
    await log.forgetUpTo(previous?.revision ?? 0);
    // The other kinds are made just before an old backup is read, which must then still be there.
    if (kind === 'automatic') await this.folder.thin(this.versionFile.backups);
  }
}
