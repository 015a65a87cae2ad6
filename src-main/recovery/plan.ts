import type { MissingChanges, Recoverable } from '../../src-shared/ipc/storage-status';
import { replacingWith, type Operation } from '../../src-shared/library/operation';
import type { BackupFolder, GoodBackup } from '../backup/backup-folder';
import { operationsIn, type LoggedChange } from '../store/log-file';

/** The logged changes that follow some state of the library. */
export interface LogTail {
  readonly changes: readonly LoggedChange[];
  /** Null if they lead all the way to the last change that was saved. */
  readonly missing: MissingChanges | null;
}

/** How to rebuild the library without its database. */
export interface RecoveryPlan extends LogTail {
  /** Null to start from nothing. */
  readonly backup: GoodBackup | null;
}

/** What is known from outside the database. */
export interface Evidence {
  readonly changes: readonly LoggedChange[];
  /** The last revision known to have been saved. */
  readonly revision: number;
  /** Whether there may have been later ones, since the log is gone or its end is damaged. */
  readonly openEnded: boolean;
  /** The names of the backups that the log is known to follow on from. */
  readonly ownBackups: readonly string[];
}

export function tailAfter(base: { revision: number; madeAt?: number }, known: Evidence): LogTail {
  const later = known.changes.filter(
    ({ revision }) => revision > base.revision && revision <= known.revision,
  );
  const restart = later.findLast(({ clears }) => clears);
  const from = restart ? restart.revision - 1 : base.revision;
  const changes = later.filter(({ revision }) => revision > from);
  const count = known.revision - from - changes.length;
  if (count <= 0 && !known.openEnded) return { changes, missing: null };

  const beforeGaps = changes.findLast(({ revision }, index) => revision === from + index + 1);
  const afterGaps = changes.find(
    ({ revision }, index) => known.revision - revision === changes.length - 1 - index,
  );
  const missing = {
    count: known.openEnded ? null : count,
    after: beforeGaps?.at ?? base.madeAt ?? null,
    before: known.openEnded ? null : (afterGaps?.at ?? null),
  };
  return { changes, missing };
}

export async function planRecovery(folder: BackupFolder, known: Evidence): Promise<RecoveryPlan> {
  const own = await folder.newestGood(({ file }) => known.ownBackups.includes(file));
  const plan = { backup: own, ...tailAfter(own ?? { revision: 0 }, known) };
  if (own || !plan.missing) return plan;
  // Any other backup is better than none, but it may be another library's, so nothing is promised.
  const other = await folder.newestGood(({ revision }) => revision <= known.revision);
  return other ? { backup: other, ...tailAfter(other, { ...known, openEnded: true }) } : plan;
}

export async function* plannedOperations({
  backup,
  changes,
}: RecoveryPlan): AsyncGenerator<Operation> {
  if (backup && !changes[0]?.clears) yield* replacingWith(backup.library);
  else yield { kind: 'clear' };
  yield* operationsIn(changes);
}

export function describePlan({ backup, changes, missing }: RecoveryPlan): Recoverable {
  return {
    backup: backup && { madeAt: backup.madeAt, counts: backup.header.counts },
    database: false,
    logged: changes.length,
    missing,
  };
}
