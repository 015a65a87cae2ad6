import { join } from 'node:path';
import { reasonOf } from '../../src-shared/base/result';
import {
  canRecover,
  NO_PROBLEMS,
  type Repair,
  type StorageStatus,
} from '../../src-shared/ipc/storage-status';
import { FORMAT } from '../../src-shared/library/format-number';
import { Backups } from '../backup/backups';
import { VersionFile } from '../backup/version-file';
import { DatabaseFault } from '../store/database';
import { LibraryStore } from '../store/library-store';
import { DISK_FULL, REBUILDING, WIPED, type AskStore } from '../store/protocol';
import { isDiskFull } from '../system/disk';
import { DamagedCopy } from './damaged-copy';
import { describePlan, planRecovery, type Evidence } from './plan';
import { RepairNote } from './repair-note';

export interface Surroundings {
  readonly profile: string;
  readonly ask: AskStore;
  /** Removes the database's files, even if it will not open. */
  eraseDatabase(): Promise<void>;
  report(status: StorageStatus): void;
}

/** A backup that the last run still owed waits until starting up is well over. */
const OWED_BACKUP_MS = 15_000;

const NOTHING_LOST: Repair = { older: [], lost: [], missing: null };

/** Opens the library, upgrades it, and mends it whenever its database comes to harm. */
export class Recovery {
  readonly store: LibraryStore;
  readonly backups: Backups;
  status = NO_PROBLEMS;

  readonly #versionFile: VersionFile;
  readonly #copy: DamagedCopy;
  readonly #note: RepairNote;
  #opened: Promise<void> | undefined;
  /** Whether it is the database itself that will not open, and not some other file. */
  #databaseAtFault = false;
  /** The last revision saved. Null until the database has once been found in step. */
  #saved: number | null = null;

  constructor(private readonly world: Surroundings) {
    const { profile } = world;
    this.#versionFile = new VersionFile(join(profile, 'library.json'));
    this.#copy = new DamagedCopy(profile);
    this.#note = new RepairNote(join(profile, 'repair.json'));
    this.store = new LibraryStore(profile, world.ask, {
      checkUsable: () => this.#checkUsable(),
      mend: async ({ damaged }) => {
        await this.#settle({ damaged, agreed: false });
        this.#checkUsable();
      },
      changed: () => {
        this.#saved = this.store.database.revision;
        this.backups.schedule.soon();
      },
    });
    this.backups = new Backups(join(profile, 'backups'), this.store, this.#versionFile, (failure) =>
      this.#report({ backupFailure: this.status.problem ? null : failure }),
    );
  }

