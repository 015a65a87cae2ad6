import type { Collection, PerCollection } from '../../src-shared/library/collections';

/** A record as the database holds it: its JSON text, a checksum, and what finds or names it. */
export interface StoredRow {
  readonly id: string;
  readonly name: string;
  readonly json: string;
  readonly sum: number;
  /** The tournament of a page or of a match, or `QUICK`. */
  readonly tournament?: string;
  /** Only unfinished matches have this, so its index stays small. */
  readonly unfinishedAt?: number;
  /**
   * A summary has the checksums of its tournament's row and pages, added up. So changing a large
   * tournament need not read it. A tournament is given this as it is read.
   */
  readonly tournamentSum?: number;
  /** What has been added to a tournament since it was put, in order. It is given as it is read. */
  readonly pages?: readonly StoredRow[];
}

/** Stands for the tournament of a quick match, since IndexedDB cannot index null. */
export const QUICK = '';

export const DISK_FULL = 'The disk is full. Make some room, then try again.';

/** Summaries and pages belong to tournaments, and are known only to the store. */
export type TableName = Collection | 'summaries' | 'pages';

/** What one transaction does. It is a list of tables, each with rows to put and ids to remove. */
export interface Batch {
  /** Whether to empty every table first. */
  readonly clear: boolean;
  readonly tables: readonly TableWrite[];
}

/** No id is in both lists. A tournament in either loses its pages. */
export interface TableWrite {
  readonly table: TableName;
  readonly put: readonly StoredRow[];
  readonly remove: readonly string[];
}

/** What the database says of itself. Every transaction brings it up to date. */
export interface DatabaseVersion {
  /** The number of the last change that it holds in full, or `WIPED` or `REBUILDING`. */
  readonly revision: number;
  /** Whether it also holds a part of the next change, which took several transactions. */
  readonly partial: boolean;
  readonly counts: PerCollection<number>;
  /** All records' checksums added up. A backup compares it, and so notices a row that vanished. */
  readonly total: number;
}

/** The revision of a database that is new, or that Chromium has emptied. */
export const WIPED = -1;
export const REBUILDING = -2;

export function addChecksum(total: number, sum: number): number {
  return (total + sum) >>> 0;
}

/** The rows of a table whose ids lie between two bounds, neither included. */
export interface PageRequest {
  readonly table: TableName;
  readonly after: string;
  readonly before?: string;
  readonly limit: number;
}

export type ReadRequest =
  | { readonly kind: 'ids'; readonly table: TableName; readonly ids: readonly string[] }
  | ({ readonly kind: 'page' } & PageRequest)
  /** Unfinished matches, in order of play. */
  | { readonly kind: 'unfinished'; readonly tournament: string }
  | { readonly kind: 'last-unfinished' };

/** What the hidden page does for main. Each can safely be repeated. */
export interface StoreOperations {
  /** The formats that have a database here. Asking opens none of them. */
  formats(): Promise<number[]>;
  /** Opens the current format's database, making it if there is none. */
  version(): Promise<DatabaseVersion>;
  /** The rows for each request, and the revision that the database then had. */
  read(requests: readonly ReadRequest[]): Promise<{ rows: StoredRow[][]; revision: number }>;
  /**
   * Takes the database from one revision to another, or with `to` equal to `from` a part of the
   * way. Returns false, having changed nothing, if it was at neither or a row is unreadable.
   */
  write(batch: Batch, from: number, to: number): Promise<boolean>;
  erase(format: number): Promise<void>;
  /** Reads format 1's database, which is never written to. */
  readFormat1(request: PageRequest): Promise<StoredRow[]>;
  describeFormat1(): Promise<Format1Notes>;
}

/** What format 1's database held beside its records. */
export interface Format1Notes {
  /** It rose with each backup. Null if the database has been wiped. */
  readonly stamp: number | null;
  /** Damaged records that were taken out of the library, and not yet dealt with. */
  readonly setAside: readonly { collection: Collection; id: string; name: string }[];
}

export interface StoreCall {
  readonly ticket: number;
  readonly operation: keyof StoreOperations;
  readonly args: readonly unknown[];
}

export type StoreReply = { readonly ticket: number } & ({ value: unknown } | { failure: string });

export type AskStore = <O extends keyof StoreOperations>(
  operation: O,
  ...args: Parameters<StoreOperations[O]>
) => ReturnType<StoreOperations[O]>;
