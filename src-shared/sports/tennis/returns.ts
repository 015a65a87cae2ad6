import { at } from '../../base/arrays';
import { DIE, FACES, fromPairs, repeated, shifted, toPairs } from '../../dice/distribution';
import { RETURN_DICE, spanOf, type RollChances } from './tables';

/**
 * A whole point on every return is a large step, so strength comes in 36ths of one. Two dice of
 * different colours fall in 36 ways, read as 11, 12 … 16, 21 … 66 with the coloured die first. Each
 * return step adds 1 to one more of them, from 11 up.
 */
export const STEPS_A_POINT = 36;

/** What is added to a side's returns. */
export interface ReturnAid {
  readonly always: number;
  /** How many of the 36 rolls get 1 more. */
  readonly favoured: number;
}

/** `plus` is what the tables add. A stored handicap may have no `returnSteps`. */
export function returnAid(
  handicap: { readonly return: number; readonly returnSteps?: number },
  plus = 0,
): ReturnAid {
  const steps = handicap.returnSteps ?? 0;
  const always = plus + handicap.return + Math.floor(steps / STEPS_A_POINT);
  return { always, favoured: steps % STEPS_A_POINT };
}

export function addedTo({ always, favoured }: ReturnAid, dice: readonly number[]): number {
  const place = 6 * (at(dice, 0) - 1) + at(dice, 1) - 1;
  return place < favoured ? always + 1 : always;
}

/** The favoured rolls, as "11–23". */
export function favouredRolls({ favoured }: ReturnAid): string {
  const last = favoured - 1;
  return spanOf(11, 10 * (Math.floor(last / 6) + 1) + (last % 6) + 1);
}

/** The faces of the coloured die with which a roll of `total` is favoured. */
export function favouredFaces(aid: ReturnAid, total: number): number[] {
  return FACES.filter((coloured) => {
    const white = total - coloured;
    return white >= 1 && white <= 6 && addedTo(aid, [coloured, white]) > aid.always;
  });
}

/** The highest ball that can be returned. Double 6 is never favoured, so nothing beats it. */
export function highestReturn({ always }: ReturnAid): number {
  return 6 * RETURN_DICE + always;
}

const PLAIN_RETURN = repeated(DIE, RETURN_DICE);

/** The chance of each total, with what is added to it. */
export function returnChances(aid: ReturnAid): RollChances {
  if (aid.favoured === 0) return toPairs(shifted(PLAIN_RETURN, aid.always));
  const rolls = FACES.flatMap((coloured) =>
    FACES.map(
      (white) => [coloured + white + addedTo(aid, [coloured, white]), 1 / STEPS_A_POINT] as const,
    ),
  );
  return toPairs(fromPairs(rolls));
}
