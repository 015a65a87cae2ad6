import { eventsAdded } from '../../tournament/play/added-events';
import type { Tournament } from '../../tournament/tournament';
import type { Addition, JournalPart } from './addition';
import { encodeEvents } from './encode-tournament';

const CARRIED: readonly string[] = ['journal', 'updatedAt', 'stations'] satisfies Array<
  keyof JournalPart
>;

/**
 * The addition that makes `before` into `after`, or null if anything else has changed. An edit
 * shares whatever it leaves alone, so nothing is compared but references.
 */
export function encodeAddition(before: Tournament, after: Tournament): Addition | null {
  const fields = Object.keys({ ...before, ...after }) as (keyof Tournament)[];
  if (fields.some((field) => !CARRIED.includes(field) && before[field] !== after[field])) {
    return null;
  }
  const events = eventsAdded(before.journal, after.journal);
  if (!events) return null;
  return {
    id: after.id,
    after: { length: before.journal.length, updatedAt: before.updatedAt },
    ...encodeEvents(events),
    updatedAt: after.updatedAt,
    ...(after.stations && { stations: after.stations }),
  };
}
