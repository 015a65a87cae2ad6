import { perSide } from '../../base/side';
import { refuse, type Result } from '../../base/result';
import { inProse } from '../../base/words';
import { newMatch } from '../../match/match';
import { outcomeFrom, type ReportedResult } from '../../sports/scores-only/result';
import type { Tournament } from '../tournament';
import { matchSetupOf, termsOf } from '../view/match';
import { findMeeting, type Meeting } from '../view/meeting';
import type { Edit } from './edit';
import { withMatch } from './results';

/** Whether a draw would stand in this meeting. */
export function mayBeDrawn(tournament: Tournament, meeting: Meeting): boolean {
  const { rules, mustSettle } = termsOf(tournament, meeting);
  return tournament.sport.canDraw(rules) && !mustSettle;
}

/** In a game with scores only: records a score, a winner or a draw, or corrects the result to it. */
export function reportResult(
  tournament: Tournament,
  meetingId: string,
  reported: ReportedResult,
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting) return refuse('That match cannot be played or changed now.');
  const game = { canDraw: mayBeDrawn(tournament, meeting), lowWins: tournament.sport.lowWins };
  const names = perSide((side) => inProse(meeting.teams[side].name));
  const outcome = outcomeFrom(game, reported, names);
  if (!outcome.ok) return outcome;
  const match = newMatch(matchSetupOf(tournament, meeting, now), 'person');
  return withMatch(tournament, meeting, { ...match, outcome: outcome.value }, now);
}
