import { at } from '../base/arrays';
import type { Distribution } from './distribution';
import { weight, withoutTail } from './distribution-sum';
import { LUCK_BITS, type Luck } from './luck';

/** Less than one word of luck could ever pick. */
const NEGLIGIBLE = 1e-12;

/**
 * Draws from a distribution in constant time, by Walker's alias method: each of some equal columns
 * holds part of one value's chance, and is topped up with another's. The chances need not sum to 1.
 */
export class DrawTable {
  /** For each column: how much of it is its own value's, that value, and the other. */
  private readonly columns: Int32Array;
  private readonly shift: number;

  constructor(distribution: Distribution) {
    const total = weight(distribution);
    const { least, chances } = withoutTail(distribution, NEGLIGIBLE * total);
    const bits = Math.ceil(Math.log2(chances.length));
    const count = 2 ** bits;
    this.shift = LUCK_BITS - bits;
    this.columns = new Int32Array(3 * count);

    const heights = new Float64Array(count);
    const short: number[] = [];
    const tall: number[] = [];
    for (let column = 0; column < count; column++) {
      heights[column] = ((chances[column] ?? 0) * count) / total;
      (at(heights, column) < 1 ? short : tall).push(column);
      this.columns.fill(least + column, 3 * column + 1, 3 * column + 3);
    }
    for (let low = short.pop(); low !== undefined && tall.length > 0; low = short.pop()) {
      const high = at(tall, tall.length - 1);
      this.columns[3 * low] = Math.round(at(heights, low) * 2 ** this.shift);
      this.columns[3 * low + 2] = least + high;
      heights[high] = at(heights, high) + at(heights, low) - 1;
      if (at(heights, high) >= 1) continue;
      tall.pop();
      short.push(high);
    }
  }

  draw(luck: Luck): number {
    const { columns, shift } = this;
    const word = luck.word();
    const column = word >> shift;
    const height = word - (column << shift);
    // The sign bit picks the value, since a branch on luck cannot be predicted.
    const own = (height - (columns[3 * column] ?? 0)) >> 31;
    return columns[3 * column + 2 + own] ?? 0;
  }
}

const tables = new WeakMap<Distribution, DrawTable>();

/** One table for as long as the distribution is kept. */
export function drawTableOf(distribution: Distribution): DrawTable {
  const table = tables.get(distribution) ?? new DrawTable(distribution);
  tables.set(distribution, table);
  return table;
}
