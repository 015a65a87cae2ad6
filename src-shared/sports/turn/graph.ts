import { at } from '../../base/arrays';
import { GAME_LIMITS } from '../definition/limits';
import { UnsolvableTurn, type Effort } from './effort';
import { countFaces, pipsOf } from './face-counts';
import type { PlannedRow, TurnPlan } from './plan';
import { keptDice } from './read-dice';
import { throwsFor, type LikeThrows } from './throws';
import { beginTurn, rollTurn, type GameTurn } from './turn';

/** Where an edge leads when it ends the turn. */
export const END = -1;

export interface TurnEdge {
  readonly to: number;
  readonly points: number;
  chance: number;
}

/** Every position that a turn can be in, its score aside. The turn begins at the first. */
export interface TurnGraph {
  readonly positions: readonly GameTurn[];
  readonly indexes: ReadonlyMap<string, number>;
  /** What one throw can do in each position. */
  readonly edges: readonly (readonly TurnEdge[])[];
  readonly rowsMet: ReadonlySet<PlannedRow>;
  /** By the index of a roll, the totals for which its table can have no row. */
  readonly totalsMissed: ReadonlyMap<number, ReadonlySet<number>>;
}

/** What trying one throw costs, in `Effort`'s units. */
const THROW_EFFORT = 150;

function throwKey({ roll, rerolling, wanted, held }: GameTurn): string {
  return rerolling ? `${roll.index}:${wanted}:${held.toSorted().join('')}` : `${roll.index}`;
}

/** Equal for two turns of one plan that have the same future. */
export function positionKey(turn: GameTurn): string {
  return `${turn.position.key} ${throwKey(turn)}`;
}

/** Finds a turn's positions by playing every throw from each. Throws if it cannot be solved. */
export function exploreTurn(plan: TurnPlan, effort: Effort): TurnGraph {
  const positions: GameTurn[] = [];
  const indexes = new Map<string, number>();
  function indexOf(turn: GameTurn): number {
    if (turn.wanted === 0) return END;
    const key = positionKey(turn);
    const known = indexes.get(key);
    if (known !== undefined) return known;
    if (positions.length === GAME_LIMITS.states) throw new UnsolvableTurn({ kind: 'states' });
    indexes.set(key, positions.length);
    return positions.push({ ...turn, earlier: null }) - 1;
  }

  const knownThrows = new Map<string, LikeThrows[]>();
  const edges: TurnEdge[][] = [];
  const rowsMet = new Set<PlannedRow>();
  const totalsMissed = new Map<number, Set<number>>();
  indexOf(beginTurn(plan));
  for (const turn of positions) {
    const { roll, held } = turn;
    const throws = knownThrows.get(throwKey(turn)) ?? throwsFor(turn, effort);
    knownThrows.set(throwKey(turn), throws);
    effort.spend(throws.length * THROW_EFFORT);
    const found = throws.map(({ dice, chance }) => {
      const after = rollTurn(turn, dice);
      if (after.row) rowsMet.add(after.row);
      else if (!roll.values && !after.rerolling) {
        const missed = totalsMissed.get(roll.index) ?? new Set();
        totalsMissed.set(
          roll.index,
          missed.add(pipsOf(keptDice(roll, countFaces([...held, ...dice])))),
        );
      }
      return { to: indexOf(after), points: after.points - turn.points, chance };
    });
    edges.push(mergeEdges(found));
  }
  refuseEndless(positions, edges);
  return { positions, indexes, edges, rowsMet, totalsMissed };
}

/** One edge for each place and score. */
export function mergeEdges(edges: readonly TurnEdge[]): TurnEdge[] {
  const merged = new Map<number, TurnEdge>();
  for (const { to, points, chance } of edges) {
    const key = points * (GAME_LIMITS.states + 1) + to;
    const known = merged.get(key);
    if (known) known.chance += chance;
    else merged.set(key, { to, points, chance });
  }
  return [...merged.values()];
}

function refuseEndless(positions: readonly GameTurn[], edges: TurnGraph['edges']): void {
  const sources = new Map<number, number[]>();
  edges.forEach((own, from) => {
    for (const { to } of own) {
      if (!sources.get(to)?.push(from)) sources.set(to, [from]);
    }
  });
  const canEnd = new Set([END]);
  for (const place of canEnd) for (const from of sources.get(place) ?? []) canEnd.add(from);
  let stuck = positions.findIndex((_, index) => !canEnd.has(index));
  if (stuck < 0) return;

  // Walks on until it is going round, since the rule at fault is one on that circuit.
  const path: number[] = [];
  for (; !path.includes(stuck); stuck = at(at(edges, stuck), 0).to) path.push(stuck);
  const circuit = path.slice(path.indexOf(stuck)).map((index) => at(positions, index));
  const { part, roll } = at(circuit, 0);
  const calledRoll = circuit.every(({ called }) => called) ? roll.index : null;
  throw new UnsolvableTurn({ kind: 'endless', part, calledRoll });
}

/** The mean number of throws in a turn, and of dice thrown. */
export function meanLength(
  { positions, edges }: TurnGraph,
  effort: Effort,
): { rolls: number; dice: number } {
  const length = { rolls: 0, dice: 0 };
  let here = new Float64Array(positions.length).fill(1, 0, 1);
  for (let playing = 1; playing > 1e-12;) {
    const next = new Float64Array(positions.length);
    playing = 0;
    effort.spend(positions.length);
    here.forEach((share, index) => {
      if (share === 0) return;
      playing += share;
      length.dice += share * at(positions, index).wanted;
      effort.spend(at(edges, index).length);
      for (const { to, chance } of at(edges, index)) {
        if (to !== END) next[to] = (next[to] ?? 0) + share * chance;
      }
    });
    length.rolls += playing;
    if (length.rolls > GAME_LIMITS.matchRolls) throw new UnsolvableTurn({ kind: 'rolls' });
    here = next;
  }
  return length;
}
