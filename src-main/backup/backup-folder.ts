import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse, type Result } from '../../src-shared/base/result';
import type { ArchiveHeader } from '../../src-shared/files/archive/archive';
import type { Backup, BackupFile, BackupKind } from '../../src-shared/ipc/storage-status';
import { writeWhole } from '../system/disk';
import type { Archive, ArchiveRecords } from './archive-file';
import { makeBackupName, newestFirst, parseBackupName, surplus } from './rotation';

/** Starting up needs none of it. */
const archiveFile = (): Promise<typeof import('./archive-file')> => import('./archive-file');

/** The ending that `writeWhole` gives a file until it is complete. */
const DRAFT = /\.\d+$/;

export interface GoodBackup extends BackupFile, Archive {}

export class BackupFolder {
  constructor(readonly path: string) {}

  async made(): Promise<string> {
    await mkdir(this.path, { recursive: true });
    return this.path;
  }

  /** Null for a name that is no backup's, so the window cannot name a path. */
  pathOf(file: string): string | null {
    return parseBackupName(file) && join(this.path, file);
  }

  /** Newest first. */
  async list(): Promise<BackupFile[]> {
    return (await this.#names()).flatMap((name) => parseBackupName(name) ?? []).sort(newestFirst);
  }

  async described(): Promise<Backup[]> {
    const { readHeader } = await archiveFile();
    return Promise.all(
      (await this.list()).map(async (backup) => {
        const header = await readHeader(join(this.path, backup.file)).catch(() => null);
        return { ...backup, counts: header?.counts ?? null };
      }),
    );
  }

  async read(file: string): Promise<Result<Archive>> {
    const path = this.pathOf(file);
    return path ? (await archiveFile()).readArchive(path) : refuse('There is no such backup.');
  }

  async newestGood(
    wanted: (backup: BackupFile) => boolean = () => true,
  ): Promise<GoodBackup | null> {
    for (const backup of (await this.list()).filter(wanted)) {
      const archive = await this.read(backup.file);
      // The log is replayed from this revision, so a file that has been renamed will not do.
      if (!archive.ok || (archive.value.header.revision ?? 0) !== backup.revision) continue;
      return { ...backup, ...archive.value };
    }
    return null;
  }

  /** A backup counts as made only once it has been read back whole. Returns its name. */
  async write(kind: BackupKind, header: ArchiveHeader, records: ArchiveRecords): Promise<string> {
    const { archiveBytes, checkArchive } = await archiveFile();
    const file = makeBackupName({ kind, madeAt: header.madeAt, revision: header.revision ?? 0 });
    await writeWhole(join(await this.made(), file), archiveBytes(header, records), checkArchive);
    return file;
  }

  /** Copies a backup to where the automatic ones that follow some damage cannot push it out. */
  async pin(backup: BackupFile): Promise<void> {
    const pinned = makeBackupName({ ...backup, kind: 'before-damage' });
    if (pinned === backup.file) return;
    await writeWhole(join(this.path, pinned), createReadStream(join(this.path, backup.file)));
  }

  async remove(files: readonly string[]): Promise<void> {
    await Promise.allSettled(files.map((name) => rm(join(this.path, name))));
  }

  /** Removes the backups that are no longer needed, and any that a crash left half written. */
  async thin(kept: readonly string[]): Promise<void> {
    const drafts = (await this.#names()).filter(
      (name) => DRAFT.test(name) && parseBackupName(name.replace(DRAFT, '')),
    );
    const spare = surplus(await this.list()).map(({ file }) => file);
    await this.remove([...spare.filter((file) => !kept.includes(file)), ...drafts]);
  }

  #names(): Promise<string[]> {
    return readdir(this.path).catch(() => []);
  }
}
