import type { Component } from 'svelte';
import type { Badge } from '../../src-shared/library/team';
import type { PerSide } from '../../src-shared/side';
import type { Sport, Timeline } from '../../src-shared/sports/sport';

/** A board only shows. It fills a container (`container-type: size`), and sizes itself by it. */
export interface BoardProps<State = unknown> {
  sport: Sport;
  timeline: Timeline<State>;
  teams: PerSide<Badge>;
}

export type Board = Component<BoardProps>;

const BOARDS = import.meta.glob<Board>('./*/Board.svelte', { import: 'default' });

/**
 * A sport's board is in the folder named by the last word of its id, so that `college-football`
 * and `pro-football` share `football/`. Without one, it gets the plain board for games in periods.
 */
export function loadBoard(sport: Sport): Promise<Board> {
  const folder = sport.id.split('-').at(-1);
  const load = BOARDS[`./${folder}/Board.svelte`] ?? BOARDS['./periods/Board.svelte'];
  return load?.() ?? Promise.reject(new Error(`${sport.name} has no board.`));
}
