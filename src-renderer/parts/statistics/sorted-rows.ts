import { ranked, type Ranked } from '../../../src-shared/records/ranking';
import type {
  StatisticColumn,
  StatisticsRow,
} from '../../../src-shared/records/statistics/columns';
import { compareNames } from '../teams/roster';

/** Best first by a column or, with none, by name and with no places. */
export function sortedRows(
  rows: readonly StatisticsRow[],
  column: StatisticColumn | undefined,
  reversed: boolean,
): Ranked<StatisticsRow>[] {
  if (!column) {
    const named = rows.toSorted((a, b) => compareNames(a.team, b.team));
    return (reversed ? named.reverse() : named).map((item) => ({ item, place: null }));
  }
  const best = ranked(rows, column.figure, column.lowFirst);
  if (!reversed) return best;
  // Each team keeps its place from the best, and those with no figure stay at the foot.
  const placed = best.filter(({ place }) => place !== null);
  return [...placed.toReversed(), ...best.slice(placed.length)];
}
