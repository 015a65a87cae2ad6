import { join } from 'node:path';
import { FORMAT } from '../../src-shared/files/archive-version';
import type { Overview } from '../../src-shared/ipc';
import type { Library } from '../../src-shared/library/change';
import {
  isHarm,
  type BackupKind,
  type SafetyStatus,
  type Trouble,
} from '../../src-shared/library/safety';
import { SHELVES } from '../../src-shared/library/shelf';
import { unwrap } from '../../src-shared/result';
import { troubleWith } from '../disk';
import { json, type Json } from '../json';
import { LibraryStore } from '../store/library';
import type { Ask, Seal } from '../store/protocol';
import { BackupFolder } from './backup-folder';
import { diagnose, troubleOpening } from './diagnosis';
import { Marker } from './marker';
import { Schedule } from './schedule';
import { Wreck } from './wreck';

export interface Surroundings {
  readonly profile: string;
  readonly ask: Ask;
  eraseDatabase(): Promise<void>;
  report(status: SafetyStatus): void;
}

const NOTHING: Overview = { teams: [], presets: [], tournaments: [], resume: null };
/** A backup that the last run still owed waits until starting up is well over. */
const OWED_BACKUP_MS = 15_000;

/** Opens the library, notices when it has come to harm, backs it up and restores it. */
export class Guardian {
  readonly library: LibraryStore;
  readonly backups: BackupFolder;
  status: SafetyStatus = { trouble: null, setAside: [], backupFailure: null };

  readonly #marker: Marker;
  readonly #wreck: Wreck;
  readonly #schedule = new Schedule(() => this.#catchUp());

