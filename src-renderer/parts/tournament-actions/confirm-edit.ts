import type { Change } from '../../../src-shared/library/change';
import type { Match } from '../../../src-shared/match/match';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { confirmation } from '../../state/confirm.svelte';
import { pairingQuestion, questionAbout } from '../tournament-words/edit-words';
import { laterEffectsOf, withLaterEffects } from './later-effects';
import { notedAmong, replacedBy, withNotesKept } from './notes-at-stake';

/** With what it changes in the later tournaments of its season, which `library.edit` stores too. */
export type AgreedEdit = Edit & { readonly also?: Change };

/**
 * Shows the results, half-played matches, notes and settings that an edit would clear, here and in
 * the rest of its season, and asks. A Swiss may keep its pairings. A match that the edit replaces
 * hands on its note. Null if the answer is no.
 */
export async function agreedEdit(
  before: Tournament,
  edit: Edit,
  begun: ReadonlyMap<string, Match>,
): Promise<AgreedEdit | null> {
  const noted = await notedAmong(replacedBy(before, edit, begun));
  const later = noted && (await laterEffectsOf(before, edit.tournament));
  if (!noted || !later) return null;
  const own = pairingQuestion(before, edit, begun, noted) ?? questionAbout(edit, begun, noted);
  const question = withLaterEffects(own, edit, later);
  const answer = question ? await confirmation.choose(question) : 'yes';
  if (answer === 'gentler' && edit.asPaired) return agreedEdit(before, edit.asPaired, begun);
  return answer === 'yes' ? { ...withNotesKept(edit, noted), also: later.change } : null;
}
