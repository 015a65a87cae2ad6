import { readFileSync, rmSync } from 'node:fs';
import { writeWhole } from './disk';

/**
 * The overview as it stood at the last clean quit. Opening a large database is slow, so the first
 * screen is drawn from this while that goes on. It is only ever shown, never stored from.
 */
export class LastOverview {
  constructor(private readonly path: string) {}

  /** It can be taken once, so a run that ends abruptly leaves none that is out of date. */
  take(): string | null {
    try {
      const text = readFileSync(this.path, 'utf8');
      rmSync(this.path);
      const { teams, presets, tournaments } = JSON.parse(text);
      return [teams, presets, tournaments].every(Array.isArray) ? text : null;
    } catch {
      return null;
    }
  }

  /** Never fails: without one, the next start only waits for the database. */
  async keep(overview: Promise<string>): Promise<void> {
    await overview.then((text) => writeWhole(this.path, text)).catch(() => undefined);
  }
}
