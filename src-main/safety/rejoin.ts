import type { Change } from '../../src-shared/library/change';
import { caughtUp } from '../../src-shared/tournament/edit/catch-up';
import { parseJson } from '../json';
import type { LibraryStore } from '../store/library';

/**
 * The matches of a tournament that was set aside wait for it, and may be newer than the copy that
 * a change brings back. This makes the change store the two in agreement.
 */
export async function rejoined(library: LibraryStore, change: Change): Promise<Change> {
  const { put = {}, remove = {} } = change;
  const matches = new Map(put.matches?.map((match) => [match.id, match]));
  const discarded = [...(remove.matches ?? [])];
  const tournaments = [];
  for (const tournament of put.tournaments ?? []) {
    const { id } = tournament;
    const replaced = remove.tournaments?.includes(id);
    const waiting = replaced ? [] : parseJson(await library.matchesOf(id, false));
    if (waiting.length === 0) {
      tournaments.push(tournament);
      continue;
    }
    const own = [
      ...waiting.filter((match) => !matches.has(match.id)),
      ...[...matches.values()].filter((match) => match.tournament?.id === id),
    ];
    const edit = caughtUp(tournament, own, Date.now());
    tournaments.push(edit.tournament);
    discarded.push(...edit.discarded);
    for (const stray of edit.discarded) matches.delete(stray);
    for (const match of edit.matches) matches.set(match.id, match);
  }
  return {
    remove: { ...remove, matches: discarded },
    put: { ...put, tournaments, matches: [...matches.values()] },
  };
}
