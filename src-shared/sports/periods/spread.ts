import { memo } from '../../base/memo';
import { other, perSide, SIDES, withSide, type PerSide, type Side } from '../../base/side';
import {
  certain,
  chanceOf,
  convolve,
  difference,
  shifted,
  type Distribution,
} from '../../dice/distribution';
import { DistributionSum, weight, withoutTail } from '../../dice/distribution-sum';
import type { Settings } from '../core/settings';
import type { Spread, Terms } from '../core/sport';
import type { GameHandicap, PeriodRules } from './game';
import { drawStands, startingTotals } from './play';
import { greatest, type PointsTables } from './points-tables';

/** Tails lighter than this are dropped; all of them together stay well under 1e-12. */
const NEGLIGIBLE = 1e-15;
/** The same for one case among millions. */
const TINY = 1e-21;

/** The scores after some periods. Each distribution sums to the chance of its own case, not to 1. */
class PeriodsResult {
  /** The scores and the margin, when somebody leads. */
  readonly tallies = perSide(() => new DistributionSum());
  readonly margin = new DistributionSum();
  /** The score that both sides have, when nobody does. */
  readonly level = new DistributionSum();
}

export function spread(
  game: PeriodRules,
  tables: PointsTables,
  terms: Terms<Settings, GameHandicap>,
): Spread {
  const { regulation, walkOff } = game;

  /** The periods from `from` to `last`, after which the scores are compared. */
  function ending(from: number, last: number, starts: PerSide<number>): PeriodsResult {
    const scored = (side: Side, first: number, until: number): Distribution =>
      withoutTail(tables.over(terms, side, first, until), NEGLIGIBLE);
    const upTo = (until: number): PerSide<Distribution> =>
      perSide((side) => shifted(scored(side, from, until), starts[side]));
    if (!walkOff) return playedOut(upTo(last + 1));
    const result = new PeriodsResult();
    for (const chaser of SIDES) {
      const turn = game.begin(terms.handicaps[chaser], last, chaser, terms.rules);
      addChase(result, {
        chaser,
        before: upTo(last),
        turns: perSide((side) => scored(side, last, last + 1)),
        chases: (totals) => game.opener(last, totals, terms.first) !== chaser,
        stoppingAt: (needed) => walkOff(turn, needed),
      });
    }
    return result;
  }

  const { tallies, margin, level } = ending(
    0,
    regulation - 1,
    startingTotals(game, terms.handicaps),
  );
  function addEnding(tied: Distribution, added: PerSide<Distribution>, by: Distribution): void {
    for (const side of SIDES) tallies[side].addAll(convolve(tied, added[side]));
    margin.addAll(by, weight(tied));
  }
  if (drawStands(game, terms)) {
    addEnding(
      level.total(),
      perSide(() => certain(0)),
      certain(0),
    );
  } else {
    const scoreless = { home: 0, visitor: 0 };
    const extraPeriod = memo(
      (period: number) => game.opener(period, scoreless, terms.first),
      (period) => ending(period, period, scoreless),
    );
    // Where the sides start by turns, every other extra period is alike.
    const extras = [0, 1].map((nth) => ({
      result: extraPeriod(regulation + nth),
      tied: new DistributionSum(),
    }));
    for (let again = level.total(); weight(again) > NEGLIGIBLE;) {
      for (const { result, tied } of extras) {
        tied.addAll(again);
        again = withoutEnds(convolve(result.level.total(), again));
      }
    }
    for (const { result, tied } of extras) {
      addEnding(
        tied.total(),
        perSide((side) => result.tallies[side].total()),
        result.margin.total(),
      );
    }
  }
  return {
    tallies: perSide((side) => withoutTail(tallies[side].total(), NEGLIGIBLE)),
    margin: withoutTail(margin.total(), NEGLIGIBLE),
  };
}

/** Keeps a long run of level periods from growing ever wider. */
function withoutEnds({ least, chances }: Distribution): Distribution {
  const matters = (chance: number): boolean => chance > TINY;
  const first = Math.max(0, chances.findIndex(matters));
  const last = Math.max(0, chances.findLastIndex(matters));
  return { least: least + first, chances: chances.subarray(first, last + 1) };
}

/** Both sides play every turn to its end, so their scores are independent. */
function playedOut(scores: PerSide<Distribution>): PeriodsResult {
  const result = new PeriodsResult();
  for (const side of SIDES) {
    scores[side].chances.forEach((chance, index) => {
      const score = scores[side].least + index;
      const matched = chanceOf(scores[other(side)], score);
      result.tallies[side].add(score, chance * Math.max(0, 1 - matched));
      if (side === 'home') result.level.add(score, chance * matched);
    });
  }
  const { least, chances } = difference(scores.home, scores.visitor);
  chances.forEach(
    (chance, index) => least + index !== 0 && result.margin.add(least + index, chance),
  );
  return result;
}

/** A last period in which the side that goes second stops as soon as it leads. */
interface Chase {
  readonly chaser: Side;
  /** The scores before that period, and each side's turn in it if played out. */
  readonly before: PerSide<Distribution>;
  readonly turns: PerSide<Distribution>;
  /** Whether it goes second at these scores. If so, it does at any lower score of the other's. */
  chases(totals: PerSide<number>): boolean;
  stoppingAt(needed: number): Distribution;
}

function addChase(result: PeriodsResult, chase: Chase): void {
  const { chaser, before, turns } = chase;
  const setter = other(chaser);
  const turn = turns[chaser];
  const winning = memo(
    (needed: number) => Math.max(needed, 0),
    (needed) => {
      const { least, chances } = needed > 0 ? chase.stoppingAt(needed) : certain(0);
      const short = Math.max(0, needed - least);
      const won = { least: least + short, chances: chances.slice(short) };
      return { ...won, weight: weight(won) };
    },
    Infinity,
  );

  /** The other side's final score, in the cases where the chaser does go second. */
  const targets = new DistributionSum();
  /** How far behind the chaser is as its turn begins. */
  const deficits = new DistributionSum();
  let set = before[setter].least;
  before[chaser].chances.forEach((share, index) => {
    const own = before[chaser].least + index;
    if (share < TINY) return;
    const totals = { home: own, visitor: own };
    for (; set <= greatest(before[setter]) && chase.chases(withSide(totals, setter, set)); set++) {
      targets.addAll(shifted(turns[setter], set), chanceOf(before[setter], set));
    }
    const { least, chances } = targets.total();
    // From the highest target down, so that `higher` is the chance of one above this score.
    let higher = 0;
    for (let target = least + chances.length - 1; target >= Math.min(least, own); target--) {
      const chance = share * (chances[target - least] ?? 0);
      const matched = chanceOf(turn, target - own);
      result.tallies[chaser].add(target, higher * matched);
      higher += chance;
      if (chance < TINY) continue;
      const won = winning(target - own + 1);
      if (chance * won.weight > TINY) result.tallies[chaser].addAll(shifted(won, own), chance);
      result.tallies[setter].add(target, chance * Math.max(0, 1 - matched));
      result.level.add(target, chance * matched);
      deficits.add(target - own, chance);
    }
  });

  const sign = chaser === 'home' ? 1 : -1;
  const { least, chances } = deficits.total();
  chances.forEach((share, index) => {
    const deficit = least + index;
    if (share < TINY) return;
    for (let points = turn.least; points < Math.min(deficit, greatest(turn) + 1); points++) {
      result.margin.add(sign * (points - deficit), share * chanceOf(turn, points));
    }
    const won = winning(deficit + 1);
    won.chances.forEach((chance, more) =>
      result.margin.add(sign * (won.least + more - deficit), share * chance),
    );
  });
}
