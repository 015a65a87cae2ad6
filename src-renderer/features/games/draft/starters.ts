import { freeName, nameKey } from '../../../../src-shared/base/name';
import { FACES } from '../../../../src-shared/dice/distribution';
import type {
  Amount,
  CounterRule,
  GameDefinition,
  RollReading,
  RollRule,
  RowRule,
} from '../../../../src-shared/sports/definition/game-definition';
import { firstNumber } from './amount-edits';

// What each new thing starts as. All of them can be played as they are.

/** `name`, numbered if one of `others` has it. */
export function unusedName(name: string, others: readonly { readonly name: string }[]): string {
  return freeName(name, new Set(others.map((other) => nameKey(other.name))));
}

export function newGame(name: string): GameDefinition {
  return {
    name,
    ground: 'table',
    words: { period: 'round', point: 'point' },
    periods: 3,
    starts: { first: 'visitor', later: 'same' },
    wins: 'high',
    level: 'draw',
    turn: [{ roll: 'Roll' }],
    rolls: [{ name: 'Roll', dice: 2, read: { kind: 'sum' } }],
  };
}

/** The short name and the tagline are left behind, since they tell of the original. */
export function copyOf(game: GameDefinition, name: string): GameDefinition {
  return { ...game, name, shortName: undefined, tagline: undefined };
}

/** A ready-made game's hints would not follow a change to its rules. Those that are derived do. */
export function withoutHints(game: GameDefinition): GameDefinition {
  const text = JSON.stringify(game, (key, value: unknown) => (key === 'hint' ? undefined : value));
  return JSON.parse(text) as GameDefinition;
}

export function newRoll({ rolls }: GameDefinition): RollRule {
  return { name: unusedName('Roll', rolls), dice: 1, read: { kind: 'sum' } };
}

const FACE_NAMES = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

/** How many dice a roll's table sees. */
export function diceRead({ dice, keep }: RollRule): Amount {
  return keep?.dice ?? dice;
}

export function newTable(roll: RollRule): RollReading {
  const rows: RowRule[] =
    firstNumber(diceRead(roll)) === 1
      ? FACE_NAMES.map((name, index) => ({ name, when: { total: index + 1 }, score: index + 1 }))
      : [
          { name: 'Hit', when: 'doubles', score: 1 },
          { name: 'Miss', when: 'else' },
        ];
  return { kind: 'table', rows };
}

/** A row for the highest total that has none, and its place: above "anything else". */
export function newRow(roll: RollRule, rows: readonly RowRule[]): { row: RowRule; place: number } {
  const totals = rows.map(({ when }) => typeof when === 'object' && 'total' in when && when.total);
  let total = FACES.length * firstNumber(diceRead(roll));
  while (total > 1 && totals.includes(total)) total--;
  const last = rows.findIndex((row) => row.when === 'else' && !row.if);
  return {
    row: { name: unusedName('Score', rows), when: { total }, score: 1 },
    place: last < 0 ? rows.length : last,
  };
}

export function newCounter({ counters = [] }: GameDefinition): CounterRule {
  const name = ['outs', 'runners', 'fouls', 'tokens'].find(
    (each) => !counters.some((counter) => nameKey(counter.name) === each),
  );
  return { name: name ?? unusedName('outs', counters), most: 3 };
}
