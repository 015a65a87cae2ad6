import { ok, refuse, type Result } from '../../base/result';
import {
  other,
  perSide,
  SIDE_LABELS,
  SIDES,
  swapped,
  type PerSide,
  type Side,
} from '../../base/side';
import { hasNoDice, newMatch, termsInPlay, type Match } from '../../match/match';
import { completeSettings, type Settings } from '../../sports/core/settings';
import { isPlannedNeutral } from '../layout/plan';
import { resultOf, type MeetingResult } from '../play/result';
import type { Tournament } from '../tournament';
import { playedTerms } from '../view/chance';
import { meetingOf, matchSetupOf } from '../view/match';
import { findMeeting, refOf, type Meeting } from '../view/meeting';
import { appended, editOf, freshDice, type Edit } from './edit';
import { setResult } from './set-result';

const NO_MEETING = refuse('That match cannot be played or changed now.');
const OVER = refuse('That match is over. Replay it first.');

/**
 * Records a match, in constant time. If its meeting already has a result this is a correction,
 * and if the match is no longer finished (its last roll was undone) the result is taken back.
 * The rolls of an unfinished match need no edit: store the match alone.
 */
export function recordMatch(tournament: Tournament, match: Match, now: number): Result<Edit> {
  const meeting = meetingOf(tournament, match);
  if (!meeting) return refuse('That match is no longer part of the tournament.');
  const edit = withMatch(tournament, meeting, match, now);
  if (!edit.ok || match.outcome || meetingOf(edit.value.tournament, match)) return edit;
  return refuse('That match cannot be reopened: a team has withdrawn, or an earlier game is open.');
}

/** `recordMatch`, for a match that is known to be of this meeting. */
export function withMatch(
  tournament: Tournament,
  meeting: Meeting,
  match: Match,
  now: number,
): Result<Edit> {
  const result = match.outcome && resultOf(match.outcome, hasNoDice(match));
  const { sport } = tournament;
  const terms = playedTerms(sport, termsInPlay(sport, match), match.neutral ?? false);
  const edit = setResult(tournament, meeting, result, now, terms);
  if (!edit.ok) return edit;
  const storing = ({ asPaired, discarded, ...rest }: Edit): Edit => ({
    ...rest,
    matches: [match],
    discarded: discarded.filter((id) => id !== match.id),
    ...(asPaired && { asPaired: storing(asPaired) }),
  });
  return ok(storing(edit.value));
}

/** Records a final score typed from Home's side, or corrects the result to it. */
export function typeScore(
  tournament: Tournament,
  meetingId: string,
  text: string,
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting) return NO_MEETING;
  const setup = matchSetupOf(tournament, meeting, now);
  const outcome = tournament.sport.parseFinal(text, setup.terms);
  if (!outcome.ok) return outcome;
  const match = { ...newMatch(setup, 'person'), outcome: outcome.value };
  return withMatch(tournament, meeting, match, now);
}

/** One side or both give up the match, and with it the rest of a series. It can be a correction. */
export function forfeit(
  tournament: Tournament,
  meetingId: string,
  by: Side | 'both',
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting) return NO_MEETING;
  const result: MeetingResult =
    by === 'both' ? { kind: 'double-forfeit' } : { kind: 'forfeit', winner: other(by) };
  return setResult(tournament, meeting, result, now);
}

/** Clears a result, or the dice of an unfinished meeting, so that it is played with fresh dice. */
export function replayMeeting(
  tournament: Tournament,
  meetingId: string,
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting) return NO_MEETING;
  const edit = setResult(tournament, meeting, null, now);
  if (!edit.ok) return edit;
  return ok({
    ...edit.value,
    tournament: appended(edit.value.tournament, [freshDice(meeting)], now),
  });
}

/** For one meeting that has no result. If it was begun, it starts again. */
export function swapSides(tournament: Tournament, meetingId: string, now: number): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting || meeting.result) return meeting ? OVER : NO_MEETING;
  const ref = refOf(meeting);
  const next = appended(tournament, [{ kind: 'sides', meeting: { ...ref, ...swapped(ref) } }], now);
  return ok(editOf(next, { discarded: [meeting.matchId] }));
}

/** For one meeting that has no result. If it was begun, it starts again. */
export function setNeutral(
  tournament: Tournament,
  meetingId: string,
  chosen: boolean,
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting || meeting.result) return meeting ? OVER : NO_MEETING;
  const neutral =
    chosen === isPlannedNeutral(tournament.journal.plan, meeting.fixture) ? null : chosen;
  const next = appended(tournament, [{ kind: 'venue', meeting: refOf(meeting), neutral }], now);
  return ok(editOf(next, { discarded: [meeting.matchId] }));
}

/** For one meeting that has no result; null goes back to the policy. If it was begun, it starts again. */
export function overrideHandicaps(
  tournament: Tournament,
  meetingId: string,
  given: PerSide<Settings> | null,
  now: number,
): Result<Edit> {
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting || meeting.result) return meeting ? OVER : NO_MEETING;
  const { handicap } = tournament.sport;
  for (const side of SIDES) {
    const checked = completeSettings(handicap, given?.[side]);
    if (!checked.ok) return refuse(`${SIDE_LABELS[side]}: ${checked.reason}`);
  }
  const handicaps = given && perSide((side) => ({ ...handicap.defaults, ...given[side] }));
  const next = appended(
    tournament,
    [{ kind: 'handicaps', meeting: refOf(meeting), handicaps }],
    now,
  );
  return ok(editOf(next, { discarded: [meeting.matchId] }));
}
