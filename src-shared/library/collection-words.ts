import { counted, listed } from '../base/words';
import {
  COLLECTION_NOUNS,
  MAIN_COLLECTIONS,
  type Collection,
  type RecordCounts,
} from './collections';

export function countOf(collection: Collection, count: number): string {
  const [one, many] = COLLECTION_NOUNS[collection];
  return counted(count, one, many);
}

/** "8 teams, 1 tournament and 7 matches", or "" for nothing at all. */
export function describeCounts(counts: RecordCounts): string {
  const filled = MAIN_COLLECTIONS.filter((collection) => counts[collection]);
  return listed(filled.map((collection) => countOf(collection, counts[collection] ?? 0)));
}
