import { ok, refuse, type Result } from '../../../../src-shared/base/result';
import { newMatch, type Match } from '../../../../src-shared/match/match';
import { parseMatchId } from '../../../../src-shared/match/match-id';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { findRound, fixturesIn } from '../../../../src-shared/tournament/view/fixture';
import {
  matchSetupOf,
  meetingOf,
  withCurrentNames,
} from '../../../../src-shared/tournament/view/match';
import { findMeeting, type Meeting } from '../../../../src-shared/tournament/view/meeting';
import { describeMeeting, groupOf } from '../../../../src-shared/tournament/view/meeting-words';
import { findMatch } from '../../../parts/tournament-actions/find-match';
import { library } from '../../../state/library.svelte';
import type { RouteTo } from '../../../state/router.svelte';
import { verdictOf } from './result-words';
import { TypedSheet } from './typed-sheet.svelte';

export interface OpenSheets {
  /** Null for a quick match. */
  readonly tournament: Tournament | null;
  readonly sheets: readonly TypedSheet[];
}

/** The sheet of one match, or those of every meeting of a round whose teams are known. */
export async function openSheets(route: RouteTo<'score-sheets'>): Promise<Result<OpenSheets>> {
  if ('round' in route) {
    return inTournament(route.tournament, (tournament) => {
      const round = findRound(tournament, route.round);
      return round ? fixturesIn(tournament, round).flatMap(({ meetings }) => meetings) : [];
    });
  }
  const place = parseMatchId(route.match);
  if (place) {
    return inTournament(place.tournamentId, (tournament) =>
      [findMeeting(tournament, place.meetingId) ?? []].flat(),
    );
  }
  const found = await findMatch(route.match);
  if (!found.ok) return found;
  const { match } = found.value;
  return ok({ tournament: null, sheets: [new TypedSheet(match, 'Quick match', verdictOf(match))] });
}

async function inTournament(
  id: string,
  meetingsOf: (tournament: Tournament) => Meeting[],
): Promise<Result<OpenSheets>> {
  const tournament = await library.hold(id);
  if (!tournament) return refuse('That tournament is no longer in the library.');
  const meetings = meetingsOf(tournament);
  if (meetings.length === 0) return refuse('The teams that will play here are not known yet.');
  const ids = meetings.map(({ matchId }) => matchId);
  const found = await library.read('match:get', ids);
  if (!found.ok) return found;
  const stored = new Map(found.value.map((match): [string, Match] => [match.id, match]));
  const sheets = meetings.map((meeting) => {
    const own = stored.get(meeting.matchId);
    const match =
      own && meetingOf(tournament, own)
        ? withCurrentNames(tournament, own)
        : newMatch(matchSetupOf(tournament, meeting, Date.now()), 'person');
    const title = [meeting.title, groupOf(meeting)].filter(Boolean).join(' · ');
    return new TypedSheet(match, title, meeting.result ? describeMeeting(meeting) : '');
  });
  return ok({ tournament, sheets });
}
