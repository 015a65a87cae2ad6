import { listed, type Noun } from '../../base/words';
import type { CounterRule, GameDefinition } from '../definition/game-definition';
import type { PlannedRow } from '../turn/plan';

/**
 * Small pieces of a game's sentences. An author's word never follows "a" or "an", never governs a
 * verb and never changes its case, since nothing tells how it is said.
 */

export const DICE: Noun = { one: 'die', many: 'dice' };

export function pointNoun({ words }: GameDefinition): Noun {
  return { one: words.point, many: words.points ?? `${words.point}s` };
}

export function periodNoun({ words }: GameDefinition): Noun {
  return { one: words.period, many: words.periods ?? `${words.period}s` };
}

export function counterNoun({ name, one }: Pick<CounterRule, 'name' | 'one'>): Noun {
  return { one: one ?? name.replace(/s$/, ''), many: name };
}

/** Text with a closing mark, unless its author gave it one. */
export function closed(text: string, mark = '.'): string {
  return /[.!?…]$/.test(text) ? text : `${text}${mark}`;
}

/** "6", "1 or 2", "2 to 5" */
function rangeText(from: number, upTo: number): string {
  if (from >= upTo) return String(from);
  return `${from} ${upTo === from + 1 ? 'or' : 'to'} ${upTo}`;
}

/** "1, 2 or 3" */
export function anyOf(faces: readonly number[]): string {
  return listed(faces.toSorted(), 'or');
}

/** What the dice must show for a row, when so many are read. `total` replaces the row's own. */
export function patternText(
  row: PlannedRow,
  dice: number,
  total = rangeText(row.from, row.upTo),
): string {
  switch (row.when) {
    case 'total':
      return dice === 1 ? total : `total of ${total}`;
    case 'doubles':
      return dice > 2 ? 'two or more alike' : 'doubles';
    case 'all-alike':
      return dice > 2 ? 'all alike' : 'doubles';
    case 'odd':
    case 'even':
      return dice === 1 ? row.when : `${row.when} total`;
    case 'else':
      return 'anything else';
    case 'faces':
      return `${listed(row.faces)}${row.faces.length < dice ? ' among the dice' : ''}`;
  }
}
