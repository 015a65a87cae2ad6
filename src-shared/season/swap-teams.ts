import { withDistinctShortNames } from '../teams/short-name';
import { revised, type Edit } from '../tournament/edit/edit';
import { isAboutMeeting, type JournalEvent } from '../tournament/play/events';
import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { readyMeetings } from '../tournament/view/meeting';
import { plainTeam } from './set-field';

export interface TeamSwap {
  /** An entrant of the tournament. */
  readonly leaving: Entrant;
  /** The team that takes its seed, from this tournament or another. */
  readonly arriving: Entrant;
}

/**
 * Puts other teams in some places of a field, as if they had been there from the start. Whatever
 * was played from those places is cleared, with all that followed from it. The rest stands.
 */
export function withTeamsSwapped(
  tournament: Tournament,
  swaps: readonly TeamSwap[],
  now: number,
): Edit {
  const arrivals = new Map(swaps.map(({ leaving, arriving }) => [leaving.key, arriving]));
  const entrants = withDistinctShortNames(
    tournament.entrants.map((entrant): Entrant => {
      const team = arrivals.get(entrant.key);
      const { key, seed, line, region, group } = entrant;
      return team
        ? { ...plainTeam(team), key, seed, line, region, ...(group && { group }) }
        : entrant;
    }),
  );
  const stands = (event: JournalEvent): boolean =>
    isAboutMeeting(event)
      ? !arrivals.has(event.meeting.home) && !arrivals.has(event.meeting.visitor)
      : !('entrant' in event && arrivals.has(event.entrant));
  const journal = tournament.journal.rewritten(tournament.journal.events.filter(stands));
  const edit = revised(tournament, { ...tournament, entrants, journal, updatedAt: now });
  const restarted = readyMeetings(tournament)
    .filter(({ teams }) => arrivals.has(teams.home.key) || arrivals.has(teams.visitor.key))
    .map(({ matchId }) => matchId);
  return { ...edit, discarded: [...new Set([...edit.discarded, ...restarted])] };
}
