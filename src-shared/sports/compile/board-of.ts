import type { BoardName } from '../core/sport';
import type { GameDefinition } from '../definition/game-definition';

/**
 * A game gets the board of its ground's sport while it is shaped like that sport, so a changed copy
 * keeps its board. Any other is shown on the general board, on the same ground.
 */
export function boardOf({
  ground,
  turn,
  extraTurn,
  rolls,
  counters = [],
  wins,
}: GameDefinition): BoardName {
  const tables = rolls.every(({ read, reroll, keep }) => read.kind === 'table' && !reroll && !keep);
  if (!tables || turn.length > 1 || extraTurn) return 'periods';
  const openEnded = turn[0]?.times === 'until-ended';
  if (wins === 'low') return ground === 'links' && openEnded ? 'golf' : 'periods';
  if (!openEnded) return ground === 'gridiron' && counters.length === 0 ? 'football' : 'periods';
  if (ground === 'oval' && counters.some(({ ends }) => ends)) return 'cricket';
  const bases = counters.some(({ name, most }) => name === 'runners' && most === 3);
  const plain = rolls.length === 1 && !counters.some(({ ends }) => ends);
  return ground === 'diamond' && bases && plain ? 'baseball' : 'periods';
}
