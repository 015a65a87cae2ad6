import { ok, refuse, type Result } from '../../../../src-shared/base/result';
import { counted } from '../../../../src-shared/base/words';

/** Names the first thing in typed dice that is neither a face nor a gap between faces. */
export function faceFault(text: string): string | null {
  const [wrong] = /[^1-6\s,]/u.exec(text) ?? [];
  return wrong === undefined ? null : `A die shows 1 to 6, not ${wrong}.`;
}

/**
 * Adds typed or pasted text to the dice read off the table so far. With `from`, it is written over
 * them from that place.
 */
export function withTyped(
  dice: readonly number[],
  text: string,
  count: number,
  from = dice.length,
): Result<number[]> {
  const wrong = faceFault(text);
  if (wrong) return refuse(wrong);
  const faces = Array.from(text.replace(/\D/g, ''), Number);
  const all = dice.toSpliced(from, faces.length, ...faces);
  if (all.length <= count) return ok(all);
  return refuse(
    `Too many dice: this roll takes ${counted(count, 'die', 'dice')}, not ${all.length}.`,
  );
}
