import { ok, refuse, type Result } from '../../../src-shared/base/result';
import { newMatch, type Match } from '../../../src-shared/match/match';
import { parseMatchId } from '../../../src-shared/match/match-id';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { matchSetupOf, meetingOf } from '../../../src-shared/tournament/view/match';
import { findMeeting } from '../../../src-shared/tournament/view/meeting';
import { library } from '../../state/library.svelte';

export interface FoundMatch {
  readonly match: Match;
  /** Null for a quick match. */
  readonly tournament: Tournament | null;
}

/**
 * A match by its id. A tournament's match is stored only once something has happened in it, so that
 * just looking at it changes nothing. Until then it is made afresh from its tournament.
 */
export async function findMatch(id: string): Promise<Result<FoundMatch>> {
  const found = await library.read('match:get', [id]);
  if (!found.ok) return found;
  const [stored] = found.value;
  if (stored && !stored.tournament) return ok({ match: stored, tournament: null });

  const place = parseMatchId(id);
  const tournament = place && (await library.hold(place.tournamentId));
  if (!tournament) return refuse('That match is no longer in the library.');
  if (stored && meetingOf(tournament, stored)) return ok({ match: stored, tournament });
  const meeting = findMeeting(tournament, place.meetingId);
  if (!meeting) return refuse('That match is no longer part of its tournament.');
  if (meeting.result) return refuse(`${meeting.title} is over, and no dice were kept for it.`);
  return ok({
    match: newMatch(matchSetupOf(tournament, meeting, Date.now()), 'person'),
    tournament,
  });
}
