import type { Match } from '../../match/match';
import { isResult, type JournalEvent, type ReplayEvent } from '../play/events';
import { withStationsFilled, type Tournament } from '../tournament';
import {
  meetingAt,
  nextMeeting,
  openMeeting,
  readyMeetings,
  refOf,
  type Meeting,
} from '../view/meeting';
import { pairingEventOf } from '../view/swiss-round';

/**
 * What an operation would do. Nothing has happened until it is stored, so a screen can show
 * `cleared` and `lapsed`, ask, and simply drop the edit if the answer is no.
 */
export interface Edit {
  readonly tournament: Tournament;
  /** To be stored with it. */
  readonly matches: readonly Match[];
  /** Every other result that no longer stands, as it was, in order of play. */
  readonly cleared: readonly Meeting[];
  readonly lapsed: readonly LapsedSetting[];
  /**
   * The ids of the matches to remove: those of `cleared`, that of the meeting itself, and those of
   * unfinished meetings that will not now be played as they were set up. Most of the last were
   * never begun, and so have no stored match.
   */
  readonly discarded: readonly string[];
  /** For a correction that pairs a Swiss round again: the same, with every round left as it was. */
  readonly asPaired?: Edit;
}

/** Something that was set by hand for a meeting still to be played, and that the edit takes away. */
export interface LapsedSetting {
  readonly kind: 'sides' | 'handicaps' | 'venue' | 'pairing';
  /** As it was before the edit. For the pairing of a Swiss round, the first of its meetings. */
  readonly meeting: Meeting;
}

export function editOf(tournament: Tournament, parts: Partial<Edit> = {}): Edit {
  const { matches = [], cleared = [], lapsed = [], discarded = [] } = parts;
  return { tournament: withStationsFilled(tournament), matches, cleared, lapsed, discarded };
}

/** Adds events that are known to fit, in constant time. */
export function appended(
  tournament: Tournament,
  events: readonly JournalEvent[],
  now: number,
): Tournament {
  return { ...tournament, journal: tournament.journal.with(events), updatedAt: now };
}

/**
 * The edit from `before` to `after`, whose journal was rewritten: it lists all that the rewriting
 * left out. `subject` is the meeting whose own result is being changed. Whatever is cleared gets
 * fresh dice, since its old ones are known.
 */
export function revised(before: Tournament, after: Tournament, subject?: Meeting): Edit {
  const kept = new Set(after.journal.events);
  const cleared = before.journal.events
    .filter(isResult)
    .filter((event) => !kept.has(event))
    .map(({ meeting }) => meetingAt(before, meeting))
    .filter(({ id }) => id !== subject?.id);
  const unseated = readyMeetings(before).filter(
    (meeting) => !isSame(meeting, openMeeting(after, meeting.fixture)),
  );
  const gone = [...(subject ? [subject] : []), ...cleared, ...unseated];
  // With no result left, the first match is still to come.
  const next =
    after.outset && !after.journal.state.started ? { ...after, outset: undefined } : after;
  return editOf(appended(next, cleared.map(freshDice), after.updatedAt), {
    cleared,
    lapsed: [...lapsedIn(before, kept), ...lapsedPairing(before, after)],
    discarded: [...new Set(gone.map(({ matchId }) => matchId))],
  });
}

export function freshDice(meeting: Meeting): ReplayEvent {
  const { fixture, index } = refOf(meeting);
  return { kind: 'replay', place: { fixture, index } };
}

/** What is set by hand for the meetings still to be played, and is not among the `kept` events. */
export function lapsedIn(tournament: Tournament, kept: ReadonlySet<JournalEvent>): LapsedSetting[] {
  const { state } = tournament.journal;
  // Sides that were swapped back, and what was handed back to the policy or the round, are no loss.
  const inForce = [
    ...[...state.sides.values()].filter(({ meeting }) => meeting.home !== state.usualHome(meeting)),
    ...[...state.handicaps.values()].filter(({ handicaps }) => handicaps),
    ...[...state.venues.values()].filter(({ neutral }) => neutral !== null),
  ];
  return inForce
    .filter((event) => !kept.has(event) && state.statuses[event.meeting.fixture] === 'ready')
    .map(({ kind, meeting }) => ({ kind, meeting: meetingAt(tournament, meeting) }))
    .filter(({ meeting }) => !meeting.result);
}

/** The Swiss round being played, if it was paired by hand and must now wait to be paired anew. */
function lapsedPairing(before: Tournament, after: Tournament): LapsedSetting[] {
  const meeting = nextMeeting(before);
  if (!meeting || !pairingEventOf(before, meeting.round.id)?.byHand) return [];
  return pairingEventOf(after, meeting.round.id) ? [] : [{ kind: 'pairing', meeting }];
}

function isSame({ id, teams }: Meeting, other: Meeting | null): boolean {
  return (
    id === other?.id &&
    teams.home.key === other.teams.home.key &&
    teams.visitor.key === other.teams.visitor.key
  );
}
