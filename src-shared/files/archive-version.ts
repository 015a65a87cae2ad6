import type { Shelf } from '../library/shelf';

/** Turns a record of one format into the next. Its result is checked like any other record. */
export type Migration = (shelf: Shelf, record: unknown) => unknown;

/**
 * The first entry turns format 1 into format 2, and so on. The database and the files share these.
 * A new format needs a frozen file in `test/fixtures/formats/`.
 */
export const MIGRATIONS: readonly Migration[] = [];

/** The version of the records' shapes, in the database and in files. */
export const FORMAT = MIGRATIONS.length + 1;

export const ARCHIVE_ENDING = 'boxcars';

const MEGABYTE = 1024 * 1024;

/** An export past either limit is refused too, so whatever is exported can be imported. */
export const ARCHIVE_LIMITS = { packed: 100 * MEGABYTE, unpacked: 500 * MEGABYTE } as const;

export function tooLarge(limit: number): string {
  return `It is too large: the most is ${limit / MEGABYTE} MB.`;
}

export function isArchiveName(file: string): boolean {
  return file.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`);
}
