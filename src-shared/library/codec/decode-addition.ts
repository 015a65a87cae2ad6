import { ok, refuse, type Result } from '../../base/result';
import type { JournalEvent } from '../../tournament/play/events';
import type { Journal } from '../../tournament/play/journal';
import { withStationsFilled, type Tournament } from '../../tournament/tournament';
import { DOES_NOT_FOLLOW, type Addition, type JournalPart } from './addition';
import { decodeEvents } from './decode-rows';

/** What `decodeTournament` would make of a tournament with an addition, for the addition's cost. */
export function withAddition(tournament: Tournament, addition: Addition): Result<Tournament> {
  const { after, updatedAt, stations } = addition;
  if (after.length !== tournament.journal.length || after.updatedAt !== tournament.updatedAt) {
    return refuse(DOES_NOT_FOLLOW);
  }
  const events = decodeEvents(addition.journal, addition.terms ?? []);
  if (!events.ok) return events;
  const journal = followedBy(tournament.journal, events.value);
  if (!journal) return refuse(DOES_NOT_FOLLOW);
  return ok(withStationsFilled({ ...tournament, journal, updatedAt, stations }));
}

function followedBy(journal: Journal, events: readonly JournalEvent[]): Journal | null {
  try {
    const longer = journal.with(events);
    // It pairs a Swiss round that is due, and those pairings should have been among the events.
    return longer.length === journal.length + events.length ? longer : null;
  } catch {
    return null;
  }
}

/** A tournament with another journal, from which rows may be missing: it keeps those that fit. */
export function withRowsThatFit(tournament: Tournament, part: JournalPart): Result<Tournament> {
  const events = decodeEvents(part.journal, part.terms ?? []);
  if (!events.ok) return events;
  const journal = tournament.journal.rewritten(events.value, tournament.journal.plan, true);
  const { updatedAt, stations } = part;
  return ok(withStationsFilled({ ...tournament, journal, updatedAt, stations }));
}
