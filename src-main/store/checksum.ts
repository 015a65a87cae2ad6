import { crc32 } from 'node:zlib';
import type { StoredRow } from './protocol';

export function checksumOf(id: string, json: string): number {
  return crc32(json, crc32(id));
}

/**
 * Only records that passed their schema are stored, so a row that still has its checksum needs no
 * second check. This also notices a changed digit, which no schema would.
 */
export function isIntact(row: StoredRow): boolean {
  return typeof row.json === 'string' && row.sum === checksumOf(String(row.id), row.json);
}
