import { ranked, type Ranked } from '../../../src-shared/records/ranking';
import type { Badge } from '../../../src-shared/teams/team';
import { compareNames } from './roster';

export type SortOrder = 'ascending' | 'descending';

/** A column to sort teams by. Null is where a team has no figure. */
export interface SortFigure<Row> {
  readonly lowFirst?: boolean;
  figure(row: Row): number | null;
}

/** Best first by a column or, with none, by name and with no places. */
export function sortedTeams<Row extends { readonly team: Badge }>(
  rows: readonly Row[],
  column: SortFigure<Row> | undefined,
  reversed: boolean,
): Ranked<Row>[] {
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

/** Which way `sortedTeams` runs. */
export function sortOrder(column: SortFigure<never> | undefined, reversed: boolean): SortOrder {
  const rises = !column || Boolean(column.lowFirst);
  return rises === reversed ? 'descending' : 'ascending';
}
