import type { Change } from '../../src-shared/library/change';
import { SHELVES } from '../../src-shared/library/shelf';

export interface UndoStep {
  /** What was done: "Deleted Owls". */
  readonly label: string;
  /** The change that reverses it. */
  readonly change: Change;
}

export interface UndoHistory {
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

export const NO_HISTORY: UndoHistory = { past: [], future: [] };
const DEPTH = 50;

export function withStep(history: UndoHistory, step: UndoStep): UndoHistory {
  return { past: [...history.past.slice(1 - DEPTH), step], future: [] };
}

/**
 * A step puts whole records back. Once play has moved a record on, that would wipe the newer
 * rolls or results, so such steps are forgotten.
 */
export function withoutStale(history: UndoHistory, change: Change): UndoHistory {
  if (history.past.length + history.future.length === 0) return history;
  const moved = recordsOf(change);
  const fresh = (step: UndoStep): boolean => {
    const records = recordsOf(step.change);
    return ![...moved].some((record) => records.has(record));
  };
  return { past: history.past.filter(fresh), future: history.future.filter(fresh) };
}

const known = new WeakMap<Change, Set<string>>();

/** The records that a change touches. A tournament and its matches count as one. */
function recordsOf(change: Change): Set<string> {
  let records = known.get(change);
  if (records) return records;
  records = new Set();
  for (const shelf of SHELVES) {
    const put = change.put?.[shelf]?.map(({ id }) => id) ?? [];
    for (const id of [...put, ...(change.remove?.[shelf] ?? [])]) {
      // A tournament's match has the id `tournament/game`.
      records.add(shelf === 'matches' ? (id.split('/')[0] ?? id) : id);
    }
  }
  known.set(change, records);
  return records;
}
