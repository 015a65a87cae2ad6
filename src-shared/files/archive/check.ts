import { ok, refuse, type Refusal, type Result } from '../../base/result';
import { SIDES } from '../../base/side';
import { checkPolicy } from '../../handicap/policy';
import { checkTournament } from '../../library/codec/check-tournament';
import type { Library, Streamed } from '../../library/library';
import { hasNoDice, timelineOf, type Match } from '../../match/match';
import { matchIdOf } from '../../match/match-id';
import { checkTerms } from '../../match/terms';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { completeSettings } from '../../sports/core/settings';
import { withOwnGames } from '../../sports/own/catalogue';
import { checkOwn } from '../../sports/own/definition';
import type { KeptGames } from '../../sports/own/version';
import type { Team } from '../../teams/team';
import type { Tournament } from '../../tournament/tournament';
import { agreesWith, meetingOf } from '../../tournament/view/match';
import { byId } from './identity';

/**
 * What no schema can tell: that settings suit their sport, that every log gives its score, and
 * that every tournament records the score that its match has.
 */
export async function checkLibrary(
  library: Streamed<Library>,
  builtIn: SportCatalogue,
): Promise<Result<null>> {
  const gameFault = gamesFault(library, builtIn);
  if (gameFault) return refuse(gameFault);
  const sports = withOwnGames(builtIn, library);
  for (const team of library.teams) {
    const fault = teamFault(team, sports);
    if (fault) return refuse(`The team “${team.name}”: ${fault}`);
  }
  for (const { name, sport, policy } of library.presets) {
    const known = sports.find(sport);
    const checked = known ? checkPolicy(known, policy) : noSuchSport(sport);
    if (!checked.ok) return refuse(`The handicap preset “${name}”: ${checked.reason}`);
  }
  const tournaments = new Map<string, Tournament>();
  for (const tournament of library.tournaments) {
    const checked = checkTournament(tournament, sports);
    if (!checked.ok) return refuse(`The tournament “${tournament.name}”: ${checked.reason}`);
    tournaments.set(tournament.id, checked.value);
  }
  for await (const match of library.matches()) {
    const fault =
      placeFault(match, tournaments) ?? playFault(match, sports) ?? resultFault(match, tournaments);
    const { home, visitor } = match.teams;
    if (fault) return refuse(`The match “${home.name} v ${visitor.name}”: ${fault}`);
  }
  return ok(null);
}

function gamesFault({ games, gameVersions }: KeptGames, builtIn: SportCatalogue): string | null {
  for (const { id, definition } of gameVersions) {
    const checked = builtIn.find(id)
      ? refuse('It has a built-in sport’s id.')
      : checkOwn(definition);
    if (!checked.ok) return `The game “${definition.name}”: ${checked.reason}`;
  }
  const versions = byId(gameVersions);
  const empty = games.find(({ sport }) => !versions.has(sport));
  return empty ? `The game “${empty.name}”: Its rules are not in the file.` : null;
}

function noSuchSport(id: string): Refusal {
  return refuse(`This version has no sport called “${id}”.`);
}

function teamFault({ handicaps }: Team, sports: SportCatalogue): string | null {
  for (const [id, handicap] of Object.entries(handicaps)) {
    const sport = sports.find(id);
    if (!sport) return noSuchSport(id).reason;
    const checked = completeSettings(sport.handicap, handicap);
    if (!checked.ok) return checked.reason;
  }
  return null;
}

function placeFault(match: Match, tournaments: ReadonlyMap<string, Tournament>): string | null {
  if (!match.tournament) return null;
  const { id, game } = match.tournament;
  if (!tournaments.has(id)) return 'Its tournament is not in the file.';
  const fits = tournaments.get(id)?.sport.id === match.sport && match.id === matchIdOf(id, game);
  return fits ? null : 'It does not belong to its tournament.';
}

function resultFault(match: Match, tournaments: ReadonlyMap<string, Tournament>): string | null {
  const tournament = match.tournament && tournaments.get(match.tournament.id);
  if (!tournament || agreesWith(tournament, match)) return null;
  // Dice left over from a meeting that is off are never read, and contradict nothing.
  if (!match.outcome && !meetingOf(tournament, match)) return null;
  return `It is not the match that “${tournament.name}” records.`;
}

function playFault(match: Match, sports: SportCatalogue): string | null {
  const sport = sports.find(match.sport);
  if (!sport) return noSuchSport(match.sport).reason;
  const terms = checkTerms(sport, match.terms);
  if (!terms.ok) return terms.reason;
  if (hasNoDice(match)) return null;
  const timeline = timelineOf(sport, match);
  if (!timeline.ok) return timeline.reason;
  const score = sport.score(timeline.value.state);
  const { outcome } = match;
  const agrees = outcome
    ? score.finished &&
      outcome.winner === score.winner &&
      outcome.scoreline === score.scoreline &&
      SIDES.every((side) => outcome.totals[side] === score.totals[side])
    : !score.finished;
  return agrees ? null : 'Its result does not follow from its dice.';
}
