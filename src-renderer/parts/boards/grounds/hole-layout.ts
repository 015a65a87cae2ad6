import { at } from '../../../../src-shared/base/arrays';

/** A place on a hole, which is drawn 200 wide and 100 high. */
export type HoleSpot = readonly [x: number, y: number];

export interface HoleLayout {
  readonly tee: HoleSpot;
  /** What the fairway curves towards on its way. */
  readonly bend: HoleSpot;
  readonly cup: HoleSpot;
  readonly bunker: HoleSpot;
  readonly pond: HoleSpot | null;
}

const HOLES: readonly HoleLayout[] = [
  { tee: [14, 78], bend: [85, 28], cup: [168, 54], bunker: [143, 74], pond: null },
  { tee: [14, 34], bend: [80, 104], cup: [168, 48], bunker: [136, 36], pond: [78, 36] },
  { tee: [14, 60], bend: [95, 76], cup: [168, 42], bunker: [166, 73], pond: null },
  { tee: [14, 70], bend: [95, 12], cup: [168, 66], bunker: [168, 35], pond: [88, 79] },
  { tee: [14, 40], bend: [90, 36], cup: [168, 68], bunker: [132, 81], pond: [62, 76] },
];

/** A course repeats its few shapes. Holes count from 0. */
export function holeLayout(hole: number): HoleLayout {
  return at(HOLES, hole % HOLES.length);
}

/** The middle of the fairway, from 0 at the tee to 1 at the cup. */
export function alongHole({ tee, bend, cup }: HoleLayout, share: number): HoleSpot {
  const mix = (axis: 0 | 1): number =>
    (1 - share) ** 2 * tee[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * cup[axis];
  return [mix(0), mix(1)];
}
