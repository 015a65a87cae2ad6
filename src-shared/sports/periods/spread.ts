import {
  certain,
  convolve,
  fromPairs,
  shifted,
  toPairs,
  type Distribution,
} from '../../dice/distribution';
import { memo } from '../../memo';
import { perSide, type PerSide } from '../../side';
import type { Spread } from '../sport';
import type { HeadStart, PeriodGame, Turn } from './game';
import type { Outlooks } from './outlook';

/** Tails lighter than this are dropped; all of them together stay well under 1e-12. */
const NEGLIGIBLE = 1e-15;

/** How a stretch of play ends. Each part sums to the chance of its case, not to 1. */
interface Ending {
  /** The scores and the margin, when somebody leads. */
  readonly tallies: PerSide<Distribution>;
  readonly margin: Distribution;
  /** The score that both sides have, when nobody does. */
  readonly level: Distribution;
}

export function spread<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  outlooks: Outlooks<H, T>,
  handicaps: PerSide<H>,
): Spread {
  function ending(from: number, until: number, starts: PerSide<number>): Ending {
    const upTo = { home: game.walkOff ? until - 1 : until, visitor: until };
    const scores = perSide((side) => {
      const all = outlooks.over(handicaps[side], from, upTo[side]);
      return shifted(game.boundless ? trimmed(all) : all, starts[side]);
    });
    const last = game.begin(handicaps.home, until - 1);
    const reply = memo(
      (needed: number) => Math.max(needed, 0),
      (needed) => toPairs((needed > 0 && game.walkOff?.(last, needed)) || certain(0)),
    );
    return settle(scores, reply);
  }

  const starts = perSide((side) => handicaps[side].start);
  const regulation = ending(0, game.regulation, starts);
  const overtime = ending(game.regulation, game.regulation + 1, { home: 0, visitor: 0 });

  // The score at which the deciding overtime begins, after any number of level ones.
  let tied = regulation.level;
  for (let again = tied; weight(again) > NEGLIGIBLE;) {
    again = convolve(again, overtime.level);
    tied = merged(tied, again);
  }
  const anyTie = fromPairs([[0, weight(tied)]]);
  return {
    tallies: perSide((side) =>
      trimmed(merged(regulation.tallies[side], convolve(tied, overtime.tallies[side]))),
    ),
    margin: trimmed(merged(regulation.margin, convolve(anyTie, overtime.margin))),
  };
}

/** `reply` gives what Home adds in a last turn that stops when it leads, if the game has one. */
function settle(
  scores: PerSide<Distribution>,
  reply: (needed: number) => readonly (readonly [number, number])[],
): Ending {
  const parts = { home: new Tally(), visitor: new Tally(), margin: new Tally() };
  const level = new Tally();
  const visitors = toPairs(scores.visitor);
  for (const [before, homeChance] of toPairs(scores.home)) {
    for (const [visitor, visitorChance] of visitors) {
      for (const [added, replyChance] of reply(visitor - before + 1)) {
        const home = before + added;
        const chance = homeChance * visitorChance * replyChance;
        if (home === visitor) {
          level.add(home, chance);
        } else {
          parts.home.add(home, chance);
          parts.visitor.add(visitor, chance);
          parts.margin.add(home - visitor, chance);
        }
      }
    }
  }
  return {
    tallies: perSide((side) => parts[side].distribution()),
    margin: parts.margin.distribution(),
    level: level.distribution(),
  };
}

class Tally {
  readonly #chances = new Map<number, number>();

  add(value: number, chance: number): void {
    this.#chances.set(value, (this.#chances.get(value) ?? 0) + chance);
  }

  distribution(): Distribution {
    return fromPairs(this.#chances.size > 0 ? this.#chances : [[0, 0]]);
  }
}

function weight({ chances }: Distribution): number {
  return chances.reduce((total, chance) => total + chance, 0);
}

function merged(a: Distribution, b: Distribution): Distribution {
  if (weight(b) === 0) return a;
  return fromPairs([...toPairs(a), ...toPairs(b)].filter(([, chance]) => chance > 0));
}

function trimmed({ least, chances }: Distribution): Distribution {
  let end = chances.length;
  for (let tail = chances[end - 1] ?? 1; tail < NEGLIGIBLE; tail += chances[end - 1] ?? 1) end--;
  return { least, chances: chances.subarray(0, end) };
}
