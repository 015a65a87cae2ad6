import { timelineOf, type Match } from '../../src-shared/match/match';
import type { PerSide } from '../../src-shared/side';
import { sportById } from '../../src-shared/sports/list';

/** The headline figures of a match as it stands. */
export function totalsOf(match: Match): PerSide<number> | undefined {
  const timeline = timelineOf(match);
  return timeline.ok ? sportById(match.sport).score(timeline.value.state).totals : undefined;
}
