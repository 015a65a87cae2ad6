import { other, perSide, type PerSide, type Side } from '../../side';
import { raceChance, type Contest } from './race';
import { headStart, ordinaryGame, serverAt, type Game, type SetFormat } from './scoreboard';
import { pointOnServe } from './tactics';
import type { TennisTerms } from './terms';

/** A game, a tie-break or a whole match of simple scoring, as a race of points. */
export function gameContest(terms: TennisTerms, game: Game, opener: Side): Contest {
  const onServe = pointOnServe(terms);
  const next = (played: number): number =>
    serverAt(game, opener, played) === 'home' ? onServe.home : 1 - onServe.visitor;
  return { target: game.target, suddenAt: game.suddenAt, next, sudden: next };
}

/** Home's chance of a game from its start, by who serves first. */
export function gameChances(terms: TennisTerms, game: Game): PerSide<number> {
  const { home, visitor } = headStart(terms, game);
  return perSide((opener) => raceChance(gameContest(terms, game, opener))(home, visitor, 0));
}

/** A set as a race of games. */
export function setContest(terms: TennisTerms, format: SetFormat, opener: Side): Contest {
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
