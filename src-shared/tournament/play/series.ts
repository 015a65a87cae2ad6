import { winnerOf, type ResultRow } from '../journal';

/** A fixture's results by game. Replaying an early game of a series leaves a gap. */
export type Series = readonly (ResultRow | undefined)[];

export function winsNeeded(bestOf: number): number {
  return (bestOf + 1) / 2;
}

/** Home court goes 1-1-1, 2-2-1 or 2-2-1-1-1. */
export function hostIsHome(bestOf: number, game: number): boolean {
  return (bestOf === 3 ? 'HAH' : 'HHAAHAH')[game] === 'H';
}

export function gamesWon(series: Series, team: number, before = series.length): number {
  let wins = 0;
  for (let game = 0; game < before; game++) {
    const row = series[game];
    if (row && row[0] !== 'forfeit' && winnerOf(row) === team) wins++;
  }
  return wins;
}

export function firstUnplayed(series: Series): number {
  let game = 0;
  while (series[game]) game++;
  return game;
}

/** Whether a game takes place however any unplayed games before it go. */
export function isCertain(series: Series, game: number, bestOf: number, teams: number[]): boolean {
  return teams.every((team) => game - gamesWon(series, team, game) < winsNeeded(bestOf));
}
