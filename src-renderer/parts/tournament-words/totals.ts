import type { PerSide } from '../../../src-shared/base/side';
import { timelineOf, type Match } from '../../../src-shared/match/match';
import type { Score } from '../../../src-shared/sports/core/sport';
import type { Fixture, Seat } from '../../../src-shared/tournament/view/fixture';
import { sports } from '../../state/sports';

export function scoreSoFar(match: Match): Score | undefined {
  const sport = sports.get(match.sport);
  const timeline = timelineOf(sport, match);
  return timeline.ok ? sport.score(timeline.value.state) : undefined;
}

/** The headline figures of a match as it stands. */
export function totalsOf(match: Match): PerSide<number> | undefined {
  return scoreSoFar(match)?.totals;
}

/** A fixture whose seats show the score of its half-played match. A series keeps its own. */
export function withScoreSoFar(fixture: Fixture, match?: Match): Fixture {
  const totals = match && fixture.round.bestOf === 1 && totalsOf(match);
  if (!totals) return fixture;
  const scored = (seat: Seat): Seat =>
    seat.kind === 'team' && seat.side ? { ...seat, score: totals[seat.side] } : seat;
  return { ...fixture, seats: [scored(fixture.seats[0]), scored(fixture.seats[1])] };
}
