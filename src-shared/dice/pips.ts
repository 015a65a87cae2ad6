type Pip = readonly [x: number, y: number];

const [NEAR, MIDDLE, FAR] = [0.275, 0.5, 0.725];
const ONE: Pip[] = [[MIDDLE, MIDDLE]];
const TWO: Pip[] = [
  [FAR, NEAR],
  [NEAR, FAR],
];
const FOUR: Pip[] = [...TWO, [NEAR, NEAR], [FAR, FAR]];

/** Where the pips sit on a die one unit square, by face. Screen and paper draw the same dice. */
export const PIPS: readonly (readonly Pip[])[] = [
  [],
  ONE,
  TWO,
  [...ONE, ...TWO],
  FOUR,
  [...ONE, ...FOUR],
  [...FOUR, [NEAR, MIDDLE], [FAR, MIDDLE]],
];
