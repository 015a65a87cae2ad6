import { memo } from '../../../src-shared/base/memo';
import type { StatisticKey } from '../../../src-shared/records/statistics/columns';
import { LEADER_ORDERS, type LeaderOrder } from '../../../src-shared/records/statistics/leaders';

export type StatisticsView = 'table' | 'leaders' | 'race';

/** What a person has chosen to look at. */
export class StatisticsChoices {
  view = $state<StatisticsView>('table');
  /** The key of a `LikeTournaments`. */
  game = $state('');
  /** The id of a table, or empty for all teams. */
  table = $state('');
  query = $state('');
  sortedBy = $state<StatisticKey | 'team'>('record');
  /** Worst first, or names from Z. */
  reversed = $state(false);
  leaderOrder = $state.raw<LeaderOrder>(LEADER_ORDERS[0]);
  raceBy = $state<'levels' | 'places' | 'figures'>('levels');
  /** The ids of the teams that are picked out in a race, once any have been chosen for that table. */
  picked = $state.raw<{ readonly table: string; readonly teams: readonly string[] } | null>(null);
}

/** Kept for the latest few subjects, so that coming back from a team's page finds the same view. */
export const choicesFor = memo(
  (subject: string) => subject,
  () => new StatisticsChoices(),
  8,
);
