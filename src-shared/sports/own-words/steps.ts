import type { PerSide } from '../../base/side';
import { some, type Noun } from '../../base/words';

/**
 * A sport's strength steps. `handicapAt` puts its handicaps on one scale of whole numbers. Both
 * sides start at `level`, and move apart one step at a time through each of the `stops`.
 */
export function strengthSteps<Handicap>(
  handicapAt: (strength: number) => Handicap,
  level: number,
  stops: readonly (readonly [stronger: number, weaker: number])[],
): PerSide<Handicap>[] {
  const steps = [{ home: handicapAt(level), visitor: handicapAt(level) }];
  let [stronger, weaker] = [level, level];
  for (const [high, low] of stops) {
    const [rise, fall] = [high - stronger, weaker - low];
    for (let step = 1; step <= rise + fall; step++) {
      const risen = Math.ceil((step * rise) / (rise + fall));
      steps.push({
        home: handicapAt(stronger + risen),
        visitor: handicapAt(weaker - (step - risen)),
      });
    }
    [stronger, weaker] = [high, low];
  }
  return steps;
}

/** "10 dice a quarter", or "dice by quarter 11, 11, 10, 10". */
export function byQuarter(counts: readonly number[], noun: Noun): string {
  const [first = 0] = counts;
  return counts.every((count) => count === first)
    ? `${some(first, noun)} a quarter`
    : `${noun.many} by quarter ${counts.join(', ')}`;
}
