import type { SetAside } from '../../src-shared/library/safety';
import type { Shelf } from '../../src-shared/library/shelf';

/** A record as it is stored: its JSON text, a checksum, and what is needed to find or name it. */
export interface Row {
  readonly id: string;
  readonly name: string;
  readonly json: string;
  readonly sum: number;
  /** A match's tournament, or `QUICK`. */
  readonly tournament?: string;
  /** Only unfinished matches have this, so its index stays small. */
  readonly unfinishedAt?: number;
}

/** IndexedDB cannot index null. */
export const QUICK = '';

export const DISK_FULL = 'The disk is full. Make some room, then try again.';

export type Table = Shelf | 'summaries';
export type Rows = Partial<Readonly<Record<Table, readonly Row[]>>>;
export type Keys = Partial<Readonly<Record<Table, readonly string[]>>>;

/** Removals come first. Removing a tournament removes its summary and its matches. */
export interface Write {
  readonly remove: Keys;
  readonly put: Rows;
}

export interface Written {
  /** Every key that was removed, those that went with a tournament included. */
  readonly removed: Keys;
  /** The rows that were removed or replaced, if they were asked for. */
  readonly before: Rows;
}

/** What the database says of itself. One that has lost this row has been wiped. */
export interface Seal {
  readonly format: number;
  /** Rises with each backup. */
  readonly stamp: number;
}

/** What the hidden page does for main. Each is one transaction. */
export interface Operations {
  /** `newer` means that a later Boxcars has changed the tables, and nothing was opened. */
  open(): Promise<{ seal: Seal | null; setAside: SetAside[] } | 'newer'>;
  seal(seal: Seal): Promise<void>;
  overview(): Promise<Record<'teams' | 'presets' | 'summaries' | 'resume', Row[]>>;
  /** Those that exist, in the order asked. */
  get(table: Table, ids: readonly string[]): Promise<Row[]>;
  matchesOf(tournament: string, unfinishedOnly: boolean): Promise<Row[]>;
  page(table: Table, after: string | null, limit: number): Promise<Row[]>;
  write(write: Write, keepBefore: boolean): Promise<Written>;
  replaceAll(rows: Rows, seal: Seal): Promise<void>;
  /** Moves rows out of the library, if they are still as they were read. Returns all not yet seen. */
  setAside(shelf: Shelf, rows: readonly Row[]): Promise<SetAside[]>;
  markSeen(): Promise<void>;
}

export interface Call {
  readonly ticket: number;
  readonly operation: keyof Operations;
  readonly args: readonly unknown[];
}

export type Reply = { readonly ticket: number } & ({ value: unknown } | { failure: string });

export type Ask = <O extends keyof Operations>(
  operation: O,
  ...args: Parameters<Operations[O]>
) => ReturnType<Operations[O]>;
