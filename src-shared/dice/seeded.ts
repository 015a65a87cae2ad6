/**
 * Randomness as a pure function of a seed and a position. A generator with running state would
 * let undo, or the order in which matches are played, change the dice.
 * Released seeds must keep giving the same dice: never change these functions' values.
 */

const WORD = 2 ** 32;
const GOLDEN = 0x9e3779b9;

/** The 32-bit finaliser of MurmurHash3: each input bit flips about half the output bits. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function absorb(key: number, word: number): number {
  return mixIn(prepared(key), word);
}

/** The half of `absorb` that a key's dice all share. */
function prepared(key: number): number {
  return scramble((key + GOLDEN) | 0) | 0;
}

function mixIn(preparedKey: number, word: number): number {
  return scramble((preparedKey ^ word) + GOLDEN);
}

/** An independent seed for one labelled use, such as a match of a tournament. */
export function deriveSeed(seed: number, label: string | number): number {
  let key = absorb(seed >>> 0, Math.floor(seed / WORD));
  if (typeof label === 'number') return absorb(key, label);
  for (let index = 0; index < label.length; index++) key = absorb(key, label.charCodeAt(index));
  return key;
}

/** A whole number from 0 below `bound`, each equally likely. */
export function seededBelow(seed: number, label: string | number, bound: number): number {
  return drawBelow(prepared(deriveSeed(seed, label)), 0, bound);
}

/** A number from 0 below 1. */
export function seededFraction(seed: number, label: string | number): number {
  return deriveSeed(seed, label) / WORD;
}

function drawBelow(preparedKey: number, index: number, bound: number): number {
  const fairBelow = WORD - (WORD % bound);
  let word = mixIn(preparedKey, index);
  while (word >= fairBelow) word = absorb(word, index);
  return word % bound;
}

/** The dice for the entry at index `place` of a match's log. */
export function seededDice(seed: number, place: number, count: number): number[] {
  const key = prepared(deriveSeed(seed, place));
  // Made at its full length, since growing a list costs more than rolling the dice.
  const dice = new Array<number>(count);
  for (let index = 0; index < count; index++) dice[index] = drawBelow(key, index, 6) + 1;
  return dice;
}

export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const order: T[] = [];
  items.forEach((item, index) => {
    const place = seededBelow(seed, index, index + 1);
    order.push(place === index ? item : (order[place] as T));
    order[place] = item;
  });
  return order;
}
