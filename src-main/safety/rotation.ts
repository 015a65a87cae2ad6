import { ARCHIVE_ENDING } from '../../src-shared/files/archive-version';
import { BACKUP_KINDS, type BackupFile, type BackupKind } from '../../src-shared/library/safety';

const DAY = 24 * 60 * 60 * 1000;

/**
 * How many to keep, and of what: the last of each of so many periods. Only periods that have a
 * backup count, so that a summer away from the game costs nothing.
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
    const newestFirst = backups.filter((b) => b.kind === kind).sort((a, b) => b.madeAt - a.madeAt);
    const tiers = kind === 'automatic' ? TIERS : [{ keep: KEEP_OF_OTHER_KINDS, period: 1 }];
    for (const { keep, period } of tiers) {
      const periods = new Set<number>();
      for (const backup of newestFirst) {
        const index = Math.floor(backup.madeAt / period);
        if (periods.has(index) || periods.size === keep) continue;
        periods.add(index);
        kept.add(backup);
      }
    }
  }
  return backups.filter((backup) => !kept.has(backup));
}

/** `2026-03-01T19-30-05.250Z-automatic.boxcars` */
export function makeBackupName(kind: BackupKind, madeAt: number): string {
  return `${new Date(madeAt).toISOString().replaceAll(':', '-')}-${kind}.${ARCHIVE_ENDING}`;
}

/** Null for any file that is not ours, which is then never touched. */
export function parseBackupName(file: string): BackupFile | null {
  const madeAt = Date.parse(file.slice(0, 24).replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'));
  if (Number.isNaN(madeAt)) return null;
  const kind = BACKUP_KINDS.find((known) => makeBackupName(known, madeAt) === file);
  return kind ? { file, kind, madeAt } : null;
}
