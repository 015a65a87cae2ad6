import type { JournalEvent } from './events';
import type { Journal } from './journal';

/**
 * The events by which one journal goes on from another, or null if anything earlier has changed.
 * It does not ask `before` for its state, which that would have to build again from every event.
 */
export function eventsAdded(before: Journal, after: Journal): JournalEvent[] | null {
  const { events } = after;
  const same = before.events.every((event, place) => event === events[place]);
  return same && before.plan === after.plan ? events.slice(before.length) : null;
}
