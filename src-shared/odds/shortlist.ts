import { at } from '../base/arrays';
import { coarseFieldsOf } from '../handicap/variations';
import type { Sport } from '../sports/core/sport';
import { SAME_MISS, type Design } from './designer';

export interface Proposal extends Design {
  /** Why it is on the list: "Simplest", "Closest", "Head start only". */
  readonly merits: readonly string[];
}

/** A design is near if it misses by no more than this beyond the closest. */
export const NEAR = 0.025;
/** A design with more changes is listed only if it is closer to the target by this much. */
const WORTH = 0.002;
const MOST_BETWEEN = 2;
/** A design that changes only one setting may need this many more changes than the simplest. */
const MOST_EXTRA = 2;

/** A handicap that acts through the dice comes before a head start, even with one change more. */
const HEAD_START_PRICE = 1.5;

const priceOf = ({ effort, addsHeadStart }: Design): number =>
  effort + (addsHeadStart ? HEAD_START_PRICE : 0);

/** The few designs worth showing, simplest first. */
export function shortlist(sport: Sport, designs: readonly Design[]): Proposal[] {
  const ordered = designs.toSorted((a, b) => priceOf(a) - priceOf(b) || a.miss - b.miss);
  const closest = ordered.reduce((best, next) => (next.miss < best.miss - SAME_MISS ? next : best));
  const near = ordered.filter(({ miss }) => miss <= closest.miss + NEAR);

  const merits = new Map<Design, string[]>();
  const include = (design: Design, ...reasons: string[]): void => {
    merits.set(design, [...(merits.get(design) ?? []), ...reasons]);
  };
  const simplest = at(near, 0);
  let latest = simplest;
  include(simplest, 'Simplest');
  for (const design of near) {
    if (design.miss > latest.miss - WORTH || merits.size > MOST_BETWEEN) continue;
    include((latest = design));
  }
  include(closest, 'Closest');

  // Some players dislike a head start and some want nothing else, so offer a design for each.
  const asItIs = at(ordered, 0);
  for (const { key, label } of coarseFieldsOf(sport)) {
    const alone = near.find(
      ({ changed, miss }) => changed.join() === key && miss < asItIs.miss - WORTH,
    );
    if (!alone || merits.get(alone)?.length || alone.effort > simplest.effort + MOST_EXTRA)
      continue;
    include(alone, `${label} only`);
  }
  return ordered.flatMap((design) => {
    const reasons = merits.get(design);
    return reasons ? [{ ...design, merits: reasons }] : [];
  });
}
