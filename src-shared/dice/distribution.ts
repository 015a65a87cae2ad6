/** The exact chances of a whole-number quantity: `chances[i]` is that of `least + i`. */
export interface Distribution {
  readonly least: number;
  readonly chances: Float64Array;
}

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export function certain(value: number): Distribution {
  return { least: value, chances: Float64Array.of(1) };
}

/** From `[value, chance]` pairs; a value may appear more than once. */
export function fromPairs(pairs: Iterable<readonly [number, number]>): Distribution {
  const all = [...pairs];
  const least = all.reduce((low, [value]) => Math.min(low, value), Infinity);
  const greatest = all.reduce((high, [value]) => Math.max(high, value), -Infinity);
  const chances = new Float64Array(greatest - least + 1);
  for (const [value, chance] of all) {
    chances[value - least] = (chances[value - least] ?? 0) + chance;
  }
  return { least, chances };
}

export function toPairs({ least, chances }: Distribution): [number, number][] {
  return Array.from(chances, (chance, index) => [least + index, chance]);
}

export const DIE: Distribution = fromPairs(FACES.map((face) => [face, 1 / 6]));

/** The sum of two independent quantities. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (let i = 0; i < a.chances.length; i++) {
    const weight = a.chances[i] ?? 0;
    if (weight === 0) continue;
    for (let j = 0; j < b.chances.length; j++) {
      chances[i + j] = (chances[i + j] ?? 0) + weight * (b.chances[j] ?? 0);
    }
  }
  return { least: a.least + b.least, chances };
}

/** One quantity less another that is independent of it. */
export function difference(a: Distribution, { least, chances }: Distribution): Distribution {
  return convolve(a, { least: 1 - least - chances.length, chances: chances.toReversed() });
}

/** The sum of `count` independent copies. */
export function repeated(one: Distribution, count: number): Distribution {
  let total = certain(0);
  for (let copy = 0; copy < count; copy++) total = convolve(total, one);
  return total;
}

export function shifted({ least, chances }: Distribution, by: number): Distribution {
  return { least: least + by, chances };
}

export function chanceOf({ least, chances }: Distribution, value: number): number {
  return chances[value - least] ?? 0;
}

export function chanceAbove({ least, chances }: Distribution, value: number): number {
  let total = 0;
  for (let index = chances.length - 1; index >= 0 && least + index > value; index--) {
    total += chances[index] ?? 0;
  }
  return total;
}

export function mean({ least, chances }: Distribution): number {
  return chances.reduce((total, chance, index) => total + chance * (least + index), 0);
}

/** Keeps rounding from turning a chance that can still go either way into exactly 0 or 1. */
export function undecided(chance: number): number {
  return Math.min(Math.max(chance, Number.EPSILON), 1 - Number.EPSILON);
}
