import { z } from 'zod';
import type { EntrantKey } from './entrant';
import { dateSchema, fixtureCellsSchema, roundTitleSchema } from './schedule';

const key = z.int().min(0);
/** A round of the tables, by its number. One past the last adds a round. */
const round = z.int().min(1);

export const amendmentSchema = z.discriminatedUnion('kind', [
  /** A late entrant joins a table. A Swiss gains a seat in `round` and every round after it. */
  z.object({ kind: z.literal('entry'), entrant: key, group: key, round }),
  /** A late entrant takes a bracket's empty seat. */
  z.object({ kind: z.literal('bye-entry'), entrant: key, seat: key }),
  z.object({ kind: z.literal('fixture'), round, group: key, home: key, visitor: key }),
  /** A league's fixture goes to another round, with its key, id and match number. */
  z.object({ kind: z.literal('move'), fixture: key, round }),
  /** A league gains a round after the one of that number, and those that follow are renumbered. */
  roundTitleSchema.extend({ kind: z.literal('round'), after: key }),
  /** The organiser adds fixtures to a league, within its groups or between them. */
  z.object({ kind: z.literal('listed'), fixtures: fixtureCellsSchema }),
  /** The organiser gives a league's fixture a round, and a date or none. */
  z.object({ kind: z.literal('reschedule'), fixture: key, round, date: dateSchema.optional() }),
  /** A league's fixture will not be played. Its key, id and match number are not used again. */
  z.object({ kind: z.literal('drop'), fixture: key }),
  /** Two seats of a bracket swap their sources. */
  z.object({ kind: z.literal('swap'), seats: z.tuple([key, key]) }),
  /** Two entrants of a league swap their groups and all their fixtures. */
  z.object({ kind: z.literal('exchange'), entrants: z.tuple([key, key]) }),
  /** An entrant sits a round out. In a league, that put off the fixture `postponed`. */
  z.object({ kind: z.literal('absence'), entrant: key, round, postponed: key.optional() }),
  /** No two of these are to meet. */
  z.object({ kind: z.literal('apart'), entrants: z.array(key).min(2) }),
]);

/**
 * A change to the plan that a format lays out. They are applied in order, and what one adds takes
 * the next key, so only an `absence` or an `apart` may ever be taken out of the list.
 */
export type Amendment = z.infer<typeof amendmentSchema>;

export type AmendmentOf<Kind extends Amendment['kind']> = Extract<Amendment, { kind: Kind }>;

/** What an organiser has changed by hand in the first pairings. */
export interface HandDraw {
  /** Describes the draw that was changed. In any other, the changes would mean nothing. */
  readonly basis: string;
  readonly amendments: readonly Amendment[];
  /** The seats of a Swiss's first round. */
  readonly seats?: readonly EntrantKey[];
}

/** Whether the organiser has added, moved or dropped a fixture. */
export function changesSchedule(amendments: readonly Amendment[] = []): boolean {
  return amendments.some(({ kind }) => ['listed', 'reschedule', 'drop'].includes(kind));
}

export function lateEntrantsIn(amendments: readonly Amendment[] = []): Set<EntrantKey> {
  return new Set(
    amendments.flatMap((each) =>
      each.kind === 'entry' || each.kind === 'bye-entry' ? each.entrant : [],
    ),
  );
}
