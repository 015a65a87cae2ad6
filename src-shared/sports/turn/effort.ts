/** Why a turn has no odds. */
export type TurnFault =
  | { readonly kind: 'endless'; readonly part: number; readonly calledRoll: number | null }
  | { readonly kind: 'states' | 'score' | 'rolls' | 'effort' };

export class UnsolvableTurn extends Error {
  constructor(readonly fault: TurnFault) {
    super(`A turn of this game cannot be solved (${fault.kind}).`);
  }
}

/** In units of about one multiplication: a fraction of a second. */
export const MOST_EFFORT = 40_000_000;

/** Counts the work that a turn takes, and not the time, so that every machine refuses alike. */
export class Effort {
  spent = 0;

  spend(units: number): void {
    this.spent += units;
    if (this.spent > MOST_EFFORT) throw new UnsolvableTurn({ kind: 'effort' });
  }
}
