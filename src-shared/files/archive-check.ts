import { checkPolicy } from '../handicap/policy';
import type { Library } from '../library/change';
import type { Team } from '../library/team';
import { hasNoDice, matchIdOf, timelineOf, type Match } from '../match/match';
import { checkTerms } from '../match/terms';
import { ok, refuse, type Result } from '../result';
import { SIDES } from '../side';
import { findSport, sportById } from '../sports/list';
import { completeSettings } from '../sports/settings';
import { checkTournament } from '../tournament/check';
import type { Tournament } from '../tournament/tournament';
import { agreesWith, gameOf } from '../tournament/view/match';
import type { Pause } from './archive';
import { byId } from './archive-identity';

/**
 * What no schema can tell: that settings suit their sport, that every log gives its score, and
 * that every tournament records the score that its match has.
 */
export async function checkLibrary(library: Library, pause: Pause): Promise<Result<Library>> {
  for (const team of library.teams) {
    const fault = teamFault(team);
    if (fault) return refuse(`The team “${team.name}”: ${fault}`);
  }
  for (const { name, sport, policy } of library.presets) {
    const checked = checkPolicy(sportById(sport), policy);
    if (!checked.ok) return refuse(`The handicap preset “${name}”: ${checked.reason}`);
  }
  for (const tournament of library.tournaments) {
    const checked = checkTournament(tournament);
    if (!checked.ok) return refuse(`The tournament “${tournament.name}”: ${checked.reason}`);
    await pause();
  }
  const tournaments = byId(library.tournaments);
  for (const match of library.matches) {
    const fault =
      placeFault(match, tournaments) ?? playFault(match) ?? resultFault(match, tournaments);
    const { home, visitor } = match.teams;
    if (fault) return refuse(`The match “${home.name} v ${visitor.name}”: ${fault}`);
    await pause();
  }
  return ok(library);
}

function teamFault({ handicaps }: Team): string | null {
  for (const [id, handicap] of Object.entries(handicaps)) {
    const sport = findSport(id);
    if (!sport) return `This version has no sport called “${id}”.`;
    const checked = completeSettings(sport.handicap, handicap);
    if (!checked.ok) return checked.reason;
  }
  return null;
}

function placeFault(match: Match, tournaments: ReadonlyMap<string, Tournament>): string | null {
  if (!match.tournament) return null;
  const { id, game } = match.tournament;
  if (!tournaments.has(id)) return 'Its tournament is not in the file.';
  const fits = tournaments.get(id)?.sport === match.sport && match.id === matchIdOf(id, game);
  return fits ? null : 'It does not belong to its tournament.';
}

function resultFault(match: Match, tournaments: ReadonlyMap<string, Tournament>): string | null {
  const tournament = match.tournament && tournaments.get(match.tournament.id);
  if (!tournament || agreesWith(tournament, match)) return null;
  // Dice left over from a meeting that is off are never read, and contradict nothing.
  if (!match.outcome && !gameOf(tournament, match)) return null;
  return `It is not the match that “${tournament.name}” records.`;
}

function playFault(match: Match): string | null {
  const sport = sportById(match.sport);
  const terms = checkTerms(sport, match.terms);
  if (!terms.ok) return terms.reason;
  if (hasNoDice(match)) return null;
  const timeline = timelineOf(match);
  if (!timeline.ok) return timeline.reason;
  const score = sport.score(timeline.value.state);
  const { outcome } = match;
  const agrees = outcome
    ? outcome.winner === score.winner &&
      outcome.scoreline === score.scoreline &&
      SIDES.every((side) => outcome.totals[side] === score.totals[side])
    : score.winner === null;
  return agrees ? null : 'Its result does not follow from its dice.';
}
