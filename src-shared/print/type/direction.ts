import bidiFactory from 'bidi-js';
import { ISOLATE_END, ISOLATE_START, RIGHT_TO_LEFT } from '../../base/text-direction';

const bidi = bidiFactory();

/** For each UTF-16 unit, its level by the Unicode algorithm: odd is right to left. */
export function levelsOf(text: string): Uint8Array | null {
  return RIGHT_TO_LEFT.test(text) ? bidi.getEmbeddingLevels(text).levels : null;
}

export function mirrored(character: string): string {
  return bidi.getMirroredCharacter(character) ?? character;
}

/** From the order of reading to the order on the page, left to right. */
export function inVisualOrder<T extends { readonly level: number }>(items: readonly T[]): T[] {
  const order = [...items];
  for (let level = Math.max(0, ...items.map((item) => item.level)); level > 0; level--) {
    for (let from = 0; from < order.length; from++) {
      let to = from;
      while ((order[to]?.level ?? 0) >= level) to++;
      order.splice(from, 0, ...order.splice(from, to - from).reverse());
      from = to;
    }
  }
  return order;
}

/**
 * Each line is ordered separately, so give each the direction of the whole text, and reopen any
 * Unicode isolate that the line before left open.
 */
export function keepingDirection(lines: readonly string[]): readonly string[] {
  const whole = lines.join(' ');
  if (lines.length < 2 || !RIGHT_TO_LEFT.test(whole)) return lines;
  const firstLetter = /\p{L}/u.exec(whole.replace(/\u2068[^\u2069]*/g, ''))?.[0] ?? '';
  const mark = RIGHT_TO_LEFT.test(firstLetter) ? '\u200f' : '\u200e';
  let open = false;
  return lines.map((line) => {
    const carried: string = open ? ISOLATE_START + line : line;
    open = carried.lastIndexOf(ISOLATE_START) > carried.lastIndexOf(ISOLATE_END);
    return mark + carried;
  });
}
