import { deriveSeed } from './seeded';

/** Few enough that a word is a small integer in every JavaScript engine. */
export const LUCK_BITS = 30;
const SPARE_BITS = 32 - LUCK_BITS;
const WORDS = 2 ** LUCK_BITS;

/**
 * A quick stream of random numbers (sfc32), for estimates that draw millions. No match is ever
 * played from it: see `seeded.ts`.
 */
export class Luck {
  private readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.from([0, 1, 2, 3], (part) => deriveSeed(seed, part));
  }

  /** `LUCK_BITS` random bits. */
  word(): number {
    const { state } = this;
    const b = state[1] ?? 0;
    const c = state[2] ?? 0;
    const count = state[3] ?? 0;
    const word = ((state[0] ?? 0) + b + count) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = count + 1;
    return word >>> SPARE_BITS;
  }

  /** From 0 below 1. */
  fraction(): number {
    return this.word() / WORDS;
  }
}
