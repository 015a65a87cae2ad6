import { formatCount } from '../../../src-shared/base/words';
import type { Ranked } from '../../../src-shared/records/ranking';
import type {
  StatisticColumn,
  StatisticsRow,
} from '../../../src-shared/records/statistics/columns';
import type { LeaderBoard } from '../../../src-shared/records/statistics/leaders';
import type { TextColumn, TextTable } from '../../../src-shared/share/text/text-table';

const right = (label: string): TextColumn => ({ label, align: 'right' });

export function formatPlace(place: number | null): string {
  return place === null ? '' : formatCount(place);
}

export function statisticsText(
  title: string,
  rows: readonly Ranked<StatisticsRow>[],
  columns: readonly StatisticColumn[],
): TextTable {
  return {
    title,
    columns: [right('#'), { label: 'Team' }, ...columns.map(({ short }) => right(short))],
    rows: rows.map(({ place, item }) => [
      formatPlace(place),
      item.team.name,
      ...columns.map(({ text }) => text(item)),
    ]),
  };
}

export function leadersText(boards: readonly LeaderBoard[], places: number): TextTable[] {
  return boards.map(({ label, lines }) => ({
    title: label,
    columns: [right('#'), { label: 'Team' }, right('Figure'), right('From')],
    rows: lines
      .slice(0, places)
      .map(({ place, item }) => [formatPlace(place), item.team.name, item.figure, item.basis]),
  }));
}
