import { memo } from '../../base/memo';
import { other, perSide, type PerSide, type Side } from '../../base/side';
import { certain, fromPairs, shifted, type Distribution } from '../../dice/distribution';
import type { Spread } from '../core/sport';
import { finishesOf, type RaceFinish } from './race';
import { gameRace, setRace } from './race-odds';
import { headStart, LOVE, oneMore, ordinaryGame, setFormat, setsToWin } from './scoreboard';
import type { TennisTerms } from './terms';

/** Anything that adds up from set to set: a side's games, or the margin. */
type FinishMeasure = (finish: RaceFinish) => number;

export function spread(terms: TennisTerms): Spread {
  const measured = matchMeasure(terms);
  return {
    tallies: perSide((side) => measured((finish) => finish[side])),
    margin: measured((finish) => finish.home - finish.visitor),
  };
}

/** A measure's distribution over the match: summed over sets, or of the points in simple scoring. */
function matchMeasure(terms: TennisTerms): (measure: FinishMeasure) => Distribution {
  const { rules, first } = terms;
  if (rules.firstTo > 0) {
    const game = ordinaryGame(rules);
    const finishes = finishesOf(gameRace(terms, game, first), headStart(terms, game));
    return (measure) => fromPairs(finishes.map((finish) => [measure(finish), finish.chance]));
  }
  const keyOf = (sets: PerSide<number>, opener: Side): string =>
    `${sets.home} ${sets.visitor} ${opener}`;
  const setFinishes = memo(keyOf, (sets, opener) =>
    finishesOf(setRace(terms, setFormat(rules, sets), opener), LOVE),
  );
  return (measure) => {
    const rest: (sets: PerSide<number>, opener: Side) => Distribution = memo(
      keyOf,
      (sets, opener) => {
        if (Math.max(sets.home, sets.visitor) === setsToWin(rules)) return certain(0);
        return mixture(
          setFinishes(sets, opener).map((finish) => {
            const next = oneMore(sets, finish.home > finish.visitor ? 'home' : 'visitor');
            const nextOpener = (finish.home + finish.visitor) % 2 === 0 ? opener : other(opener);
            return [shifted(rest(next, nextOpener), measure(finish)), finish.chance];
          }),
        );
      },
    );
    return rest(LOVE, first);
  };
}

function mixture(parts: readonly (readonly [Distribution, number])[]): Distribution {
  const least = parts.reduce((low, [part]) => Math.min(low, part.least), Infinity);
  const end = parts.reduce((high, [part]) => Math.max(high, part.least + part.chances.length), 0);
  const chances = new Float64Array(end - least);
  for (const [part, weight] of parts) {
    part.chances.forEach((chance, index) => {
      const place = part.least - least + index;
      chances[place] = (chances[place] ?? 0) + weight * chance;
    });
  }
  return { least, chances };
}
