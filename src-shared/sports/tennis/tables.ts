import { DIE, repeated, toPairs } from '../../dice/distribution';

export const POWERS = ['hard', 'soft'] as const;
export type Power = (typeof POWERS)[number];
export type Stroke = 'first-serve' | 'second-serve' | 'shot';
export type Landing = 'net' | 'in' | 'ace' | 'out';

export const POWER_LABELS: Readonly<Record<Power, string>> = { hard: 'Hard', soft: 'Soft' };
export const RETURN_DICE = 2;

interface Row {
  readonly dice: number;
  /** The lowest number that clears the net. */
  readonly low: number;
  /** From here to `high`, a serve is an ace. */
  readonly ace: number;
  /** The highest number that is not out. */
  readonly high: number;
}

export const TABLE: Readonly<Record<Power, Row>> = {
  hard: { dice: 3, low: 7, ace: 13, high: 14 },
  soft: { dice: 2, low: 4, ace: 10, high: 10 },
};

export function landingOf(stroke: Stroke, power: Power, ball: number): Landing {
  const { low, ace, high } = TABLE[power];
  if (ball < low) return 'net';
  if (ball > high) return 'out';
  return stroke !== 'shot' && ball >= ace ? 'ace' : 'in';
}

/** The rolls that land one way, as "7–12" or "10"; empty if none does. */
export function rangeOf(stroke: Stroke, power: Power, landing: Landing): string {
  const rolls = ROLLS[power]
    .map(([roll]) => roll)
    .filter((roll) => landingOf(stroke, power, roll) === landing);
  return rolls.length > 1 ? `${rolls[0]}–${rolls.at(-1)}` : rolls.join('');
}

/**
 * The highest ball that is in, since a higher ball is never easier to return.
 * Nothing is spent on a ball that cannot be saved.
 */
export function bestSpend(power: Power, roll: number, bonus: number): number {
  const { low, high } = TABLE[power];
  return roll > high || roll + bonus < low ? 0 : Math.min(bonus, high - roll);
}

type Rolls = readonly (readonly [roll: number, chance: number])[];

export const ROLLS: Readonly<Record<Power, Rolls>> = {
  hard: toPairs(repeated(DIE, TABLE.hard.dice)),
  soft: toPairs(repeated(DIE, TABLE.soft.dice)),
};
export const RETURN_ROLLS: Rolls = toPairs(repeated(DIE, RETURN_DICE));
