import { rm } from 'node:fs/promises';
import type { Repair } from '../../src-shared/ipc/storage-status';
import { readFields, writeWhole } from '../system/disk';

/**
 * What a recovery could not give back, kept in a file until the person has dismissed it. Once the
 * library has been replaced nothing else shows the loss, so a crash must not make it forgotten.
 */
export class RepairNote {
  repair: Repair | null = null;
  /** Whether tournaments and their matches have been made to agree since. */
  reconciled = true;

  constructor(private readonly path: string) {
    const { repair, reconciled } = readFields(path);
    const { older, lost } = { ...(repair as Partial<Repair> | undefined) };
    if (Array.isArray(older) && Array.isArray(lost)) {
      [this.repair, this.reconciled] = [repair as Repair, reconciled === true];
    }
  }

  async set(repair: Repair, reconciled = false): Promise<void> {
    await writeWhole(this.path, JSON.stringify({ repair, reconciled }));
    [this.repair, this.reconciled] = [repair, reconciled];
  }

  async clear(): Promise<void> {
    [this.repair, this.reconciled] = [null, true];
    await rm(this.path, { force: true });
  }
}
