import { parseMatchId } from '../../../src-shared/match/match-id';
import type { Match } from '../../../src-shared/match/match';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { eventsAdded } from '../../../src-shared/tournament/play/added-events';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findMeeting } from '../../../src-shared/tournament/view/meeting';
import { library } from '../../state/library.svelte';
import { toasts } from '../../state/toasts.svelte';

/** The stored matches among these that have a note. Null, with a toast, if they cannot be read. */
export async function notedAmong(ids: readonly string[]): Promise<readonly Match[] | null> {
  // A first result replaces nothing, and must not wait: a second could be built on the same journal.
  if (ids.length === 0) return [];
  const stored = await library.read('match:get', [...ids]);
  if (stored.ok) return stored.value.filter(({ note }) => note);
  toasts.fail(stored.reason);
  return null;
}

/** The ids of the played or begun matches that an edit would replace or remove. */
export function replacedBy(
  before: Tournament,
  { tournament, matches, discarded }: Edit,
  begun: ReadonlyMap<string, Match>,
): string[] {
  const ids = [...matches.map(({ id }) => id), ...discarded];
  // A new result replaces none, and asking `before` would replay the whole season.
  if (eventsAdded(before.journal, tournament.journal)) return ids.filter((id) => begun.has(id));
  return ids.filter(
    (id) => begun.has(id) || findMeeting(before, parseMatchId(id)?.meetingId ?? '')?.result,
  );
}

/** The same edit, in which each match has the note of the one that it replaces. */
export function withNotesKept(edit: Edit, noted: readonly Match[]): Edit {
  if (noted.length === 0) return edit;
  const notes = new Map(noted.map(({ id, note }) => [id, note]));
  const matches = edit.matches.map((match) =>
    notes.has(match.id) ? { ...match, note: match.note ?? notes.get(match.id) } : match,
  );
  return { ...edit, matches };
}
