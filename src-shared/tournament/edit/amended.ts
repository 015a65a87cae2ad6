import { ok, refuse, type Result } from '../../base/result';
import { listed } from '../../base/words';
import { planOf, regrouped } from '../layout/amend';
import type { Plan } from '../layout/plan';
import type { JournalEvent } from '../play/events';
import { BYE } from '../play/state';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';
import { revised, type Edit } from './edit';

export const NO_TEAM = refuse('That team is not in this tournament.');

/** With more amendments, and without any that `lapses`. Its journal keeps whatever still fits. */
export function amended(
  tournament: Tournament,
  added: readonly Amendment[],
  lapses: (amendment: Amendment) => boolean = () => false,
): Tournament {
  const { amendments: old = [], journal } = tournament;
  const all = [...old.filter((amendment) => !lapses(amendment)), ...added];
  const next = {
    ...tournament,
    entrants: regrouped(tournament.entrants, added),
    amendments: all.length > 0 ? all : undefined,
  };
  const plan = planOf(next);
  const events = journal.events.map((event) => withEverySeat(event, plan));
  return { ...next, journal: journal.rewritten(events, plan) };
}

/** A Swiss round that was paired before it gained a fixture leaves that one empty. */
function withEverySeat(event: JournalEvent, { fixturesById }: Plan): JournalEvent {
  if (event.kind !== 'pairing') return event;
  const length = 2 * (fixturesById.get(event.round)?.length ?? 0);
  if (length === event.seats.length) return event;
  return { ...event, seats: Array.from({ length }, (_, seat) => event.seats[seat] ?? BYE) };
}

/** The edit from `before` to `after`. It is refused if any result would be lost. */
export function keepingResults(before: Tournament, after: Tournament, now: number): Result<Edit> {
  const edit = revised(before, { ...after, updatedAt: now });
  const [lost] = edit.cleared;
  if (!lost) return ok(edit);
  const { home, visitor } = lost.teams;
  return refuse(
    `${lost.title}, ${home.name} v ${visitor.name}, has been played, and this would undo it.`,
  );
}

/** `keepingResults`, also refused if it brings together two that are to be kept apart. */
export function keepingWishes(before: Tournament, after: Tournament, now: number): Result<Edit> {
  const known = new Set(brokenWishes(before).map((pair) => pair.toSorted().join()));
  const pair = brokenWishes(after).find((each) => !known.has(each.toSorted().join()));
  if (!pair) return keepingResults(before, after, now);
  return refuse(`${namesOf(after, pair)} are to be kept apart, and this would have them meet.`);
}

/** The pairs that are to be kept apart, and yet have a match that is not begun. */
export function brokenWishes({ journal }: Tournament): [EntrantKey, EntrantKey][] {
  const { state, plan } = journal;
  if (plan.apart.size === 0) return [];
  return plan.order
    .filter((key) => state.statuses[key] === 'ready' && state.seriesOf(key).length === 0)
    .map((key) => state.occupantsOf(key))
    .filter(([upper, lower]) => plan.apart.get(upper)?.has(lower));
}

/** “Owls” and “Foxes” */
export function namesOf(tournament: Tournament, keys: readonly EntrantKey[]): string {
  return listed(keys.map((key) => `“${entrantOf(tournament, key).name}”`));
}
