import type { ImportPreview } from '../files/archive/merge';
import type { RecordCounts, RecordKey } from '../library/collections';

/** Changes that were saved, and that neither the database, a backup nor the log can give back. */
export interface MissingChanges {
  /** Null if that cannot be told. */
  readonly count: number | null;
  /** They were made between these times, as far as those are known. */
  readonly after: number | null;
  readonly before: number | null;
}

/** What a recovery would give back. */
export interface Recoverable {
  /** The backup that it would start from, or null if it would start from the database or nothing. */
  readonly backup: { readonly madeAt: number; readonly counts: RecordCounts } | null;
  /** Whether it would start from the database, which is behind but newer than any good backup. */
  readonly database: boolean;
  /** How many later changes the log has. */
  readonly logged: number;
  readonly missing: MissingChanges | null;
}

/** Something that must be settled before the library can be used. */
export type StorageProblem = {
  readonly detail?: string;
  /** Where the database's files, as they were found, have been kept. */
  readonly keptIn?: string;
} & (
  | ({ readonly kind: 'incomplete' | 'unopenable' } & Recoverable)
  /** With these the library is sound, and is left as it is. */
  | { readonly kind: 'disk-full' | 'newer' | 'upgrade-failed' }
);

export function canRecover(problem: StorageProblem): problem is StorageProblem & Recoverable {
  return problem.kind === 'incomplete' || problem.kind === 'unopenable';
}

export interface NamedRecord extends RecordKey {
  readonly name: string;
}

/** What came of mending the database. With nothing in it, nothing was lost. */
export interface Repair {
  /** Damaged records that came back from a copy, which may lack their latest changes. */
  readonly older: readonly NamedRecord[];
  /** Damaged records of which there was no copy. */
  readonly lost: readonly NamedRecord[];
  readonly missing: MissingChanges | null;
  /** Whether rows had vanished or gone back, so that there may be losses which cannot be named. */
  readonly unexplained?: boolean;
  /** The time of a backup that was newer than the format 1 database that has been upgraded. */
  readonly newerBackup?: number;
  readonly keptIn?: string;
}

export interface StorageStatus {
  readonly problem: StorageProblem | null;
  /** Until the person dismisses it. */
  readonly repair: Repair | null;
  readonly backupFailure: string | null;
}

export const NO_PROBLEMS: StorageStatus = { problem: null, repair: null, backupFailure: null };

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
  /** The number of the last change in it; 0 for one of format 1. */
  readonly revision: number;
}

export interface Backup extends BackupFile {
  /** Null if the file cannot be read. */
  readonly counts: RecordCounts | null;
}

export interface OpenedArchive extends ImportPreview {
  readonly file: string;
  readonly madeAt?: number;
  /** For a file of one game: the id of its version, and what its author should know. */
  readonly game?: { readonly sport: string; readonly warnings: readonly string[] };
}

/** A file that the system asked Boxcars to open. Only main knows its path. */
export interface HandedFile {
  readonly id: number;
  readonly name: string;
}
