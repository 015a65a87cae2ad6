import { chancesAt, chancesOf, type Chances } from '../../../src-shared/match/chances';
import { timelineOf, type Match } from '../../../src-shared/match/match';
import { cachedChances } from '../../../src-shared/match/terms';
import { formatChances } from '../../../src-shared/odds/chance-words';
import { MeetingOdds } from '../../../src-shared/odds/meeting/meeting-odds';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import type { Fixture } from '../../../src-shared/tournament/view/fixture';
import { termsOf } from '../../../src-shared/tournament/view/match';
import type { Meeting } from '../../../src-shared/tournament/view/meeting';

/** The chances in a meeting that is not over: from where it stands, if it was begun. */
export function chancesIn(tournament: Tournament, meeting: Meeting, begun?: Match): Chances {
  const { sport } = tournament;
  const timeline = begun && timelineOf(sport, begun);
  if (timeline?.ok) return chancesAt(sport, timeline.value.state);
  return cachedChances(sport, termsOf(tournament, meeting));
}

const remembered = new WeakMap<Tournament, MeetingOdds>();

function homeSeriesChance(tournament: Tournament, meeting: Meeting, begun?: Match): number {
  if (begun) return new MeetingOdds(tournament, [begun]).homeWinsFixture(meeting);
  const known = remembered.get(tournament) ?? new MeetingOdds(tournament);
  remembered.set(tournament, known);
  return known.homeWinsFixture(meeting);
}

/** For each seat, its chance to win the match, or the whole series. Empty once that is over. */
export function seatChances(
  tournament: Tournament,
  { meeting, seats }: Fixture,
  begun?: Match,
): (string | null)[] {
  if (!meeting || meeting.result) return [];
  const chances = formatChances(
    meeting.round.bestOf > 1
      ? chancesOf(homeSeriesChance(tournament, meeting, begun))
      : chancesIn(tournament, meeting, begun),
  );
  return seats.map((seat) => (seat.kind === 'team' && seat.side ? chances[seat.side] : null));
}
