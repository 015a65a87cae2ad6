import { FACES } from '../../dice/distribution';

/**
 * Some dice, order aside, as one number: five bits for how many show each face. Reading dice this
 * way needs no list and few branches, which simulations feel.
 */
export type FaceCounts = number;

const BITS = 5;
const MOST = 2 ** BITS - 1;
/** One die of every face. */
const ONE_EACH = 0b00001_00001_00001_00001_00001_00001;

export function oneDie(face: number): FaceCounts {
  return 1 << (BITS * (face - 1));
}

export function countFaces(dice: readonly number[]): FaceCounts {
  return dice.reduce((counts, face) => counts + oneDie(face), 0);
}

export function showing(counts: FaceCounts, face: number): number {
  return (counts >> (BITS * (face - 1))) & MOST;
}

export function pipsOf(counts: FaceCounts): number {
  const low = showing(counts, 1) + 2 * showing(counts, 2) + 3 * showing(counts, 3);
  return low + 4 * showing(counts, 4) + 5 * showing(counts, 5) + 6 * showing(counts, 6);
}

export function anyAlike(counts: FaceCounts): boolean {
  return (counts & ~ONE_EACH) !== 0;
}

/** Whether there are several dice, and all show one face. */
export function allAlike(counts: FaceCounts): boolean {
  return anyAlike(counts) && FACES.some((face) => showing(counts, face) * oneDie(face) === counts);
}

export function hasAll(counts: FaceCounts, wanted: FaceCounts): boolean {
  return FACES.every((face) => showing(counts, face) >= showing(wanted, face));
}