  #seal: Seal | null = null;
  #changes = 0;
  #opened: Promise<void>;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly world: Surroundings) {
    this.#marker = new Marker(join(world.profile, 'library.json'));
    this.#wreck = new Wreck(world.profile);
    this.backups = new BackupFolder(join(world.profile, 'backups'));
    this.library = new LibraryStore(world.ask, {
      changing: () => this.#changing(),
      damaged: async (setAside) => {
        await this.backups.pinNewest().catch(() => undefined);
        this.#report({ setAside });
      },
    });
    this.#opened = this.#open();
  }

  async overview(): Promise<Json<Overview>> {
    await this.#opened;
    this.#report({});
    if (this.status.trouble) return json(NOTHING);
    return this.library.overview().catch(async (error: unknown) => {
      await this.#raise(troubleOpening(error));
      return json(NOTHING);
    });
  }

  /** Throws if the backup cannot be made. A library that is empty or in trouble gets none. */
  backUp(kind: BackupKind): Promise<void> {
    return this.#inTurn(async () => {
      if (this.status.trouble) return;
      const changes = this.#changes;
      try {
        const texts = await this.library.snapshot();
        // Chromium can wipe a database that is in use, too.
        await this.#examine();
        if (this.status.trouble) return;
        if (SHELVES.some((shelf) => texts[shelf].length > 0)) {
          await this.backups.write(kind, texts, FORMAT);
        }
        await this.#stamp(
          (seal) => this.world.ask('seal', seal),
          () => changes === this.#changes,
        );
        if (this.status.backupFailure) this.#report({ backupFailure: null });
      } catch (cause) {
        const backupFailure = `The backup failed: ${troubleWith(cause)}.`;
        this.#report({ backupFailure });
        throw new Error(backupFailure, { cause });
      }
    });
  }

  /** Replaces the whole library, once what it holds now has been backed up. */
  restore(file: string): Promise<void> {
    return this.#inTurn(async () => {
      const archive = await this.backups.read(file);
      if (!archive.ok) throw new Error(`That backup cannot be restored. ${archive.reason}`);
      await this.#makeWay();
      await this.#keepAsIs('before-restore', FORMAT);
      await this.#replace(archive.value.library);
    });
  }

  tryAgain(): Promise<void> {
    return (this.#opened = this.#inTurn(() => this.#open()));
  }

  carryOn(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#makeWay();
      await this.backups.pinNewest().catch(() => undefined);
      await this.#stamp((seal) => this.world.ask('seal', seal));
      this.#report({ trouble: null });
    });
  }

  async dismissSetAside(): Promise<void> {
    await this.world.ask('markSeen');
    this.#report({ setAside: [] });
  }

  /** Finishes what is under way, and makes the last backup. */
  async close(): Promise<void> {
    this.#schedule.cancel();

    await this.#catchUp();
  }

  async #open(): Promise<void> {
    // An older Chromium may wipe what a newer one wrote, so this is settled without opening it.
    if ((this.#marker.mark?.format ?? 0) > FORMAT) return this.#raise({ kind: 'newer' });
    await this.#wreck.hold();
    try {
      await this.#examine();
      if (this.status.trouble) return;
      this.#seal ??= await this.#sealAsNew();
      if (this.#seal.format < FORMAT) await this.#upgrade(this.#seal.format);
      if (this.#marker.mark?.backedUp === false) this.#schedule.soon(OWED_BACKUP_MS);
    } catch (error) {
      await this.#raise(troubleOpening(error));
    } finally {
      void this.#wreck.release();
    }
  }

  async #examine(): Promise<void> {
    const found = await this.world.ask('open');
    if (found === 'newer') return this.#raise({ kind: 'newer' });
    const { seal, setAside } = found;
    const used = !seal && (this.#seal !== null || (await this.backups.list()).length > 0);
    const kind = diagnose({ seal, mark: this.#marker.mark, used }, FORMAT);
    if (kind) return this.#raise({ kind });
    this.#seal = seal;
    this.status = { ...this.status, trouble: null, setAside };
  }

  async #sealAsNew(): Promise<Seal> {
    const seal = { format: FORMAT, stamp: 0 };
    await this.world.ask('seal', seal);
    return seal;
  }

  /** Reading a backup brings its records up to date, so there is no upgrade without one. */
  async #upgrade(from: number): Promise<void> {
    const file = await this.#keepAsIs('before-upgrade', from);
    if (file) await this.#replace(unwrap(await this.backups.read(file)).library);
    else await this.#stamp((seal) => this.world.ask('seal', seal));
  }

  async #raise(trouble: Trouble): Promise<void> {
    const keptIn = isHarm(trouble)
      ? (this.status.trouble?.keptIn ?? (await this.#wreck.keep()))
      : undefined;
    this.#report({ trouble: { ...trouble, keptIn } });
  }

  /** Makes the database fit to be written to, now that the person has chosen to. */
  async #makeWay(): Promise<void> {
    const { trouble } = this.status;
    if (trouble && !isHarm(trouble)) throw new Error('The library is sound, and must stay so.');
    if (trouble?.kind !== 'unopenable') return;
    if (!trouble.keptIn)
      throw new Error('The database was left alone: no copy of it could be kept.');
    await this.world.eraseDatabase();
    await this.world.ask('open');
  }

  async #keepAsIs(kind: BackupKind, format: number): Promise<string | null> {
    const texts = await this.library.snapshot();
    if (SHELVES.every((shelf) => texts[shelf].length === 0)) return null;
    return this.backups.write(kind, texts, format).catch((cause: unknown) => {
      const reason = `Nothing was changed, because no backup could be made first: ${troubleWith(cause)}.`;
      throw new Error(reason, { cause });
    });
  }

  async #replace(library: Library): Promise<void> {
    await this.#stamp((seal) => this.library.replaceAll(library, seal));
    await this.dismissSetAside();
    this.#report({ trouble: null });
    this.#schedule.soon();
  }

  /** The database first, so that a crash in between leaves it ahead of its mark, not behind. */
  async #stamp(store: (seal: Seal) => Promise<void>, isBackedUp = () => false): Promise<void> {
    const stamp = Math.max(this.#seal?.stamp ?? 0, this.#marker.mark?.stamp ?? 0) + 1;
    const seal = { format: FORMAT, stamp };
    await store(seal);
    this.#seal = seal;
    await this.#marker.set({ ...seal, backedUp: isBackedUp() });
  }

  async #changing(): Promise<void> {
    await this.#opened;
    if (this.status.trouble) throw new Error('The library must be recovered first.');
    this.#changes++;
    this.#schedule.soon();
    if (this.#marker.mark?.backedUp === false) return;
    void this.#marker.set({ format: FORMAT, stamp: this.#seal?.stamp ?? 0, backedUp: false });
  }

  async #catchUp(): Promise<void> {
    // A backup that is under way may leave nothing to do.
    await this.#inTurn(async () => undefined);
    // A failure has been reported, and the next change or start tries again.
    if (this.#marker.mark?.backedUp === false)
      await this.backUp('automatic').catch(() => undefined);
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const opened = this.#opened;
    const finished = this.#turn.then(() => opened).then(job);
    this.#turn = finished.catch(() => undefined);
    return finished;
  }

  #report(news: Partial<SafetyStatus>): void {
    this.status = { ...this.status, ...news };
    this.world.report(this.status);
  }
}
