import {
  allAlike,
  anyAlike,
  countFaces,
  hasAll,
  oneDie,
  showing,
  type FaceCounts,
} from './face-counts';
import type { PlannedReroll, PlannedRoll, PlannedRow } from './plan';

/** 1 if the die at `place` in a first throw is rolled again, or else 0. Coloured dice come first. */
export function rerollsFor(reroll: PlannedReroll, face: number, place: number): number {
  const coloured = place < reroll.coloured && face === reroll.colouredFace;
  return coloured ? 1 : showing(reroll.faceCounts, face);
}

/** Whether each die scores by itself, so that none has to wait for a re-roll of the others. */
export function scoresDieByDie({ values, keep }: PlannedRoll): boolean {
  return values !== null && keep === null;
}

/** The dice that count, out of all that stand once any re-roll is made. */
export function keptDice({ keep }: PlannedRoll, dice: FaceCounts): FaceCounts {
  if (!keep) return dice;
  const best = keep.which === 'best';
  let kept = 0;
  for (let rank = 1, room = keep.dice; rank <= 6; rank++) {
    const face = best ? 7 - rank : rank;
    const taken = Math.min(showing(dice, face), room);
    kept += taken * oneDie(face);
    room -= taken;
  }
  return kept;
}

/** What dice score where each face has a value. */
export function valueOf(values: readonly number[], dice: FaceCounts): number {
  let total = 0;
  for (let face = 1; face <= 6; face++) total += (values[face] ?? 0) * showing(dice, face);
  return total;
}

/** Whether the dice show a row's pattern. `total` is their sum. */
export function showsPattern(row: PlannedRow, dice: FaceCounts, total: number): boolean {
  switch (row.when) {
    case 'total':
      return total >= row.from && total <= row.upTo;
    case 'doubles':
      return anyAlike(dice);
    case 'even':
      return total % 2 === 0;
    case 'odd':
      return total % 2 === 1;
    case 'else':
      return true;
    case 'all-alike':
      return allAlike(dice);
    case 'faces':
      return hasAll(dice, countFaces(row.faces));
  }
}

/** The first row that fits the dice and the counters. */
export function rowFor(
  rows: readonly PlannedRow[],
  dice: FaceCounts,
  total: number,
  counters: readonly number[],
): PlannedRow | null {
  for (const row of rows) if (showsPattern(row, dice, total) && allows(row, counters)) return row;
  return null;
}

function allows({ if: test }: PlannedRow, counters: readonly number[]): boolean {
  if (test === null) return true;
  const count = counters[test.counter] ?? 0;
  return count >= test.least && count <= test.most;
}
