import { perSide, SIDES } from '../../base/side';
import type { Match, MatchSetup } from '../../match/match';
import { openingSide, type Matchup } from '../../match/terms';
import { badgeOf } from '../../teams/team';
import { scoreOf, winnerOf } from '../play/result';
import type { Tournament } from '../tournament';
import { termsAt } from './matchup';
import { findMeeting, refOf, type Meeting } from './meeting';

/** A meeting's matchup, as played or to be played. `matchupChance` gives Home's chance in it. */
export function termsOf(tournament: Tournament, meeting: Meeting): Matchup {
  return termsAt(tournament, refOf(meeting));
}

/** For `newMatch` or `playedOut`. Its dice depend on the meeting alone, not on the order of play. */
export function matchSetupOf(tournament: Tournament, meeting: Meeting, now: number): MatchSetup {
  const { sport, journal } = tournament;
  const ref = refOf(meeting);
  const seed = journal.state.diceSeed(ref);
  const matchup = termsAt(tournament, ref);
  return {
    id: meeting.matchId,
    tournament: { id: tournament.id, game: meeting.id },
    sport: sport.id,
    seed,
    teams: perSide((side) => badgeOf(meeting.teams[side])),
    terms: { ...matchup, first: openingSide(sport, seed) },
    updatedAt: now,
    neutral: meeting.neutral || undefined,
  };
}

/** The meeting of a stored match, if it is still between the same teams on the same sides. */
export function meetingOf(tournament: Tournament, match: Match): Meeting | null {
  if (match.tournament?.id !== tournament.id) return null;
  const meeting = findMeeting(tournament, match.tournament.game);
  const { home, visitor } = match.teams;
  const same = meeting?.teams.home.id === home.id && meeting.teams.visitor.id === visitor.id;
  return same ? meeting : null;
}

/** Whether a stored match and its tournament have the same teams, and the same result or none. */
export function agreesWith(tournament: Tournament, match: Match): boolean {
  const meeting = meetingOf(tournament, match);
  const { outcome } = match;
  if (!meeting?.result) return meeting !== null && outcome === null;
  const score = scoreOf(meeting.result);
  if (!score || !outcome) return false;
  return (
    (winnerOf(meeting.result) ?? null) === outcome.winner &&
    score.scoreline === outcome.scoreline &&
    SIDES.every(
      (side) =>
        score.totals[side] === outcome.totals[side] && score.tally[side] === outcome.tally[side],
    )
  );
}

/** A stored match under the names and colours that its teams have in the tournament now. */
export function withCurrentNames(tournament: Tournament, match: Match): Match {
  const meeting = meetingOf(tournament, match);
  return meeting ? { ...match, teams: perSide((side) => badgeOf(meeting.teams[side])) } : match;
}
