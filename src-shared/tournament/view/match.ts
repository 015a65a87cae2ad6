import { handicapsUnder } from '../../handicap/policy';
import { badgeOf } from '../../library/team';
import type { Match, MatchSetup } from '../../match/match';
import { openingSide, styleIn, type Meeting } from '../../match/terms';
import { perSide, SIDES, swapped, type PerSide } from '../../side';
import { sportById } from '../../sports/list';
import type { Entrant } from '../entrant';
import type { GameRef } from '../journal';
import { fieldOf } from '../play/field';
import { gameKey } from '../play/ledger';
import { ledgerOf } from '../play/open';
import type { Tournament } from '../tournament';
import { findGame, refOf, type Game } from './game';

/** The terms on which the policy would have two teams meet. */
export function meetingOf(tournament: Tournament, teams: PerSide<Entrant>): Meeting {
  const sport = sportById(tournament.sport);
  const rules = { ...sport.rules.defaults, ...tournament.rules };
  const sides = perSide((side) => ({
    seed: teams[side].seed,
    own: teams[side].handicaps[sport.id],
  }));
  const contest = { rules, field: fieldOf(tournament).size, sides };
  return {
    rules,
    handicaps: handicapsUnder(sport, tournament.policy, contest),
    styles: perSide((side) => styleIn(sport, teams[side].style)),
  };
}

/** A game's terms, with any handicaps set by hand. `meetingChance` gives Home's chance on them. */
export function termsOf(tournament: Tournament, game: Game): Meeting {
  return termsAt(tournament, refOf(game));
}

export function termsAt(tournament: Tournament, [fixture, game, home, visitor]: GameRef): Meeting {
  const { field, handicaps } = ledgerOf(tournament);
  const teams = { home: field.entrant(home), visitor: field.entrant(visitor) };
  const meeting = meetingOf(tournament, teams);
  const row = handicaps.get(gameKey(fixture, game));
  if (!row?.[5]) return meeting;
  // Handicaps set by hand stay with their teams when the sides are swapped.
  const given = { home: row[5][0], visitor: row[5][1] };
  return { ...meeting, handicaps: row[3] === home ? given : swapped(given) };
}

/** For `newMatch` or `playedOut`. Its dice depend on the game alone, not on the order of play. */
export function matchSetupOf(tournament: Tournament, game: Game, now: number): MatchSetup {
  const seed = ledgerOf(tournament).diceSeed(game.fixture, game.number - 1);
  const { rules, handicaps, styles } = termsOf(tournament, game);
  const first = openingSide(sportById(tournament.sport), seed);
  return {
    id: game.matchId,
    tournament: { id: tournament.id, game: game.id },
    sport: tournament.sport,
    seed,
    teams: perSide((side) => badgeOf(game.teams[side])),
    terms: { rules, handicaps, styles, first },
    updatedAt: now,
  };
}

/** The game that a stored match is of, if it is still between the same teams on the same sides. */
export function gameOf(tournament: Tournament, match: Match): Game | null {
  if (match.tournament?.id !== tournament.id) return null;
  const game = findGame(tournament, match.tournament.game);
  const { home, visitor } = match.teams;
  return game?.teams.home.id === home.id && game.teams.visitor.id === visitor.id ? game : null;
}

/** Whether a stored match and its tournament tell one story: the same teams, and the same result or none. */
export function agreesWith(tournament: Tournament, match: Match): boolean {
  const game = gameOf(tournament, match);
  if (!game?.result) return game !== null && match.outcome === null;
  const [ours, theirs] = [game.result.outcome, match.outcome];
  if (!ours || !theirs) return false;
  return (
    ours.winner === theirs.winner &&
    ours.scoreline === theirs.scoreline &&
    SIDES.every(
      (side) =>
        ours.totals[side] === theirs.totals[side] && ours.tally[side] === theirs.tally[side],
    )
  );
}

/** A stored match under the names and colours that its teams have in the tournament now. */
export function withCurrentNames(tournament: Tournament, match: Match): Match {
  const game = gameOf(tournament, match);
  return game ? { ...match, teams: perSide((side) => badgeOf(game.teams[side])) } : match;
}
