import type { Change } from '../../src-shared/library/change';
import { COLLECTIONS, keyOf } from '../../src-shared/library/collections';
import { parseMatchId } from '../../src-shared/match/match-id';

/** Something that can be undone, or redone. Main keeps the records to put back, under its `id`. */
export interface UndoStep {
  readonly id: string;
  /** What was done: "Deleted Owls". */
  readonly label: string;
  /** The screen or the tournament in which it was done, and from which it is undone. */
  readonly place: string;
  /** From `recordsOf`. */
  readonly records: ReadonlySet<string>;
}

/** Oldest first. */
export interface UndoHistory {
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

export type UndoDirection = keyof UndoHistory;

export const NO_HISTORY: UndoHistory = { past: [], future: [] };
const DEPTH = 50;

const overlap = (a: ReadonlySet<string>, b: ReadonlySet<string>): boolean =>
  [...a].some((record) => b.has(record));

export function withStep({ past, future }: UndoHistory, step: UndoStep): UndoHistory {
  return {
    past: [...past.slice(1 - DEPTH), step],
    future: future.filter(
      ({ place, records }) => place !== step.place && !overlap(records, step.records),
    ),
  };
}

/**
 * A step puts whole records back. Once play has moved a record on, that would wipe the newer
 * rolls or results, so such steps are forgotten. What they did to other records then stands too.
 */
export function withoutStale(history: UndoHistory, moved: ReadonlySet<string>): UndoHistory {
  const fresh = (steps: readonly UndoStep[]): UndoStep[] => {
    const standing = new Set(moved);
    const kept = steps.toReversed().filter(({ records }) => {
      if (!overlap(records, standing)) return true;
      for (const record of records) standing.add(record);
      return false;
    });
    return kept.reverse();
  };
  return { past: fresh(history.past), future: fresh(history.future) };
}

/** A later step, made elsewhere, that changed the same records and so must be reversed first. */
export function stepInTheWay(steps: readonly UndoStep[], step: UndoStep): UndoStep | undefined {
  return steps
    .slice(steps.indexOf(step) + 1)
    .findLast(({ records }) => overlap(records, step.records));
}

/** The history once a step has been undone or redone. `id` names the step that reverses that. */
export function withReversed(
  history: UndoHistory,
  from: UndoDirection,
  step: UndoStep,
  id: string,
): UndoHistory {
  const left = history[from].filter((other) => other !== step);
  const reverse = { ...step, id };
  return from === 'past'
    ? { past: left, future: [...history.future, reverse] }
    : { past: [...history.past, reverse], future: left };
}

/** The records that a change touches. A tournament and its matches count as one. */
export function recordsOf({ put, remove, add }: Change): Set<string> {
  const keys = COLLECTIONS.flatMap((collection) => {
    const ids = [
      ...(put?.[collection]?.map(({ id }) => id) ?? []),
      ...(remove?.[collection] ?? []),
    ];
    return ids.map((id) => {
      const tournament = collection === 'matches' ? parseMatchId(id)?.tournamentId : undefined;
      return keyOf(tournament ? { collection: 'tournaments', id: tournament } : { collection, id });
    });
  });
  return new Set(add ? [...keys, keyOf({ collection: 'tournaments', id: add.id })] : keys);
}
