import { other, perSide, type PerSide, type Side } from '../../base/side';
import { raceChance, type RaceOdds } from './race';
import { headStart, ordinaryGame, serverAt, type TennisGame, type SetFormat } from './scoreboard';
import { pointOnServe } from './tactics';
import type { TennisTerms } from './terms';

/** A game, a tie-break or a whole match of simple scoring, as a race of points. */
export function gameRace(terms: TennisTerms, game: TennisGame, opener: Side): RaceOdds {
  const onServe = pointOnServe(terms);
  const next = (played: number): number =>
    serverAt(game, opener, played) === 'home' ? onServe.home : 1 - onServe.visitor;
  return { target: game.target, suddenAt: game.suddenAt, next, sudden: next };
}

/** Home's chance of a game from its start, by who serves first. */
export function gameChances(terms: TennisTerms, game: TennisGame): PerSide<number> {
  const { home, visitor } = headStart(terms, game);
  return perSide((opener) => raceChance(gameRace(terms, game, opener))(home, visitor, 0));
}

/** A set as a race of games. */
export function setRace(terms: TennisTerms, format: SetFormat, opener: Side): RaceOdds {
  const games = gameChances(terms, ordinaryGame(terms.rules));
  const tiebreaks = gameChances(terms, format.tiebreak);
  const server = (played: number): Side => (played % 2 === 0 ? opener : other(opener));
  return {
    target: format.target,
    suddenAt: format.suddenAt,
    next: (played) => games[server(played)],
    sudden: (played) => tiebreaks[server(played)],
  };
}
