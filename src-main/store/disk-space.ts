import { statfsSync } from 'node:fs';
import { DISK_FULL, type AskStore } from './protocol';

const LEAST_FREE_BYTES = 2 * 1024 * 1024;

function isFull(folder: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    // Some network and virtual disks report no size at all.
    return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}

/**
 * On a full disk Chromium reports only an aborted transaction, closes the database, and may take
 * it for corrupt when it next opens it. So the disk is looked at first, at the start and after
 * any failure, and the database is left alone until there is room.
 */
export function guardingDiskSpace(ask: AskStore, folder: string): AskStore {
  let inDoubt = true;
  return (async (operation, ...args) => {
    if (inDoubt && isFull(folder)) throw new Error(DISK_FULL);
    try {
      const value = await ask(operation, ...args);
      inDoubt = false;
      return value;
    } catch (cause) {
      inDoubt = true;
      throw isFull(folder) ? new Error(DISK_FULL, { cause }) : cause;
    }
  }) as AskStore;
}
