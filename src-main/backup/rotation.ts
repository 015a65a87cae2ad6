import { ARCHIVE_ENDING } from '../../src-shared/files/archive/file-name';
import { BACKUP_KINDS, type BackupFile } from '../../src-shared/ipc/storage-status';

const DAY = 24 * 60 * 60 * 1000;

/**
 * Kept are the last ten backups, the last of each of seven days, and the last of each of eight
 * weeks. Only days and weeks that have a backup count, so a long break removes none.
 */
const TIERS = [
  { keep: 10, period: 1 },
  { keep: 7, period: DAY },
  { keep: 8, period: 7 * DAY },
];
const KEEP_OF_OTHER_KINDS = 5;

/** The backups that are no longer needed. */
export function surplus(backups: readonly BackupFile[]): BackupFile[] {
  const kept = new Set<BackupFile>();
  for (const kind of BACKUP_KINDS) {
    const ofKind = backups.filter((backup) => backup.kind === kind).sort(newestFirst);
    const tiers = kind === 'automatic' ? TIERS : [{ keep: KEEP_OF_OTHER_KINDS, period: 1 }];
    for (const { keep, period } of tiers) {
      const periods = new Set<number>();
      for (const backup of ofKind) {
        const index = Math.floor(backup.madeAt / period);
        if (periods.has(index) || periods.size === keep) continue;
        periods.add(index);
        kept.add(backup);
      }
    }
  }
  return backups.filter((backup) => !kept.has(backup));
}

/** By revision, since a clock can be wrong. Format 1's backups have none, and go by their time. */
export function newestFirst(a: BackupFile, b: BackupFile): number {
  return b.revision - a.revision || b.madeAt - a.madeAt || a.kind.localeCompare(b.kind);
}

/** `2026-03-01T19-30-05.250Z-r214-automatic.boxcars` */
export function makeBackupName({ kind, madeAt, revision }: Omit<BackupFile, 'file'>): string {
  const time = new Date(madeAt).toISOString().replaceAll(':', '-');
  return `${time}${revision > 0 ? `-r${revision}` : ''}-${kind}.${ARCHIVE_ENDING}`;
}

/** Null for any file that is not ours, which is then never touched. */
export function parseBackupName(file: string): BackupFile | null {
  const madeAt = Date.parse(file.slice(0, 24).replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'));
  if (Number.isNaN(madeAt)) return null;
  const revision = Number(/Z-r(\d+)-/.exec(file)?.[1] ?? 0);
  const kind = BACKUP_KINDS.find((kind) => makeBackupName({ kind, madeAt, revision }) === file);
  return kind ? { file, kind, madeAt, revision } : null;
}
