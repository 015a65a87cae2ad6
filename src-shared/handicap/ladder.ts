import { at } from '../base/arrays';
import { memo } from '../base/memo';
import { swapped, type PerSide, type Side } from '../base/side';
import { chancesAt, expectation, type Chances } from '../match/chances';
import { matchupChances } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';

/** A pair of handicaps, and the exact chances with them. */
export interface Rung {
  readonly handicaps: PerSide<Settings>;
  readonly chances: Chances;
  /** Home's chance, with a draw counted as half a win: what ratings and targets aim at. */
  readonly chance: number;
}

export function rungOf(handicaps: PerSide<Settings>, chances: Chances): Rung {
  return { handicaps, chances, chance: expectation(chances) };
}

const SAME_CHANCE = 1e-10;

/**
 * Pairs of handicaps, in order from Home's worst to its best. Working out a chance can be slow,
 * so it is searched by halving, and each rung is solved only when it is first looked at.
 */
export class Ladder {
  private readonly solved: Rung[] = [];
  private readonly offered: Rung[] = [];

  /** `plainest` is the place of the pair that changes least. */
  constructor(
    private readonly chancesWith: (handicaps: PerSide<Settings>) => Chances,
    private readonly pairs: readonly PerSide<Settings>[],
    private readonly plainest: number,
  ) {}

  /** The rungs on either side of `aim`. Beyond an end of the ladder, both are that end. */
  around(aim: number): [below: Rung, above: Rung] {
    const place = this.lastBelow(aim);
    return [this.offer(place), this.offer(place + 1)];
  }

  nearest(aim: number): Rung {
    const place = this.lastBelow(aim);
    const below = this.offer(place);
    const above = this.offer(place + 1);
    return aim - below.chance <= above.chance - aim ? below : above;
  }

  private lastBelow(aim: number): number {
    let below = -1;
    let above = this.pairs.length;
    while (above - below > 1) {
      const middle = (below + above) >> 1;
      if (this.rung(middle).chance < aim) below = middle;
      else above = middle;
    }
    return below;
  }

  private offer(place: number): Rung {
    const index = Math.min(Math.max(place, 0), this.pairs.length - 1);
    return (this.offered[index] ??= this.plainestLike(index));
  }

  /** A step may gain nothing, so of a run of rungs with one chance, the plainest stands for all. */
  private plainestLike(index: number): Rung {
    const { chance } = this.rung(index);
    const step = Math.sign(this.plainest - index);
    let place = index;
    while (
      place !== this.plainest &&
      Math.abs(this.rung(place + step).chance - chance) < SAME_CHANCE
    ) {
      place += step;
    }
    return this.rung(place);
  }

  private rung(index: number): Rung {
    return (this.solved[index] ??= this.solve(index));
  }

  private solve(index: number): Rung {
    const handicaps = at(this.pairs, index);
    return rungOf(handicaps, this.chancesWith(handicaps));
  }
}

/**
 * The sport's strength steps, from the strongest Visitors through level to the strongest Home.
 * Their chances are from before any toss, unless `first` says who starts.
 */
export const strengthLadder = memo(
  (sport: Sport, rules: Settings, styles: PerSide<string>, first?: Side) =>
    `${sport.id} ${settingsKey(rules)} ${styles.home} ${styles.visitor} ${first}`,
  (sport: Sport, rules: Settings, styles: PerSide<string>, first?: Side): Ladder => {
    const steps = sport.handicap.steps(rules);
    const visiting = steps.slice(1).map(swapped).reverse();
    const chancesWith = (handicaps: PerSide<Settings>): Chances =>
      first
        ? chancesAt(sport, sport.start({ rules, handicaps, styles, first }))
        : matchupChances(sport, { rules, handicaps, styles });
    return new Ladder(chancesWith, [...visiting, ...steps], visiting.length);
  },
);
