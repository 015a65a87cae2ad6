import { namesOf, newMatch, type Match } from '../../match/match';
import { perSide, type PerSide, type Side } from '../../side';
import { sportById } from '../../sports/list';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, fixturesIn, type Fixture, type Round } from '../../tournament/view/fixture';
import type { Game } from '../../tournament/view/game';
import { gameOf, matchSetupOf, withCurrentNames } from '../../tournament/view/match';
import { isolated } from '../type/direction';
import type { BoxEntry, PlayedEntry } from './box-score';
import type { SheetGame } from './score-sheet';

/** From a tournament's fixtures to what box scores and score sheets are made of. */

/** "Group A · Round 2 · Match 5" */
export function titleOf(
  { section, round }: Pick<Game, 'section' | 'round'>,
  match: string,
): string {
  const named = section.kind === 'region' || section.kind === 'group';
  return [named && isolated(section.name), round.name, match].filter(Boolean).join(' · ');
}

export function matchEntry(match: Match, tournament: Tournament | undefined): PlayedEntry {
  const game = tournament && gameOf(tournament, match);
  if (!game) return { title: match.tournament ? 'Match' : 'Quick match', match };
  return gameEntry(fixtureAt(tournament, game.fixture), game, withCurrentNames(tournament, match));
}

/** Every game of those rounds that is over or under way, and every walkover. */
export function boxEntries(
  tournament: Tournament,
  matches: readonly Match[],
  rounds: readonly Round[],
): BoxEntry[] {
  const stored = new Map(matches.map((match) => [match.id, match]));
  const entryOf = (fixture: Fixture, game: Game): BoxEntry[] => {
    if (game.result?.kind === 'forfeit') {
      return [givenUp(titleOf(game, game.title), 'Forfeit', game.teams, game.result.winner)];
    }
    const match = stored.get(game.matchId);
    if (match && gameOf(tournament, match) && (game.result || match.log !== '')) {
      return [gameEntry(fixture, game, withCurrentNames(tournament, match))];
    }
    if (!game.result) return [];
    const bare = { ...newMatch(matchSetupOf(tournament, game, 0)), outcome: game.result.outcome };
    return [gameEntry(fixture, game, bare)];
  };
  return rounds
    .flatMap((round) => fixturesIn(tournament, round))
    .flatMap((fixture) => [
      ...fixture.games.flatMap((game) => entryOf(fixture, game)),
      ...walkover(fixture),
    ]);
}

export function sheetGame(title: string, match: Match): SheetGame {
  const sport = sportById(match.sport);
  const { rules, handicaps } = match.terms;
  return {
    title,
    names: namesOf(match),
    handicaps: perSide((side) => sport.handicap.describe(handicaps[side])),
    blank: sport.blankSheet(rules, handicaps),
  };
}

function gameEntry(fixture: Fixture, game: Game, match: Match): PlayedEntry {
  const seeds = perSide((side) => {
    const team = game.teams[side];
    const slot = fixture.slots.find((each) => each.kind === 'team' && each.entrant.id === team.id);
    return slot?.kind === 'team' ? slot.seed : team.line;
  });
  return { title: titleOf(game, game.title), match, seeds, upset: game.upset };
}

function walkover(fixture: Fixture): BoxEntry[] {
  const [upper, lower] = fixture.slots;
  if (fixture.status !== 'walkover' || upper.kind !== 'team' || lower.kind !== 'team') return [];
  const winner = upper.won ? 'home' : lower.won ? 'visitor' : null;
  const teams = { home: upper.entrant, visitor: lower.entrant };
  return [givenUp(titleOf(fixture, `Match ${fixture.number}`), 'Walkover', teams, winner)];
}

function givenUp(
  title: string,
  result: 'Forfeit' | 'Walkover',
  teams: PerSide<{ readonly name: string; readonly colour: string }>,
  winner: Side | null,
): BoxEntry {
  const reason = result === 'Forfeit' ? 'Forfeited' : 'Withdrew';
  const sides = perSide((side) => ({
    ...teams[side],
    detail: side === winner ? `Won by ${result.toLowerCase()}` : reason,
  }));
  const line = [{ label: 'Final', values: perSide((side) => (side === winner ? 'W' : 'F')) }];
  return {
    board: { title, badges: [], result, sides, line, winner, sideless: result === 'Walkover' },
  };
}
