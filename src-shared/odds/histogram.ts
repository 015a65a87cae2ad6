import { sum } from '../base/arrays';
import { chanceOf, toPairs, type Distribution } from '../dice/distribution';
import type { Counts } from './experiment';

/** The values that a chart shows, both ends included. */
export interface ChartRange {
  readonly least: number;
  readonly most: number;
}

export interface Bar extends ChartRange {
  readonly exact: number;
  /** The share of the experiment's matches. */
  readonly seen: number;
}

/** The chance that a chart may leave off each end. */
const TAIL = 0.0005;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 50];

/** The least value with at least this share of the chance at or below it. */
export function quantile(distribution: Distribution, share: number): number {
  const { least, chances } = distribution;
  let total = 0;
  const index = chances.findIndex((chance) => (total += chance) >= share);
  return least + (index < 0 ? chances.length - 1 : index);
}

/** One range for charts that are to be compared. */
export function rangeOf(distributions: readonly Distribution[]): ChartRange {
  return {
    least: Math.min(...distributions.map((each) => quantile(each, TAIL))),
    most: Math.max(...distributions.map((each) => quantile(each, 1 - TAIL))),
  };
}

/** About `mostBars` bars at most, all as wide, with none that spans both signs. */
export function barsOf(
  exact: Distribution,
  range: ChartRange,
  mostBars: number,
  counts?: Counts,
): Bar[] {
  const width = BAR_WIDTHS.find((each) => range.most - range.least < each * mostBars) ?? 100;
  const matches = sum([...(counts?.values() ?? [])]);
  const bars: Bar[] = [];
  for (let least = Math.floor(range.least / width) * width; least <= range.most; least += width) {
    const values = Array.from({ length: width }, (_, step) => least + step);
    bars.push({
      least,
      most: least + width - 1,
      exact: sum(values.map((value) => chanceOf(exact, value))),
      seen: matches && sum(values.map((value) => counts?.get(value) ?? 0)) / matches,
    });
  }
  return bars;
}

export function likeliest(distribution: Distribution): number {
  return toPairs(distribution).reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
