import { readFields, writeWhole } from '../disk';

/** What the database should be, kept outside it, where Chromium cannot wipe it. */
export interface Mark {
  readonly format: number;
  /** The database's own stamp is never below this. */
  readonly stamp: number;
  /** Whether the newest backup has every change. */
  readonly backedUp: boolean;
}

export class Marker {
  /** Null until something has been stored. */
  mark: Mark | null;

  constructor(private readonly path: string) {
    const { format, stamp, backedUp } = readFields(path);
    const sound = typeof format === 'number' && typeof stamp === 'number';
    this.mark = sound ? { format, stamp, backedUp: backedUp === true } : null;
  }

  /** Never fails: a mark that is out of date is behind the database, which raises no alarm. */
  async set(mark: Mark): Promise<void> {
    this.mark = mark;
    await writeWhole(this.path, JSON.stringify(mark)).catch(() => undefined);
  }
}
