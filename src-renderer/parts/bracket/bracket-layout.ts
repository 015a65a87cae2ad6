import { at } from '../../../src-shared/base/arrays';
import type { Geometry } from '../../../src-shared/tournament/view/geometry';
import { firstShownColumn, widestOf } from './cuts';
import type { BracketLayout, BracketLook } from './layout';
import { oneWayLayout } from './one-way-layout';
import { wingsLayout } from './wings-layout';

/** A knockout with more fixtures than this in a round is drawn in two wings, as on paper. */
const MOST_ONE_WAY = 8;
/** No screen shows all of a bracket with more fixtures than this in a round. */
const MOST_AT_ONCE = 32;

/** Leaves out the early rounds that hold more than `cut` fixtures. */
export function layoutOf(
  geometry: Geometry,
  cut = Infinity,
  look: BracketLook = 'full',
): BracketLayout {
  const band = at(geometry.bands, 0);
  const large = widestOf(band.columns.slice(firstShownColumn(band, cut))) > MOST_ONE_WAY;
  return large && geometry.bands.length === 1 && look !== 'narrow'
    ? wingsLayout(geometry, cut, look === 'sketch')
    : oneWayLayout(geometry, cut, look);
}

/** The layout of every round, if a large screen could show it all at once. */
export function wholeLayoutOf(geometry: Geometry): BracketLayout | null {
  return widestOf(at(geometry.bands, 0).columns) <= MOST_AT_ONCE ? layoutOf(geometry) : null;
}
