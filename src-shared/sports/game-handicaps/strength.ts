import { memo } from '../../base/memo';
import { withSide, type PerSide, type Side } from '../../base/side';
import { FACES } from '../../dice/distribution';
import { settingsKey, type SettingField, type Settings, type SettingValue } from '../core/settings';
import type { Handicaps } from '../core/sport';
import type { GameHandicap } from '../periods/game';

// Whether a marked number helps, and by how much, is measured, since an author cannot be asked.

type HandicapPair = PerSide<GameHandicap>;

/** One more of a handicap for one side, which is to Home's good. */
interface StrengthMove {
  readonly side: Side;
  readonly field: SettingField;
  /** What the first one adds to Home's chance. */
  readonly gain: number;
}

/** A step should gain about this much. Ratings then miss their aim by at most half the greater. */
const GAIN = { least: 0.002, most: 0.03 };
const NEAR_CERTAIN = 0.995;
const NO_GAIN = 1e-9;
const MOST_STEPS = 80;

/** `expectation` is NaN for handicaps that the game cannot be played with. */
export function strengthOf(
  fields: readonly SettingField[],
  defaults: GameHandicap,
  expectation: (rules: Settings, handicaps: HandicapPair) => number,
  isQuick: (rules: Settings) => boolean,
): Pick<Handicaps<GameHandicap>, 'steps' | 'stepUp'> {
  const level = { home: defaults, visitor: defaults };

  /** The greatest first. A head start serves a game that has nothing else, or is slow to solve. */
  const movesFor = memo(settingsKey, (rules): StrengthMove[] => {
    const even = expectation(rules, level);
    const movesOf = (some: readonly SettingField[]): StrengthMove[] =>
      some.flatMap((field) =>
        (['home', 'visitor'] as const).flatMap((side) => {
          const next = raised(defaults, field);
          const gain = next ? expectation(rules, withSide(level, side, next)) - even : 0;
          return gain > NO_GAIN ? [{ side, field, gain }] : [];
        }),
      );
    const byDice = isQuick(rules) ? movesOf(fields.filter(({ headStart }) => !headStart)) : [];
    const moves = byDice.length > 0 ? byDice : movesOf(fields.filter(({ headStart }) => headStart));
    return moves.toSorted((a, b) => b.gain - a.gain);
  });

  /** Like counting in a mixed base: a greater move may take the place of the smaller ones. */
  function* nextPairs(pair: HandicapPair, moves: readonly StrengthMove[]): Generator<HandicapPair> {
    for (const [place, { side, field }] of moves.entries()) {
      const next = raised(pair[side], field);
      if (!next) continue;
      const plain = withSide(pair, side, next);
      yield moves
        .slice(place + 1)
        .reduce(
          (all, { side: own, field: { key } }) =>
            withSide(all, own, { ...all[own], [key]: defaults[key] ?? 0 }),
          plain,
        );
      yield plain;
    }
  }

  const steps = memo(settingsKey, (rules): HandicapPair[] => {
    const found = [level];
    let last = { pair: level, chance: expectation(rules, level) };
    while (last.chance < NEAR_CERTAIN && found.length <= MOST_STEPS) {
      let best: typeof last | null = null;
      for (const pair of nextPairs(last.pair, movesFor(rules))) {
        const chance = expectation(rules, pair);
        const gain = chance - last.chance;
        if (!(gain > NO_GAIN)) continue;
        if (!best || misfit(gain) < misfit(best.chance - last.chance) - NO_GAIN)
          best = { pair, chance };
        if (misfit(gain) === 0) break;
      }
      if (!best) break;
      found.push(best.pair);
      last = best;
    }
    return found;
  });

  return {
    steps,
    stepUp(handicap) {
      const own = movesFor({})
        .filter(({ side }) => side === 'home')
        .map(({ field }) => field);
      const field =
        own.find(({ fine }) => !fine) ?? own[0] ?? fields.find(({ headStart }) => headStart);
      return (field && raised(handicap, field)) ?? handicap;
    },
  };
}

/** How far a step's gain is from what is wanted. */
function misfit(gain: number): number {
  return Math.max(0, GAIN.least - gain, gain - GAIN.most);
}

/** With one more of a number, or the lowest face that is left out. Null at the top. */
function raised(handicap: GameHandicap, field: SettingField): GameHandicap | null {
  const now = handicap[field.key];
  let next: SettingValue | undefined;
  if (field.kind === 'faces') {
    const face = FACES.find((one) => !String(now).includes(String(one)));
    next = face && [...`${now}${face}`].sort().join('');
  } else if (field.kind === 'number' && Number(now ?? 0) < field.most) {
    next = Number(now ?? 0) + 1;
  }
  return next === undefined ? null : { ...handicap, [field.key]: next };
}
