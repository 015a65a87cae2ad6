import type { Geometry } from '../../../../src-shared/tournament/view/geometry';
import { layoutOf } from '../../bracket/bracket-layout';
import { widestOf } from '../../bracket/cuts';
import type { BracketLayout } from '../../bracket/layout';

/** What goes into a bracket's picture, and how sharply. */
export interface PicturePlan {
  readonly layout: BracketLayout;
  /** How many teams the first round shown has room for. Null if every round is shown. */
  readonly last: number | null;
  /** Pixels to each unit of the layout. */
  readonly scale: number;
}

/** The most fixtures in a round: 256 teams, or 128 where the losers' side is drawn below. */
const MOST_FIXTURES = { single: 128, double: 64 };
/** Phones and forums refuse pictures much larger than this. */
const MOST_PIXELS = 36_000_000;
const SHARPEST = 2;

/**
 * The cut that a picture is drawn with, or Infinity for every round. `wanted` leaves out early
 * rounds, as on screen. A huge bracket loses some whatever is wanted.
 */
export function pictureCut({ bands }: Geometry, wanted = Infinity): number {
  const cut = Math.min(wanted, MOST_FIXTURES[bands.length > 1 ? 'double' : 'single']);
  return widestOf(bands.flatMap(({ columns }) => columns)) <= cut ? Infinity : cut;
}

export function picturePlanOf(geometry: Geometry, cut: number): PicturePlan {
  const layout = layoutOf(geometry, cut);
  const { width, height } = layout.size;
  const scale = Math.max(1, Math.min(SHARPEST, Math.sqrt(MOST_PIXELS / (width * height))));
  return { layout, last: cut === Infinity ? null : 2 * cut, scale };
}
