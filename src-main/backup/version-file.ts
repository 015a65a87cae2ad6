import { crc32 } from 'node:zlib';
import { FORMAT } from '../../src-shared/library/format-number';
import { readFields, writeWhole } from '../system/disk';

/** Every later format must keep this sum, or this version will not know to leave its library alone. */
const checksumOf = (format: unknown, stamp: unknown): number => crc32(`${format} ${stamp}`);

/** `library.json`: what the database should be, kept outside it, where Chromium cannot wipe it. */
export class VersionFile {
  /** Null if the file is missing or damaged. */
  format: number | null = null;
  /** The revision of the last backup. In format 1, a number that rose with each backup. */
  stamp = 0;
  /**
   * The names of the last two backups, newest first. The log follows on from these, and not from
   * a backup of some other library that has been copied into the folder.
   */
  backups: readonly string[] = [];

  constructor(private readonly path: string) {
    const { format, stamp, sum, backups } = readFields(path);
    // Format 1 wrote no sum.
    const sound = sum === undefined ? format === 1 : sum === checksumOf(format, stamp);
    if (sound && typeof format === 'number' && typeof stamp === 'number') {
      [this.format, this.stamp] = [format, stamp];
      if (Array.isArray(backups)) this.backups = backups.map(String);
    }
  }

  /** The library has reached at least this revision. */
  get revision(): number {
    return this.format === FORMAT ? this.stamp : 0;
  }

  /** Resolves to whether it was written. A file that is out of date is behind the database, which raises no alarm. */
  async set(revision: number, backups: readonly string[] = []): Promise<boolean> {
    [this.format, this.stamp, this.backups] = [FORMAT, revision, backups];
    const fields = { format: FORMAT, stamp: revision, sum: checksumOf(FORMAT, revision), backups };
    return writeWhole(this.path, JSON.stringify(fields)).then(
      () => true,
      () => false,
    );
  }
}
