import type { NamedRecord, Recoverable } from '../../src-shared/ipc/storage-status';
import type { BackupFolder } from '../backup/backup-folder';
import type { LibraryStore } from '../store/library-store';
import { operationsIn } from '../store/log-file';
import type { DatabaseVersion } from '../store/protocol';
import { describePlan, plannedOperations, planRecovery, tailAfter, type Evidence } from './plan';
import type { RepairNote } from './repair-note';
import { Salvage } from './salvage';
import { withWholeTournaments } from './whole-tournaments';
import { withRulesFirst } from './with-rules';

export interface MendRequest {
  /** The database as it has just been opened. */
  readonly version: DatabaseVersion;
  /** Whether it holds something wrong, and does not just lack the latest changes. */
  readonly damaged: boolean;
  readonly known: Evidence;
  /** Whether the person has agreed to go on without the changes that are missing. */
  readonly agreed: boolean;
  readonly note: RepairNote;
  /** Called before a recovery that falls short replaces the database. Gives the copy's folder. */
  keepFiles(): Promise<string | undefined>;
}

export type MendOutcome =
  /** `whole` means that it was damaged, and nothing was lost. A loss is told in the note. */
  | { readonly kind: 'caught-up' | 'whole' | 'short' }
  | { readonly kind: 'needs-agreement'; readonly recoverable: Recoverable };

/** Brings a database that is behind, wiped or damaged back to the last change that was saved. */
export async function mend(
  store: LibraryStore,
  folder: BackupFolder,
  { version, damaged, known, agreed, note, keepFiles }: MendRequest,
): Promise<MendOutcome> {
  const { database } = store;
  // A database that has got as far as the log shows that the log's end hides nothing.
  const openEnded = known.openEnded && version.revision < known.revision;
  const tail = version.revision < 0 ? null : tailAfter(version, { ...known, openEnded });
  if (tail && !tail.missing && !damaged) {
    // One at a time, so that a crash here leaves no addition to be made a second time.
    for (const change of tail.changes) await store.replay(operationsIn([change]), change.revision);
    // A crash between the log and the database leaves it one behind, which is no harm.
    return { kind: tail.changes.length > 1 ? 'whole' : 'caught-up' };
  }

  const copies = await planRecovery(folder, known);
  if (!copies.missing) {
    await database.startRebuilding();
    await store.replay(withWholeTournaments(plannedOperations(copies)), known.revision);
    return { kind: 'whole' };
  }

  const newer = tail !== null && version.revision >= (copies.backup?.revision ?? 0);
  const plan = newer ? { ...tail, backup: null } : copies;
  if (plan.missing && !agreed) {
    return { kind: 'needs-agreement', recoverable: { ...describePlan(plan), database: newer } };
  }
  const keptIn = await keepFiles();
  if (copies.backup) await folder.pin(copies.backup).catch(() => undefined);
  const salvage = newer ? new Salvage(database, version, copies, tail) : null;
  const unplayable: NamedRecord[] = [];
  const tell = (): Promise<void> => {
    const { lost = [], ...repair } = salvage?.repair ?? {};
    return note.set({
      older: [],
      missing: plan.missing,
      ...repair,
      lost: [...lost, ...unplayable],
      keptIn,
    });
  };
  await tell();
  // This is logged as a change that replaces everything, so the log is whole again from here.
  const pieces = salvage?.operations() ?? plannedOperations(plan);
  const operations = withRulesFirst(withWholeTournaments(pieces), unplayable);
  await store.replace(operations, known.revision + 1, tell);
  return { kind: 'short' };
}
