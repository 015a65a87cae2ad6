import type { Round } from '../../../src-shared/tournament/view/fixture';
import type { BracketBand, Geometry } from '../../../src-shared/tournament/view/geometry';

/** A cut is a number of fixtures. It leaves out the early rounds that hold more than that. */

export function firstShownColumn({ columns }: BracketBand, cut: number): number {
  return columns.findLastIndex(({ fixtures }) => fixtures.length > cut) + 1;
}

/** How many fixtures the largest of these rounds holds. */
export function widestOf(rounds: readonly Round[]): number {
  return Math.max(...rounds.map(({ fixtures }) => fixtures.length));
}

/** The cuts that are offered, largest first. */
export function cutsOf({ bands }: Geometry): number[] {
  const widest = widestOf(bands.flatMap(({ columns }) => columns));
  return [32, 16, 8, 4].filter((cut) => cut < widest && widest > 8);
}

/** The smallest cut that keeps a round and all that follow it. */
export function cutFrom({ bands }: Geometry, round: Round): number {
  const rounds = bands.flatMap(({ columns }) => columns);
  return widestOf(rounds.filter(({ order }) => order >= round.order));
}

/**
 * The cut to show a round with, along with the round before. Late in a large bracket, fixtures are
 * far apart unless the early rounds are left out.
 */
export function cutAround(geometry: Geometry, round: Round, least: number): number {
  const needed = Math.max(least, 2 * cutFrom(geometry, round));
  return cutsOf(geometry).findLast((cut) => cut >= needed) ?? Infinity;
}
