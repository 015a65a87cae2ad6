import { readFileSync, rmSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Overview } from '../../src-shared/ipc/channels';
import { FORMAT } from '../../src-shared/library/format-number';
import type { Recovery } from '../recovery/recovery';
import { readOverview } from '../store/queries';
import { writeWhole } from '../system/disk';

/** Null while the library has a problem. */
export async function overviewOf(recovery: Recovery): Promise<Overview | null> {
  await recovery.open();
  return recovery.store.use(readOverview).catch((error: unknown) => {
    if (recovery.status.problem) return null;
    throw error;
  });
}

/**
 * The overview as it stood at the last clean quit. Opening a large database is slow, so the first
 * screen is drawn from this while that goes on.
 */
export class LastOverview {
  constructor(private readonly path: string) {}

  /** It can be taken once, so a run that ends abruptly leaves none that is out of date. */
  take(): Overview | null {
    try {
      const { format, sum, overview } = JSON.parse(readFileSync(this.path, 'utf8'));
      if (format !== FORMAT) return null;
      rmSync(this.path);
      return sum === crc32(JSON.stringify(overview)) ? overview : null;
    } catch {
      return null;
    }
  }

  /** Never fails: without one, the next start only waits for the database. */
  async keep(recovery: Recovery): Promise<void> {
    try {
      const overview = await recovery.store.use(readOverview);
      const sum = crc32(JSON.stringify(overview));
      await writeWhole(this.path, JSON.stringify({ format: FORMAT, sum, overview }));
    } catch {
      // The library has a problem, or the disk is full.
    }
  }
}
