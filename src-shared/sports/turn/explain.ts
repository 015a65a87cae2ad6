import { sum } from '../../base/arrays';
import { countFaces, showing } from './face-counts';
import type { PlannedRow } from './plan';
import { keptDice, rerollsFor, scoresDieByDie } from './read-dice';
import { rollTurn, type GameTurn } from './turn';

export interface ExplainedDie {
  readonly face: number;
  readonly coloured: boolean;
  /** It earned a re-roll. */
  readonly again: boolean;
  /** It does not count: it is to be replaced, or was not kept. */
  readonly dropped: boolean;
}

/** What one throw did, for those who put it into words or draw it. */
export interface ExplainedRoll {
  readonly after: GameTurn;
  /** The dice as they were thrown. */
  readonly dice: readonly ExplainedDie[];
  /** Dice from before a re-roll, which were read along with it. */
  readonly held: readonly ExplainedDie[];
  /** The faces that were read now, and their sum. None, if they wait for a re-roll. */
  readonly read: readonly number[];
  readonly total: number;
  readonly scored: number;
  readonly row: PlannedRow | null;
}

export function explainRoll(turn: GameTurn, dice: readonly number[]): ExplainedRoll {
  const after = rollTurn(turn, dice);
  const { roll, held } = turn;
  const all = [...held, ...dice];
  // Of equal dice, the later is dropped.
  const kept = keptDice(roll, countFaces(all));
  const isKept = (face: number, place: number): boolean =>
    showing(countFaces(all.slice(0, place)), face) < showing(kept, face);
  const explained = all.map((face, place): ExplainedDie => {
    const again =
      after.rerolling && roll.reroll !== null && rerollsFor(roll.reroll, face, place) > 0;
    const dropped = after.rerolling ? again && roll.reroll?.to === 'replace' : !isKept(face, place);
    return { face, coloured: place < turn.coloured, again, dropped };
  });
  const waiting = after.rerolling && !scoresDieByDie(roll);
  const read = waiting ? [] : explained.flatMap(({ face, dropped }) => (dropped ? [] : [face]));
  return {
    after,
    dice: explained.slice(held.length),
    held: explained.slice(0, held.length),
    read,
    total: sum(read),
    scored: after.points - turn.points,
    row: after.row,
  };
}

/** The rows that a turn's dice have come up on, the latest first. */
export function rowsMet(turn: GameTurn): PlannedRow[] {
  const rows: PlannedRow[] = [];
  for (let step: GameTurn | null = turn; step; step = step.earlier)
    if (step.row) rows.push(step.row);
  return rows;
}
