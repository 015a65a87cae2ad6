import { at } from '../result';
import type { Sport } from '../sports/sport';
import { SAME_MISS, type Design } from './designer';

export interface Proposal extends Design {
  /** Why it is on the list: "Simplest", "Closest", "Head start only". */
  readonly merits: readonly string[];
}

/** A design is near if it misses by no more than this beyond the closest. */
export const NEAR = 0.025;
/** A less simple design is worth a place only if it is closer by this much. */
const WORTH = 0.002;
const MOST_BETWEEN = 2;
/** How many more changes than the simplest a design may need, to keep to one setting. */
const MOST_EXTRA = 2;

/** The few designs worth showing, simplest first. */
export function shortlist(sport: Sport, designs: readonly Design[]): Proposal[] {
  const ordered = designs.toSorted((a, b) => a.effort - b.effort || a.miss - b.miss);
  const closest = ordered.reduce((best, next) => (next.miss < best.miss - SAME_MISS ? next : best));
  const near = ordered.filter(({ miss }) => miss <= closest.miss + NEAR);

  const merits = new Map<Design, string[]>();
  const commend = (design: Design, ...reasons: string[]): void => {
    merits.set(design, [...(merits.get(design) ?? []), ...reasons]);
  };
  const simplest = at(near, 0);
  let latest = simplest;
  commend(simplest, 'Simplest');
  for (const design of near) {
    if (design.miss > latest.miss - WORTH || merits.size > MOST_BETWEEN) continue;
    commend((latest = design));
  }
  commend(closest, 'Closest');

  // Some tables will not have a head start, and some want nothing else.
  const asItIs = at(ordered, 0);
  for (const { key, label } of sport.handicap.fields) {
    const alone = near.find(
      ({ changed, miss }) => changed.join() === key && miss < asItIs.miss - WORTH,
    );
    if (!alone || merits.has(alone) || alone.effort > simplest.effort + MOST_EXTRA) continue;
    commend(alone, `${label} only`);
  }
  return ordered.flatMap((design) => {
    const reasons = merits.get(design);
    return reasons ? [{ ...design, merits: reasons }] : [];
  });
}
