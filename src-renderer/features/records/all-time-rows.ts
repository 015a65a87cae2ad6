import { groupBy } from '../../../src-shared/base/arrays';
import { formatResults } from '../../../src-shared/base/words';
import type { MatchHistory } from '../../../src-shared/records/copies';
import { winShare } from '../../../src-shared/records/statistics/games';
import {
  allTimeTable,
  formatLuck,
  resultsHeading,
  type TeamLine,
} from '../../../src-shared/records/team-record';
import type { Badge } from '../../../src-shared/teams/team';
import { formatShare } from '../../../src-shared/tournament/setup/table-points';
import type { SortFigure } from '../../parts/teams/sorted-teams';

export interface AllTimeRow extends TeamLine {
  readonly titles: number;
}

export interface AllTimeColumn extends SortFigure<AllTimeRow> {
  readonly label: string;
  text(row: AllTimeRow): string;
}

export function allTimeColumns(withDraws: boolean): AllTimeColumn[] {
  return [
    {
      label: resultsHeading(withDraws),
      // Of teams with as many wins, the one with fewer losses is ahead.
      figure: ({ wins, losses }) => wins - losses / 1e7,
      text: (row) => formatResults(row, withDraws),
    },
    { label: 'Share', figure: winShare, text: (row) => formatShare(winShare(row)) },
    { label: 'Titles', figure: ({ titles }) => titles, text: ({ titles }) => String(titles) },
    {
      label: 'Luck',
      figure: ({ wins, expected }) => (expected === null ? null : wins - expected),
      text: formatLuck,
    },
  ];
}

/** Every team that has played, under the name that it has among `stored` if it is there. */
export function allTimeRows(
  { played, titles }: MatchHistory,
  stored: readonly Badge[],
): AllTimeRow[] {
  const current = new Map(stored.map((team) => [team.id, team]));
  const won = groupBy(titles, ({ champion }) => champion?.id);
  return allTimeTable(played).map((line) => ({
    ...line,
    team: current.get(line.team.id) ?? line.team,
    titles: won.get(line.team.id)?.length ?? 0,
  }));
}
