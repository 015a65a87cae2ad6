import { ok, refuse, type Result } from '../../base/result';
import type { Side } from '../../base/side';

/** One answer in a match: dice, a choice, or a shortcut recorded in place of dice. */
export type Entry =
  | { readonly kind: 'dice'; readonly dice: readonly number[] }
  | { readonly kind: 'choice'; readonly option: string }
  | { readonly kind: 'total'; readonly total: number }
  | { readonly kind: 'point'; readonly winner: Side };

/** The stored log, one word for each entry: `43165612 2445`, `hard 233 +2`, `=43`, `H V`. */
export function makeLog(entries: readonly Entry[]): string {
  return entries.map(makeEntry).join(' ');
}

export function makeEntry(entry: Entry): string {
  switch (entry.kind) {
    case 'dice':
      return entry.dice.join('');
    case 'choice':
      return entry.option;
    case 'total':
      return `=${entry.total}`;
    case 'point':
      return entry.winner === 'home' ? 'H' : 'V';
  }
}

export function parseLog(log: string): Result<Entry[]> {
  const entries: Entry[] = [];
  for (const word of log === '' ? [] : log.split(' ')) {
    const entry = parseEntry(word);
    if (!entry) return refuse(`Entry ${entries.length + 1} of the log cannot be read.`);
    entries.push(entry);
  }
  return ok(entries);
}

function parseEntry(word: string): Entry | null {
  if (/^[1-6]+$/.test(word)) return { kind: 'dice', dice: Array.from(word, Number) };
  if (/^=\d+$/.test(word)) return { kind: 'total', total: Number(word.slice(1)) };
  if (/^[HV]$/.test(word)) return { kind: 'point', winner: word === 'H' ? 'home' : 'visitor' };
  return /^[a-z+][a-z\d-]*$/.test(word) ? { kind: 'choice', option: word } : null;
}
