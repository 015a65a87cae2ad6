/** A die that was clicked on a board, which draws dice without saying where in the log they are. */
export interface BoardDie {
  readonly face: number;
  /** Its place among the dice on the board that show this face, in reading order. */
  readonly nth: number;
  /** How many of those there are. */
  readonly alike: number;
}

const faceOf = (die: Element): number => die.querySelectorAll('circle').length;

export function dieClicked({ target, currentTarget }: MouseEvent): BoardDie | null {
  const die = target instanceof Element && target.closest('.die:not(.empty)');
  if (!die || !(currentTarget instanceof Element)) return null;
  const face = faceOf(die);
  const alike = [...currentTarget.querySelectorAll('.die')]
    .filter((each) => faceOf(each) === face)
    .map((each) => ({ each, box: each.getBoundingClientRect() }))
    .sort(({ box: a }, { box: b }) =>
      Math.abs(a.top - b.top) > a.height / 2 ? a.top - b.top : a.left - b.left,
    );
  return { face, nth: alike.findIndex(({ each }) => each === die), alike: alike.length };
}

/**
 * Which of a turn's dice that is, if there is no doubt. `inOrder` says that the board lays them out
 * as they were rolled.
 */
export function placeOfDie(
  { face, nth, alike }: BoardDie,
  rolls: readonly { readonly place: number; readonly dice: readonly number[] }[],
  inOrder: boolean,
): { step: number; die: number } | undefined {
  const same = rolls.flatMap(({ place, dice }) =>
    dice.flatMap((shown, die) => (shown === face ? { step: place, die } : [])),
  );
  if (same.length === 1) return same[0];
  return inOrder && same.length === alike ? same[nth] : undefined;
}