  /** Call it before using the store. It resolves once that is open, or `status` says why not. */
  open(): Promise<void> {
    return (this.#opened ??= this.tryAgain());
  }

  tryAgain(): Promise<void> {
    return this.store.exclusively(() => this.#openOrRaise(false));
  }

  /** Goes on with whatever can be recovered, now that the person has chosen to. */
  recover(): Promise<void> {
    return this.store.exclusively(async () => {
      const { problem } = this.status;
      if (!problem || !canRecover(problem))
        throw new Error('The library is sound, and must stay so.');
      if (problem.kind === 'unopenable' && this.#databaseAtFault) await this.world.eraseDatabase();
      await this.#openOrRaise(true);
    });
  }

  async dismissRepair(): Promise<void> {
    await this.#note.clear();
    this.#report({ repair: null });
  }

  /** Finishes what is under way, and makes the last backup. */
  async close(): Promise<void> {
    await this.open();
    await this.store.exclusively(async () => this.backups.schedule.cancel());
    if (!this.status.problem) await this.backups.catchUp();
    await this.store.close();
  }

  #checkUsable(): void {
    if (this.status.problem) throw new Error('The library must be recovered first.');
  }

  async #openOrRaise(agreed: boolean): Promise<void> {
    // An older Chromium may wipe what a newer one wrote, so this is settled without opening it.
    if ((this.#versionFile.format ?? 0) > FORMAT)
      return this.#report({ problem: { kind: 'newer' } });
    if (!this.status.problem) await this.#copy.hold();
    // Before the first success, a problem may have been damage that a sound revision hides.
    const damaged = this.status.problem !== null && this.#saved !== null;
    await this.#settle({ damaged, agreed }).catch((error: unknown) => {
      const full = reasonOf(error) === DISK_FULL || isDiskFull(error);
      return full ? this.#report({ problem: { kind: 'disk-full' } }) : this.#raiseUnopenable(error);
    });
    void this.#copy.release();
    if (this.status.problem) return;
    if (this.#versionFile.format !== FORMAT) void this.#versionFile.set(0);
    void this.backups.isOwed().then((owed) => owed && this.backups.schedule.soon(OWED_BACKUP_MS));
  }

  /** Ends with the database in step or a problem raised. Other failures, as of a full disk, throw. */
  async #settle(request: { damaged: boolean; agreed: boolean }): Promise<void> {
    // Chromium fails a call as it wipes a corrupt database, and may succeed with the next.
    for (let failures = 0; ; failures++) {
      try {
        return await this.#bringInStep(request.damaged || failures > 1, request.agreed);
      } catch (error) {
        if (!(error instanceof DatabaseFault)) throw error;
        if (failures === 2) return this.#raiseUnopenable(error);
      }
    }
  }

  async #bringInStep(damaged: boolean, agreed: boolean): Promise<void> {
    const { database } = this.store;
    const [formats, outside] = await Promise.all([database.ask('formats'), this.#lastSaved()]);
    if (!formats.includes(FORMAT) && formats.some((format) => format > FORMAT)) {
      return this.#report({ problem: { kind: 'newer' } });
    }
    const version = await database.open();
    const revision = Math.max(outside, version.revision, 0);
    if (revision === 0) {
      if (formats.includes(1) && (await this.#upgrade())) return;
      const used = this.#versionFile.format === 1 || (await this.backups.folder.list()).length > 0;
      if (!used) {
        if (version.revision < 0 || version.partial) await database.startEmpty();
        return this.#inStep();
      }
    } else if (version.revision === revision && !version.partial && !damaged) {
      // The log lacks something that the database has, so only a backup gives it a second copy.
      if (revision > outside) this.backups.schedule.soon(0);
      return this.#inStep();
    }

    const { mend } = await import('./mend');
    // A database that is being rebuilt is one of our own making, and not worth keeping.
    const keepFiles = (): Promise<string | undefined> =>
      this.#keptFiles(version.revision >= 0, version.revision !== REBUILDING);
    const outcome = await mend(this.store, this.backups.folder, {
      version: revision === 0 ? { ...version, revision: WIPED } : version,
      damaged: damaged || version.revision === revision,
      known: await this.#evidence(revision),
      agreed,
      note: this.#note,
      keepFiles,
    });
    if (outcome.kind !== 'needs-agreement') return this.#inStep(outcome.kind === 'whole');
    const keptIn = await keepFiles();
    if (version.revision === WIPED) await database.startRebuilding();
    this.#report({ problem: { kind: 'incomplete', ...outcome.recoverable, keptIn } });
  }

  /** False if format 1's database has been wiped, so that there is nothing to upgrade. */
  async #upgrade(): Promise<boolean> {
    const { upgradeDatabase } = await import('./upgrade-database');
    const { store, backups } = this;
    const tell = async (repair: Repair): Promise<void> =>
      this.#note.set({ ...repair, keptIn: await this.#keptFiles(true) });
    const upgrade = await upgradeDatabase(store, backups.folder, this.#versionFile, tell);
    if (upgrade?.ok) await this.#inStep();
    else if (upgrade) this.#report({ problem: { kind: 'upgrade-failed', detail: upgrade.reason } });
    return upgrade !== null;
  }

  /** The last revision that anything outside the database knows to have been saved. */
  async #lastSaved(): Promise<number> {
    const logged = await this.store.log.lastRevision();
    return Math.max(this.#saved ?? 0, logged ?? 0, this.#versionFile.revision);
  }

  async #evidence(saved: number): Promise<Evidence> {
    const { changes, damagedEnd } = await this.store.log.readable();
    // With nothing else to go by, the newest backup shows how far the library had got.
    const revision = saved || ((await this.backups.folder.list())[0]?.revision ?? 0);
    const openEnded = saved === 0 || (damagedEnd && this.#saved === null);
    return { changes, revision, openEnded, ownBackups: this.#versionFile.backups };
  }

  async #raiseUnopenable(error: unknown): Promise<void> {
    this.#databaseAtFault = error instanceof DatabaseFault;
    const revision = await this.#lastSaved();
    const plan = await planRecovery(this.backups.folder, await this.#evidence(revision));
    const [detail, keptIn] = [reasonOf(error), await this.#keptFiles(true)];
    this.#report({ problem: { kind: 'unopenable', detail, ...describePlan(plan), keptIn } });
  }

  /** The folder with a copy of the database's files, which is made unless there is one already. */
  async #keptFiles(asTheyAre: boolean, wanted = true): Promise<string | undefined> {
    return this.status.problem?.keptIn ?? (wanted ? this.#copy.keep(asTheyAre) : undefined);
  }

  /** Finishes any recovery that fell short, even one of an earlier run, and tells of it. */
  async #inStep(mendedWhole = false): Promise<void> {
    this.#saved = this.store.database.revision;
    const { repair, reconciled } = this.#note;
    if (repair && !reconciled) {
      await this.store.write((await import('./reconcile')).reconciling(this.store.database));
      await this.#note.set(repair, true);
    }
    this.#report({
      problem: null,
      repair: repair ?? (mendedWhole ? NOTHING_LOST : this.status.repair),
    });
  }

  #report(news: Partial<StorageStatus>): void {
    this.status = { ...this.status, ...news };
    this.world.report(this.status);
  }
}
