import { other, type Side } from '../../../src-shared/base/side';
import { formatChance, inProse, winnerFirst } from '../../../src-shared/base/words';
import { chancesAt } from '../../../src-shared/match/chances';
import type { Match } from '../../../src-shared/match/match';
import { isUpset, winnerChanceIn } from '../../../src-shared/match/upset';
import type { Sport, Timeline } from '../../../src-shared/sports/core/sport';
import type { Badge } from '../../../src-shared/teams/team';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { meetingOf } from '../../../src-shared/tournament/view/match';
import { winningEntrant } from '../../../src-shared/tournament/view/meeting';
import { describeTitle } from '../../../src-shared/tournament/view/meeting-words';
import { championOf } from '../../../src-shared/tournament/view/progress';

/** Something worth a celebration. */
export interface Moment {
  readonly kind: 'champion' | 'upset' | 'last-roll';
  readonly team: Badge;
  /** Above the team's name: "Upset!" */
  readonly headline: string;
  /** Below it. */
  readonly story: string;
}

/** The chance before the last roll below which a win on it is a surprise. */
const IN_DOUBT = { level: 0.75, otherwise: 0.5 };

/** Null until the tournament has a champion. */
export function titleMoment(tournament: Tournament): Moment | null {
  const team = championOf(tournament);
  if (!team) return null;
  const headline = `Champion of ${inProse(tournament.name)}`;
  return { kind: 'champion', team, headline, story: describeTitle(tournament, team) };
}

/**
 * The greatest thing that a match's result did, if any. `tournament` is the one that it belongs to,
 * with that result recorded.
 */
export function matchMoment(
  sport: Sport,
  match: Match,
  timeline: Timeline,
  tournament: Tournament | null,
): Moment | null {
  const { outcome, teams } = match;
  if (!outcome) return null;
  const meeting = tournament && meetingOf(tournament, match);
  const title = tournament && meeting && titleMoment(tournament);
  // A table's last match can crown a team that is not playing. A third-place match cannot.
  if (title && (meeting.stage.kind === 'tables' || winningEntrant(meeting)?.id === title.team.id)) {
    return title;
  }

  const { winner } = outcome;
  if (!winner) return null;
  const team = teams[winner];
  const result = `${winnerFirst(outcome)} over ${inProse(teams[other(winner)].name)}`;
  const late = wonOnLastRoll(sport, timeline, winner);
  const chance = meeting ? meeting.winnerChance : winnerChanceIn(sport, match);
  if (chance !== null && (meeting?.upset ?? isUpset(sport, match))) {
    const headline = late ? 'An upset on the last roll!' : 'What an upset!';
    return {
      kind: 'upset',
      team,
      headline,
      story: `${result}, from a chance of ${formatChance(chance)}`,
    };
  }
  return late
    ? { kind: 'last-roll', team, headline: 'Won on the last roll!', story: result }
    : null;
}

/**
 * This goes by the odds, since a side that rolls last is often behind only for having rolled less.
 * A roll that breaks a tie needs less doubt, as when Home wins in the bottom of the ninth.
 */
function wonOnLastRoll(sport: Sport, { steps }: Timeline, winner: Side): boolean {
  const before = steps.at(-1)?.before;
  if (before === undefined) return false;
  const { totals } = sport.score(before);
  const chance = chancesAt(sport, before)[winner];
  return chance < (totals.home === totals.visitor ? IN_DOUBT.level : IN_DOUBT.otherwise);
}
