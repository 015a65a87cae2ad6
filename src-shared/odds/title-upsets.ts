import { at } from '../base/arrays';
import { isUnderdog } from '../match/upset';
import type { Tournament } from '../tournament/tournament';
import { drawChanceAt, winnerChanceAt } from '../tournament/view/chance';
import { fixtureAt, type Fixture } from '../tournament/view/fixture';

export interface Upset {
  readonly fixture: Fixture;
  /** The winner's exact chance before the match, or before the series. */
  readonly chance: number;
}

/** A series counts once in each of these. */
export interface UpsetTally {
  /** Fixtures won by play in which one side was an underdog. */
  readonly possible: number;
  /** The sum of those underdogs' chances. */
  readonly expected: number;
  readonly actual: number;
}

/** Wins by an underdog, least likely first; among equals, the widest gap in seeds first. */
export function rankedUpsets(tournament: Tournament, most = Infinity): Upset[] {
  const { state, plan } = tournament.journal;
  return plan.order
    .flatMap((key) => {
      const chance = winnerChanceAt(tournament, key);
      if (chance === null || !isUnderdog(chance, drawChanceAt(tournament, key))) return [];
      const [upper, lower] = state.occupantsOf(key);
      return { key, chance, gap: Math.abs(at(plan.seeds, upper) - at(plan.seeds, lower)) };
    })
    .sort((a, b) => a.chance - b.chance || b.gap - a.gap)
    .slice(0, most)
    .map(({ key, chance }) => ({ fixture: fixtureAt(tournament, key), chance }));
}

/** How many upsets there have been, beside how many the odds of the same fixtures foretold. */
export function upsetTally(tournament: Tournament): UpsetTally {
  const tally = { possible: 0, expected: 0, actual: 0 };
  for (const key of tournament.journal.plan.order) {
    const won = winnerChanceAt(tournament, key);
    if (won === null) continue;
    // Only fixtures that were won are counted, so it is the chance given that.
    const chance = won / (1 - drawChanceAt(tournament, key));
    const lesser = Math.min(chance, 1 - chance);
    if (!isUnderdog(lesser)) continue;
    tally.possible++;
    tally.expected += lesser;
    if (isUnderdog(chance)) tally.actual++;
  }
  return tally;
}
