import type { BoardName, Sport } from '../../../src-shared/sports/core/sport';
import type { Board } from './core/board';

/** Each board is loaded when a match first needs it. */
const BOARDS: Readonly<Record<BoardName, () => Promise<{ default: unknown }>>> = {
  periods: () => import('./periods/Board.svelte'),
  football: () => import('./football/Board.svelte'),
  baseball: () => import('./baseball/Board.svelte'),
  cricket: () => import('./cricket/Board.svelte'),
  golf: () => import('./golf/Board.svelte'),
  tennis: () => import('./tennis/Board.svelte'),
};

export async function loadBoard(sport: Sport): Promise<Board> {
  // A board expects the state of the sports that name it, which `Sport` holds as `unknown`.
  return (await BOARDS[sport.board]()).default as Board;
}
