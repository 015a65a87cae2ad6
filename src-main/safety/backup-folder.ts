import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { RecordTexts } from '../../src-shared/files/archive';
import type { Replies } from '../../src-shared/ipc';
import type { Backup, BackupFile, BackupKind } from '../../src-shared/library/safety';
import { refuse, type Result } from '../../src-shared/result';
import { writeWhole } from '../disk';
import type { Archive } from './archive-file';
import { makeBackupName, parseBackupName, surplus } from './rotation';

/** Starting up needs none of it. */
const archiveFile = (): Promise<typeof import('./archive-file')> => import('./archive-file');

export class BackupFolder {
  constructor(readonly path: string) {}

  async made(): Promise<string> {
    await mkdir(this.path, { recursive: true });
    return this.path;
  }

  /** Newest first. */
  async list(): Promise<BackupFile[]> {
    const backups = (await this.names()).flatMap((name) => parseBackupName(name) ?? []);
    return backups.sort((a, b) => b.madeAt - a.madeAt || a.kind.localeCompare(b.kind));
  }

  async described(): Promise<Backup[]> {
    const { readHeader } = await archiveFile();
    return Promise.all(
      (await this.list()).map(async (backup) => {
        const header = await readHeader(join(this.path, backup.file));
        return { ...backup, counts: header?.counts ?? null };
      }),
    );
  }

  async read(file: string): Promise<Result<Archive>> {
    if (!parseBackupName(file)) return refuse('There is no such backup.');
    return (await archiveFile()).readArchive(join(this.path, file));
  }

  async newestGood(): Promise<Replies['backup:newest-good']> {
    const backups = await this.list();
    for (const [skipped, backup] of backups.entries()) {
      const archive = await this.read(backup.file);
      if (archive.ok)
        return { backup: { ...backup, counts: archive.value.header.counts }, skipped };
    }
    return { backup: null, skipped: backups.length };
  }

  /** Old backups go only once the new one is on the disk. Returns its name. */
  async write(kind: BackupKind, texts: RecordTexts, format: number): Promise<string> {
    const { makeArchiveFile } = await archiveFile();
    // Even if the clock has been put back, the latest backup must sort as the newest.
    const madeAt = Math.max(Date.now(), ((await this.list())[0]?.madeAt ?? 0) + 1);
    const file = makeBackupName(kind, madeAt);
    await writeWhole(join(await this.made(), file), await makeArchiveFile(texts, format, madeAt));
    const halfWritten = (await this.names()).filter(
      (name) => /\.\d+$/.test(name) && parseBackupName(name.replace(/\.\d+$/, '')),
    );
    const unwanted = [...surplus(await this.list()).map((backup) => backup.file), ...halfWritten];
    await Promise.allSettled(unwanted.map((name) => rm(join(this.path, name))));
    return file;
  }

  /** Puts the newest good backup out of the reach of the backups that follow some damage. */
  async pinNewest(): Promise<void> {
    const { backup } = await this.newestGood();
    if (!backup || backup.kind === 'before-damage') return;
    const pinned = makeBackupName('before-damage', backup.madeAt);
    await copyFile(join(this.path, backup.file), join(this.path, pinned));
  }

  private names(): Promise<string[]> {
    return readdir(this.path).catch(() => []);
  }
}
