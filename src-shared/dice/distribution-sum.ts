import type { Distribution } from './distribution';

/** Adds up the chances of separate cases into one distribution, which need not sum to 1. */
export class DistributionSum {
  #offset = 0;
  #chances = new Float64Array(0);
  #least = Infinity;
  #most = -Infinity;

  add(value: number, chance: number): void {
    if (chance === 0) return;
    this.#reach(value);
    const index = value - this.#offset;
    this.#chances[index] = (this.#chances[index] ?? 0) + chance;
  }

  addAll({ least, chances }: Distribution, share = 1): void {
    let [first, last] = [0, chances.length - 1];
    while (chances[first] === 0) first++;
    while (chances[last] === 0) last--;
    if (share === 0 || first > last) return;
    this.#reach(least + first);
    this.#reach(least + last);
    const all = this.#chances;
    for (let index = first, place = least + first - this.#offset; index <= last; index++, place++) {
      all[place] = (all[place] ?? 0) + share * (chances[index] ?? 0);
    }
  }

  /** The sum so far. It may change with whatever is added later. */
  total(): Distribution {
    if (this.#least > this.#most) return { least: 0, chances: new Float64Array(1) };
    const chances = this.#chances.subarray(
      this.#least - this.#offset,
      this.#most - this.#offset + 1,
    );
    return { least: this.#least, chances };
  }

  #reach(value: number): void {
    if (value >= this.#least && value <= this.#most) return;
    const before = this.#least > this.#most ? null : this.total();
    this.#least = Math.min(this.#least, value);
    this.#most = Math.max(this.#most, value);
    if (value >= this.#offset && value < this.#offset + this.#chances.length) return;
    const width = this.#most - this.#least + 1;
    this.#offset = this.#least - width;
    this.#chances = new Float64Array(3 * width);
    if (before) this.#chances.set(before.chances, before.least - this.#offset);
  }
}

/** The chance of all its values together. */
export function weight({ chances }: Distribution): number {
  return chances.reduce((total, chance) => total + chance, 0);
}

/** Drops the highest values, as many as are together less likely than `negligible`. */
export function withoutTail({ least, chances }: Distribution, negligible: number): Distribution {
  let end = chances.length;
  for (let tail = chances[end - 1] ?? 1; tail < negligible; tail += chances[end - 1] ?? 1) end--;
  return { least, chances: chances.subarray(0, end) };
}
