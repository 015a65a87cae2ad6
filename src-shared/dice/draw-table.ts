import { at } from '../base/arrays';
import type { Distribution } from './distribution';
import { weight, withoutTail } from './distribution-sum';
import { LUCK_BITS, type Luck } from './luck';

// Drawing in constant time, by Walker's alias method: each of some equal columns holds part of one
// value's chance, and is topped up with another's. A table is packed small, so that those of a whole
// rated field fit the cache: how many bits number a column, the least value, and then for each
// column its own part and the other value.

/** Less than one word of luck could ever pick. */
const NEGLIGIBLE = 1e-12;
const HEAD = 2;

function packed(distribution: Distribution): Int32Array {
  const total = weight(distribution);
  const { least, chances } = withoutTail(distribution, NEGLIGIBLE * total);
  const bits = Math.ceil(Math.log2(chances.length));
  const count = 2 ** bits;
  const cells = new Int32Array(HEAD + count);
  cells.set([bits, least]);

  const heights: number[] = [];
  const short: number[] = [];
  const tall: number[] = [];
  for (let column = 0; column < count; column++) {
    heights.push(((chances[column] ?? 0) * count) / total);
    (at(heights, column) < 1 ? short : tall).push(column);
    cells[HEAD + column] = column;
  }
  for (let low = short.pop(); low !== undefined && tall.length > 0; low = short.pop()) {
    const high = at(tall, tall.length - 1);
    cells[HEAD + low] = (Math.round(at(heights, low) * 2 ** (LUCK_BITS - bits)) << bits) | high;
    heights[high] = at(heights, high) + at(heights, low) - 1;
    if (at(heights, high) >= 1) continue;
    tall.pop();
    short.push(high);
  }
  return cells;
}

function drawAt(cells: Int32Array, start: number, luck: Luck): number {
  const word = luck.word();
  const bits = cells[start] ?? 0;
  const mask = (1 << bits) - 1;
  const column = word & mask;
  const cell = cells[start + HEAD + column] ?? 0;
  // The sign bit picks the value, since a branch on luck cannot be predicted.
  const own = ((word >> bits) - (cell >> bits)) >> 31;
  return (cells[start + 1] ?? 0) + ((column & own) | (cell & mask & ~own));
}

/** Draws from a distribution, whose chances need not sum to 1. */
export class DrawTable {
  private readonly cells: Int32Array;

  constructor(distribution: Distribution) {
    this.cells = packed(distribution);
  }

  draw(luck: Luck): number {
    return drawAt(this.cells, 0, luck);
  }
}

/** Many small tables side by side, numbered below `count`. Each is built when first drawn from. */
export class DrawTables {
  /** Where each table starts, or 0, and then the tables. */
  private cells: Int32Array;
  private used: number;

  constructor(
    count: number,
    private readonly distributionOf: (table: number) => Distribution,
  ) {
    this.cells = new Int32Array(count);
    this.used = count;
  }

  draw(table: number, luck: Luck): number {
    const start = this.cells[table] || this.build(table);
    return drawAt(this.cells, start, luck);
  }

  private build(table: number): number {
    const [start, added] = [this.used, packed(this.distributionOf(table))];
    this.used += added.length;
    if (this.used > this.cells.length) {
      const before = this.cells;
      this.cells = new Int32Array(2 * this.used);
      this.cells.set(before);
    }
    this.cells.set(added, start);
    return (this.cells[table] = start);
  }
}

const tables = new WeakMap<Distribution, DrawTable>();

/** One table for as long as the distribution is kept. */
export function drawTableOf(distribution: Distribution): DrawTable {
  const table = tables.get(distribution) ?? new DrawTable(distribution);
  tables.set(distribution, table);
  return table;
}
