import { crc32 } from 'node:zlib';
import { extended } from '../../src-shared/library/codec/addition';
import { addChecksum, type StoredRow } from './protocol';

export function checksumOf(id: string, json: string): number {
  return crc32(json, crc32(id));
}

export function rowOf(id: string, name: string, content: object): StoredRow {
  const json = JSON.stringify(content);
  return { id, name, json, sum: checksumOf(id, json) };
}

/** The record in an intact row. A tournament is joined to its pages. */
export function recordIn<T>({ json, pages = [] }: StoredRow): T {
  const additions = pages.map((page) => JSON.parse(page.json));
  return extended(JSON.parse(json), additions);
}

/** The checksum of a whole record, which for a tournament includes its pages. */
export function sumOf({ sum, pages = [] }: StoredRow): number {
  return pages.reduce((total, page) => addChecksum(total, page.sum), sum);
}

/**
 * Only records that passed their schema are stored, so a row that still has its checksum needs no
 * second check. This also notices a changed digit, which no schema would. A tournament's rows must
 * add up to what its summary says, so one that has lost a page is not taken for a shorter one.
 */
export function isIntact(row: StoredRow): boolean {
  if (!hasItsChecksum(row)) return false;
  return !row.pages || (row.pages.every(hasItsChecksum) && sumOf(row) === row.tournamentSum);
}

/** Whether the row itself is sound, whatever has become of its pages. */
export function hasItsChecksum(row: StoredRow): boolean {
  return typeof row.json === 'string' && row.sum === checksumOf(String(row.id), row.json);
}
