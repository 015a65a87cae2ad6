import type { Library } from '../../src-shared/library/change';
import type { SetAside } from '../../src-shared/library/safety';
import { perShelf, SHELVES } from '../../src-shared/library/shelf';
import type { Match } from '../../src-shared/match/match';
import { agreesWith } from '../../src-shared/tournament/view/match';
import { parseJson } from '../json';
import type { LibraryStore } from '../store/library';
import type { Guardian } from './guardian';
import { rejoined } from './rejoin';

/** Takes each record that was set aside from the newest backup that has it. Returns the rest. */
export async function bringBack(guardian: Guardian): Promise<readonly SetAside[]> {
  const { library, backups, status } = guardian;
  const keyOf = (shelf: string, id: string): string => `${shelf} ${id}`;
  const missing = new Map<string, SetAside>();
  for (const record of status.setAside) {
    // One that has been stored again since is newer than any backup's.
    const stored = await library.has(record.shelf, record.id);
    if (!stored) missing.set(keyOf(record.shelf, record.id), record);
  }
  const found = perShelf((): unknown[] => []);
  for (const { file } of await backups.list()) {
    if (missing.size === 0) break;
    const archive = await backups.read(file);
    if (!archive.ok) continue;
    for (const shelf of SHELVES) {
      for (const record of archive.value.library[shelf]) {
        const key = keyOf(shelf, record.id);
        if (!missing.has(key) || ('log' in record && (await isOutdated(library, record)))) continue;
        missing.delete(key);
        found[shelf].push(record);
      }
    }
  }
  await library.commit(await rejoined(library, { put: found as Library }), false);
  await guardian.dismissSetAside();
  return [...missing.values()];
}

/** A backup may hold a match as it was before it ended, or before its score was corrected. */
async function isOutdated(library: LibraryStore, match: Match): Promise<boolean> {
  const tournament = match.tournament && parseJson(await library.tournament(match.tournament.id));
  return tournament !== null && !agreesWith(tournament, match);
}
