import type { Change } from '../../src-shared/library/change';
import { SHELVES } from '../../src-shared/library/shelf';
import { json, jsonList, jsonObject, type Json } from '../json';
import { isIntact } from './checksum';
import type { Rows } from './protocol';

/** The change that puts back the rows that were there `before`, and removes those that were not. */
export function inverseOf(put: Rows, before: Rows): Json<Change> {
  const remove: Record<string, string[]> = {};
  const restore: Record<string, string> = {};
  for (const shelf of SHELVES) {
    const old = (before[shelf] ?? []).filter(isIntact);
    const known = new Set(old.map(({ id }) => id));
    const added = (put[shelf] ?? []).map(({ id }) => id).filter((id) => !known.has(id));
    if (added.length > 0) remove[shelf] = added;
    if (old.length > 0) restore[shelf] = jsonList(old.map((row) => row.json));
  }
  return `{"remove":${json(remove)},"put":${jsonObject(restore)}}`;
}
