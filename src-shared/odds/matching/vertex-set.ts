/**
 * Vertices as bits, 32 to a word, to go through in order with no look at the rest:
 * `for (bits = set.word(base, from, to); bits !== 0; bits &= bits - 1) base + lowestBit(bits)`.
 */
export class VertexSet {
  private readonly words: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1);
  }

  fill(members: boolean): void {
    for (let word = 0; word < this.words.length; word++) this.words[word] = members ? -1 : 0;
  }

  has(vertex: number): boolean {
    return ((this.words[vertex >> 5] ?? 0) & (1 << vertex)) !== 0;
  }

  add(vertex: number): void {
    this.words[vertex >> 5] = (this.words[vertex >> 5] ?? 0) | (1 << vertex);
  }

  delete(vertex: number): void {
    this.words[vertex >> 5] = (this.words[vertex >> 5] ?? 0) & ~(1 << vertex);
  }

  /** Of the 32 from `base`, the members `from` one vertex up `to` another. */
  word(base: number, from: number, to: number): number {
    const above = from > base ? -1 << from : -1;
    const below = to < base + 32 ? ~(-1 << to) : -1;
    return (this.words[base >> 5] ?? 0) & above & below;
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}
