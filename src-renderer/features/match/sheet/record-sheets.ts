import { counted } from '../../../../src-shared/base/words';
import { joined } from '../../../../src-shared/library/change-of';
import { draftIdOf } from '../../../../src-shared/library/drafts';
import type { Match } from '../../../../src-shared/match/match';
import { begunAmong } from '../../../../src-shared/match/begun';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { agreedEdit } from '../../../parts/tournament-actions/confirm-edit';
import { library } from '../../../state/library.svelte';
import { toasts } from '../../../state/toasts.svelte';
import { recordAll } from './record-all';

/** Records finished sheets as one step. Undoing it brings back what was typed. */
export async function recordSheets(
  tournament: Tournament | null,
  finished: readonly Match[],
): Promise<boolean> {
  const now = Date.now();
  const matches = finished.map((match) => ({ ...match, updatedAt: now }));
  const settings = matches.map(({ id }) => draftIdOf(id));
  const label = `Recorded ${counted(matches.length, 'score sheet')}`;
  if (!tournament) return library.change({ put: { matches }, remove: { settings } }, label);

  const edit = recordAll(tournament, matches, now);
  const unfinished = await library.read('match:unfinished', tournament.id);
  if (!edit.ok) return failed(edit.reason);
  if (!unfinished.ok) return failed(unfinished.reason);
  const agreed = await agreedEdit(tournament, edit.value, begunAmong(unfinished.value));
  if (!agreed) return false;
  const also = joined(agreed.also ?? {}, { remove: { settings } });
  return library.edit({ ...agreed, also }, label);
}

function failed(reason: string): false {
  toasts.fail(reason);
  return false;
}
