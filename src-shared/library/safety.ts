import type { ImportPreview } from '../files/archive-merge';
import type { PerShelf, Shelf } from './shelf';

/** Something that must be settled before the library can be changed. */
export interface Trouble {
  /** `behind`: it opens, but is older than its own last backup. `newer`: a later Boxcars wrote it. */
  readonly kind: 'wiped' | 'behind' | 'unopenable' | 'disk-full' | 'newer';
  readonly detail?: string;
  /** Where the database's files, as they were found, have been kept. */
  readonly keptIn?: string;
}

/** Whether a backup would help. Otherwise the library is sound, and must be left as it is. */
export function isHarm({ kind }: Trouble): boolean {
  return kind !== 'disk-full' && kind !== 'newer';
}

/** A damaged record, which has been moved out of the library. */
export interface SetAside {
  readonly shelf: Shelf;
  readonly id: string;
  readonly name: string;
}

export interface SafetyStatus {
  readonly trouble: Trouble | null;
  /** Those that the person has not yet dealt with. */
  readonly setAside: readonly SetAside[];
  readonly backupFailure: string | null;
}

export const BACKUP_KINDS = [
  'automatic',
  'before-import',
  'before-restore',
  'before-upgrade',
  'before-damage',
] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export interface BackupFile {
  readonly file: string;
  readonly kind: BackupKind;
  readonly madeAt: number;
}

export interface Backup extends BackupFile {
  /** Null if the file cannot be read. */
  readonly counts: PerShelf<number> | null;
}

export interface OpenedArchive extends ImportPreview {
  readonly file: string;
  readonly madeAt: number;
}
