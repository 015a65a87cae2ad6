import { matchIdOf } from '../../../src-shared/match/match-id';
import { describeClash } from '../../../src-shared/tournament/edit/stations';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findMeeting } from '../../../src-shared/tournament/view/meeting';
import { clashesWith } from '../../../src-shared/tournament/view/now-playing';
import { confirmation } from '../../state/confirm.svelte';
import { router } from '../../state/router.svelte';
import { toasts } from '../../state/toasts.svelte';
import { findMatch } from './find-match';

/** Opens a meeting on the match screen, where it was left if it was begun. */
export async function playMeeting(tournament: Tournament, meetingId: string): Promise<void> {
  if (!(await mayJumpQueue(tournament, meetingId))) return;
  const id = matchIdOf(tournament.id, meetingId);
  const found = await findMatch(id);
  if (found.ok) router.go({ screen: 'match', id });
  else toasts.fail(found.reason);
}

/** Asks first if one of the meeting's teams has been called to a table for another match. */
async function mayJumpQueue(tournament: Tournament, meetingId: string): Promise<boolean> {
  const meeting = findMeeting(tournament, meetingId);
  const clashes = meeting && !meeting.result ? clashesWith(tournament, meeting) : [];
  if (!meeting || clashes.length === 0) return true;
  return confirmation.ask({
    title: `Play ${meeting.title.toLowerCase()} out of turn?`,
    text: `Nobody can play two matches at once. At the first roll, ${clashes.length > 1 ? 'these go' : 'this goes'} back into the queue:`,
    items: clashes.map((clash) => describeClash(meeting, clash)),
    yes: 'Play out of turn',
  });
}
