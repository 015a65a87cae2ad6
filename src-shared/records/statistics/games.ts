import { other, SIDES, type Side } from '../../base/side';
import type { Results } from '../../base/words';
import type { GameResult } from '../results';

export type GameEnding = 'W' | 'D' | 'L';

/** A result as one of its two teams saw it. */
export interface TeamGame {
  readonly result: GameResult;
  readonly side: Side;
  /** The opponent's id. */
  readonly opponent: string;
  readonly ending: GameEnding;
}

/** Each team's games in order, by its id. */
export function gamesByTeam(results: readonly GameResult[]): Map<string, TeamGame[]> {
  const games = new Map<string, TeamGame[]>();
  for (const result of results) {
    for (const side of SIDES) {
      const ending = result.drawn ? 'D' : result.winner === side ? 'W' : 'L';
      const own = games.get(result.teams[side].id) ?? [];
      own.push({ result, side, opponent: result.teams[other(side)].id, ending });
      games.set(result.teams[side].id, own);
    }
  }
  return games;
}

export function resultsOf(endings: readonly GameEnding[]): Results {
  const count = (ending: GameEnding): number => endings.filter((each) => each === ending).length;
  return { wins: count('W'), draws: count('D'), losses: count('L') };
}

export function gamesIn({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

/** From 0 to 1, with a draw as half a win. Null before the first game. */
export function winShare(results: Results): number | null {
  const games = gamesIn(results);
  return games === 0 ? null : (results.wins + results.draws / 2) / games;
}
