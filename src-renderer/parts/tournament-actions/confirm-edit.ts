import type { Match } from '../../../src-shared/match/match';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { confirmation } from '../../state/confirm.svelte';
import { pairingQuestion, questionAbout } from '../tournament-words/edit-words';

/** Shows the results, half-played matches and settings that an edit would clear, if any, and asks. */
export async function confirmEdit(edit: Edit, begun: ReadonlyMap<string, Match>): Promise<boolean> {
  const question = questionAbout(edit, begun);
  return question ? confirmation.ask(question) : true;
}

/** `confirmEdit`, with the choice of keeping a Swiss's pairings. Null if the answer is no. */
export async function agreedEdit(
  before: Tournament,
  edit: Edit,
  begun: ReadonlyMap<string, Match>,
): Promise<Edit | null> {
  const question = pairingQuestion(before, edit, begun);
  if (!question) return (await confirmEdit(edit, begun)) ? edit : null;
  const answer = await confirmation.choose(question);
  if (answer === 'gentler' && edit.asPaired) return agreedEdit(before, edit.asPaired, begun);
  return answer === 'yes' ? edit : null;
}
