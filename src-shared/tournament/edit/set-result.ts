import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import type { FixtureKey } from '../layout/plan';
import {
  isAboutMeeting,
  type JournalEvent,
  type MeetingEvent,
  type PlayedTerms,
  type ResultEvent,
} from '../play/events';
import type { Journal } from '../play/journal';
import { isForfeit, type MeetingResult } from '../play/result';
import { firstUnplayed } from '../play/series';
import type { Tournament } from '../tournament';
import { refOf, type Meeting } from '../view/meeting';
import { appended, editOf, revised, type Edit } from './edit';

/**
 * Gives a meeting a result, corrects the one it has or, given null, takes that away. Either the
 * edit holds the new result or it is refused. A first result takes constant time, unless it is a
 * forfeit in a series, which also clears the meetings after it. A score comes with its `terms`.
 */
export function setResult(
  tournament: Tournament,
  meeting: Meeting,
  result: MeetingResult | null,
  now: number,
  terms?: PlayedTerms,
): Result<Edit> {
  const { journal } = tournament;
  const ref = refOf(meeting);
  const series = journal.state.seriesOf(ref.fixture);
  if (result?.kind === 'draw' && meeting.stage.kind === 'bracket') {
    return refuse('This match needs a winner, so it cannot be drawn.');
  }
  if (isForfeit(result) && firstUnplayed(series) < ref.index) {
    return refuse(`Game ${firstUnplayed(series) + 1} must be played first.`);
  }

  const old = series[ref.index];
  const added: ResultEvent[] = result ? [{ kind: 'result', meeting: ref, result, terms }] : [];
  if (!old && !(isForfeit(result) && meeting.round.bestOf > 1)) {
    return ok(editOf(appended(tournament, added, now), { discarded: [meeting.matchId] }));
  }

  // A correction takes the old result's place in the journal, so that whatever still fits stands.
  const { events } = journal;
  const changed = old ? events.toSpliced(events.indexOf(old), 1, ...added) : [...events, ...added];
  const ordered = inSeriesOrder(changed, ref.fixture);
  const rewritten = journal.rewritten(ordered);
  if (result && rewritten.state.seriesOf(ref.fixture)[ref.index]?.result !== result) {
    return refuse('That result does not fit the earlier games of its series.');
  }
  const editTo = (next: Journal): Edit =>
    revised(tournament, { ...tournament, journal: next, updatedAt: now }, meeting);
  const edit = editTo(rewritten);
  if (!result || pairingsOf(rewritten) === pairingsOf(journal)) return ok(edit);
  return ok({ ...edit, asPaired: editTo(journal.rewritten(ordered, journal.plan, true)) });
}

function pairingsOf({ events }: Journal): string {
  return events.flatMap((event) => (event.kind === 'pairing' ? event.seats : [])).join();
}

/**
 * Once an early meeting of a series has been replayed, the journal has it after the later ones.
 * This puts one fixture's events in the order of its meetings, in the places that they held, so
 * that each is judged knowing all the meetings before it.
 */
function inSeriesOrder(events: readonly JournalEvent[], fixture: FixtureKey): JournalEvent[] {
  const isOwn = (event: JournalEvent): event is MeetingEvent =>
    isAboutMeeting(event) && event.meeting.fixture === fixture;
  const own = events.filter(isOwn).sort((a, b) => a.meeting.index - b.meeting.index);
  let next = 0;
  return events.map((event) => (isOwn(event) ? at(own, next++) : event));
}
