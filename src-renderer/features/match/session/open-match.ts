import { ok, refuse, type Result } from '../../../../src-shared/base/result';
import { timelineOf, type Match } from '../../../../src-shared/match/match';
import type { Timeline } from '../../../../src-shared/sports/core/sport';
import type { Board } from '../../../parts/boards/core/board';
import { loadBoard } from '../../../parts/boards/load-board';
import { findMatch } from '../../../parts/tournament-actions/find-match';
import { sports } from '../../../state/sports';
import { quickContext, type MatchContext } from './match-context';
import { tournamentContext } from './tournament-context';

export interface OpenMatch {
  match: Match;
  timeline: Timeline;
  context: MatchContext;
  View: Board;
}

export async function openMatch(id: string): Promise<Result<OpenMatch>> {
  const found = await findMatch(id);
  if (!found.ok) return found;
  const { match: stored, tournament } = found.value;
  const placed = tournament
    ? tournamentContext(stored, tournament)
    : ok({ match: stored, context: quickContext() });
  if (!placed.ok) return placed;
  const sport = sports.get(stored.sport);
  const timeline = timelineOf(sport, placed.value.match);
  if (!timeline.ok) return refuse(`Its rolls do not follow the rules. ${timeline.reason}`);
  return ok({
    ...placed.value,
    timeline: timeline.value,
    View: await loadBoard(sport),
  });
}
