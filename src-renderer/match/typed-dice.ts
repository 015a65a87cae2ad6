import { ok, refuse, type Result } from '../../src-shared/result';
import { counted } from '../../src-shared/words';

/** Adds typed or pasted text to the dice read off the table so far. */
export function withTyped(dice: readonly number[], text: string, count: number): Result<number[]> {
  const marks = [...text.replace(/[\s,]/g, '')];
  const wrong = marks.find((mark) => !/[1-6]/.test(mark));
  if (wrong !== undefined) return refuse(`A die shows 1 to 6, not ${wrong}.`);
  const all = [...dice, ...marks.map(Number)];
  if (all.length <= count) return ok(all);
  return refuse(
    `Too many dice: this roll takes ${counted(count, 'die', 'dice')}, not ${all.length}.`,
  );
}
