import { tidyName } from '../../../../src-shared/base/name';
import { varyingAmounts } from '../../../../src-shared/sports/definition/amounts';
import type {
  GameDefinition,
  RollRule,
  RowRule,
  RulePath,
  TurnPart,
} from '../../../../src-shared/sports/definition/game-definition';
import { withValue } from './rule';

// Changes that reach more than one rule, since rules name the rolls and counters that they use.

export type TurnKey = 'turn' | 'extraTurn';

function rowsOf({ read }: RollRule): readonly RowRule[] {
  return read.kind === 'table' ? read.rows : [];
}

function withRows(game: GameDefinition, change: (row: RowRule) => RowRule): GameDefinition {
  const rolls = game.rolls.map((roll): RollRule =>
    roll.read.kind === 'table'
      ? { ...roll, read: { ...roll.read, rows: roll.read.rows.map(change) } }
      : roll,
  );
  return { ...game, rolls };
}

/** Renames a roll, or with no new name takes it out, wherever it is used. */
export function withRollNamed(game: GameDefinition, old: string, name?: string): GameDefinition {
  const inParts = (parts: readonly TurnPart[]): TurnPart[] =>
    parts.flatMap((part) => {
      if (part.roll !== old) return [part];
      return name === undefined ? [] : [{ ...part, roll: name }];
    });
  const rolls = game.rolls.flatMap((roll) => {
    if (roll.name !== old) return [roll];
    return name === undefined ? [] : [{ ...roll, name }];
  });
  const turns = { turn: inParts(game.turn), extraTurn: game.extraTurn && inParts(game.extraTurn) };
  return withRows({ ...game, ...turns, rolls }, (row) =>
    row.call === old ? { ...row, call: name } : row,
  );
}

/** Renames a counter, or with no new name takes it out, wherever it is used. */
export function withCounterNamed(game: GameDefinition, old: string, name?: string): GameDefinition {
  function renamed<T extends { readonly counter: string }>(use: T): T[] {
    if (use.counter !== old) return [use];
    return name === undefined ? [] : [{ ...use, counter: name }];
  }
  const counters = game.counters?.flatMap((counter) => {
    if (counter.name !== old) return [counter];
    return name === undefined ? [] : [{ ...counter, name }];
  });
  return withRows({ ...game, counters }, (row) => ({
    ...row,
    if: row.if && renamed(row.if)[0],
    scoreCounter: row.scoreCounter === old ? name : row.scoreCounter,
    change: row.change?.flatMap(renamed),
  }));
}

/** The first part of a turn that makes a roll, which is where the form shows the roll's rules. */
export function firstUseOf(game: GameDefinition, roll: string): RulePath | undefined {
  for (const turn of ['turn', 'extraTurn'] as const) {
    const index = game[turn]?.findIndex((part) => part.roll === roll) ?? -1;
    if (index >= 0) return [turn, index];
  }
  return undefined;
}

/** The names of the rows that call for a roll. */
export function callersOf(game: GameDefinition, roll: string): string[] {
  return game.rolls.flatMap(rowsOf).flatMap(({ name, call }) => (call === roll ? [name] : []));
}

/** Takes out a part of a turn, and its roll too if nothing else makes it. */
export function withoutPart(game: GameDefinition, turn: TurnKey, index: number): GameDefinition {
  const roll = game[turn]?.[index]?.roll ?? '';
  const rest = withValue(game, [turn, index], undefined);
  const used = firstUseOf(rest, roll) || callersOf(rest, roll).length > 0;
  return used ? rest : withRollNamed(rest, roll);
}

export function withoutExtraTurn(game: GameDefinition): GameDefinition {
  const emptied = (game.extraTurn ?? []).reduce((rest) => withoutPart(rest, 'extraTurn', 0), game);
  return { ...emptied, extraTurn: undefined };
}

export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}

/** Lists that a game may leave out, and does when they are empty. */
const OPTIONAL_LISTS = ['change', 'counters', 'handicaps'];

/** A draft as it is checked and saved: without stray spaces, or numbers for periods it has lost. */
export function tidied(draft: GameDefinition): GameDefinition {
  let game = draft;
  for (const { amount, path } of varyingAmounts(draft)) {
    for (const key of ['value', 'visitor'] as const) {
      const values = amount[key];
      if (typeof values !== 'object') continue;
      game = withValue(game, [...path, key], values.slice(0, Math.max(draft.periods, 1)));
    }
  }
  const text = JSON.stringify(game, (key, value: unknown) => {
    if (typeof value === 'string') return tidyName(value);
    const empty = Array.isArray(value) && value.length === 0 && OPTIONAL_LISTS.includes(key);
    return empty ? undefined : value;
  });
  return JSON.parse(text) as GameDefinition;
}
