import { DIE, repeated, toPairs } from '../../dice/distribution';

export const POWERS = ['hard', 'soft'] as const;
export type Power = (typeof POWERS)[number];
export type Stroke = 'first-serve' | 'second-serve' | 'shot';
export type Landing = 'net' | 'in' | 'ace' | 'out';

export const POWER_LABELS: Readonly<Record<Power, string>> = { hard: 'Hard', soft: 'Soft' };
export const STROKE_DICE: Readonly<Record<Power, number>> = { hard: 3, soft: 2 };
export const RETURN_DICE = 2;

export interface StrokeLimits {
  /** The lowest number that clears the net. */
  readonly low: number;
  /** From here to `high`, a serve is an ace. Above `high`, there are no aces. */
  readonly ace: number;
  /** The highest number that is not out. */
  readonly high: number;
}

export interface TennisTables extends Readonly<Record<Power, StrokeLimits>> {
  /** Added to every return of both sides. */
  readonly plus: number;
}

export function landingOf({ low, ace, high }: StrokeLimits, stroke: Stroke, ball: number): Landing {
  if (ball < low) return 'net';
  if (ball > high) return 'out';
  return stroke !== 'shot' && ball >= ace ? 'ace' : 'in';
}

/** "7–12", or "10" */
export function spanOf(from: number, to: number): string {
  return to > from ? `${from}–${to}` : String(from);
}

/** The rolls that land one way, as "7–12" or "10"; empty if none does. */
export function rangeOf(
  tables: TennisTables,
  stroke: Stroke,
  power: Power,
  landing: Landing,
): string {
  const rolls = ROLLS[power]
    .map(([roll]) => roll)
    .filter((roll) => landingOf(tables[power], stroke, roll) === landing);
  return rolls.length > 0 ? spanOf(Math.min(...rolls), Math.max(...rolls)) : '';
}

/** "in on 7–12, ace on 13–14" */
export function goodRolls(tables: TennisTables, stroke: Stroke, power: Power): string {
  return (['in', 'ace'] as const)
    .flatMap((landing) => {
      const range = rangeOf(tables, stroke, power, landing);
      return range ? [`${landing} on ${range}`] : [];
    })
    .join(', ');
}

/**
 * How much bonus to spend: enough for the highest ball that is in, as that is hardest to return.
 * Nothing is spent on a ball that cannot be saved.
 */
export function bestSpend({ low, high }: StrokeLimits, roll: number, bonus: number): number {
  return roll > high || roll + bonus < low ? 0 : Math.min(bonus, high - roll);
}

export type RollChances = readonly (readonly [total: number, chance: number])[];

export const ROLLS: Readonly<Record<Power, RollChances>> = {
  hard: toPairs(repeated(DIE, STROKE_DICE.hard)),
  soft: toPairs(repeated(DIE, STROKE_DICE.soft)),
};
