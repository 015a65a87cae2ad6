import { counted, listed } from '../../base/words';
import { varyingAmounts } from '../definition/amounts';
import type { GameDefinition, GameNote } from '../definition/game-definition';
import { fieldNote, ruleNote } from '../definition/places';
import { rowsIn } from '../definition/rule-problems';
import type { TurnGraph } from '../turn/graph';
import { planTurn } from '../turn/plan';
import { tableChances } from '../turn/row-chances';

const MOST_TOTALS_NAMED = 8;

/**
 * What does not stop a game from being played, but is probably not what its author meant. `graphs`
 * are its turns under every handicap tried.
 */
export function remarksOn(game: GameDefinition, graphs: readonly TurnGraph[]): GameNote[] {
  return [...rollRemarks(game, graphs), ...counterRemarks(game), ...matchRemarks(game)];
}

/**
 * For a game that cannot be solved, the rows that its tables alone show can never come up, since
 * one is often the cause. It leaves out tables that differ, and rows that depend on a counter.
 */
export function impossibleRows(game: GameDefinition): GameNote[] {
  const plan = planTurn(game, { side: 'home', rules: {}, handicap: {} }, 0);
  const differing = varyingAmounts(game)
    .filter(({ path }) => path[0] === 'rolls' && !path.includes('score'))
    .map(({ path }) => path[1]);
  return plan.rolls.flatMap((roll) => {
    if (differing.includes(roll.index)) return [];
    const plain = roll.rows.filter((row) => row.if === null);
    const rows = plain.map((row, index) => ({ ...row, index }));
    const chances = tableChances(plan, { ...roll, rows });
    return plain.flatMap(({ index }, place) =>
      chances[place] === 0 ? neverComesUp(game, roll.index, index) : [],
    );
  });
}

function neverComesUp(game: GameDefinition, roll: number, row: number): GameNote {
  const why =
    row > 0 ? 'it never fits, or a row above it always fits first' : 'the dice never fit it';
  return ruleNote(game, ['rolls', roll, 'read', 'rows', row], `can never come up: ${why}`);
}

function rollRemarks(game: GameDefinition, graphs: readonly TurnGraph[]): GameNote[] {
  const positions = graphs.flatMap((graph) => graph.positions);
  return game.rolls.flatMap((rule, index) => {
    const path = ['rolls', index];
    const made = positions.filter(({ roll, rerolling }) => roll.index === index && !rerolling);
    if (made.length === 0) return ruleNote(game, path, 'is never made');
    const notes: GameNote[] = [];
    const keepsAll = made.every(({ roll }) => roll.keep && roll.keep.dice >= roll.dice);
    if (keepsAll && rule.reroll?.to !== 'add') {
      notes.push(ruleNote(game, [...path, 'keep'], 'keeps all its dice, so none is dropped'));
    }
    if (rule.read.kind !== 'table') return notes;

    rule.read.rows.forEach((_, row) => {
      const met = graphs.some(({ positions: [first], rowsMet }) => {
        const planned = first?.plan.rolls[index]?.rows[row];
        return planned && rowsMet.has(planned);
      });
      if (!met) notes.push(neverComesUp(game, index, row));
    });
    const missed = new Set(
      graphs.flatMap(({ totalsMissed }) => [...(totalsMissed.get(index) ?? [])]),
    );
    if (missed.size > 0) {
      const totals = [...missed].sort((a, b) => a - b);
      const which =
        totals.length > MOST_TOTALS_NAMED
          ? `some totals from ${totals[0]} to ${totals.at(-1)}`
          : `a total of ${listed(totals, 'or')}`;
      notes.push(
        ruleNote(
          game,
          [...path, 'read'],
          `can show ${which} with no row to fit, and then nothing happens`,
        ),
      );
    }
    return notes;
  });
}

function counterRemarks(game: GameDefinition): GameNote[] {
  const rows = rowsIn(game).map(({ row }) => row);
  return (game.counters ?? []).flatMap(({ name, ends, worth }, index) => {
    const path = ['counters', index];
    const changed = rows.some(({ change }) => change?.some(({ counter }) => counter === name));
    const read = rows.some((row) => row.if?.counter === name || row.scoreCounter === name);
    if (ends && !changed)
      return ruleNote(game, path, 'can never end the turn, since no row changes it');
    return ends || worth || read
      ? []
      : ruleNote(game, path, 'ends nothing, scores nothing and decides no row');
  });
}

function matchRemarks(game: GameDefinition): GameNote[] {
  const notes: GameNote[] = [];
  if (game.stopsOnceWon && game.wins === 'low') {
    const text =
      'The last side never stops early: where the low score wins, it has not won until its turn is over.';
    notes.push({ path: ['stopsOnceWon'], text });
  }
  for (const turn of ['turn', 'extraTurn'] as const) {
    const open = game[turn]?.findIndex(({ times }) => times === 'until-ended') ?? -1;
    if (open >= 0 && game[turn]?.[open + 1]) {
      notes.push(
        ruleNote(
          game,
          [turn, open + 1],
          'is never reached, since the one before it goes on until the turn ends',
        ),
      );
    }
  }
  for (const { amount, path } of varyingAmounts(game)) {
    const given = Math.max(
      ...[amount.value, amount.visitor].map((own) => (Array.isArray(own) ? own.length : 1)),
    );
    if (given <= game.periods) continue;
    notes.push(
      fieldNote(
        game,
        path,
        `has ${given} values, but the game has ${counted(game.periods, 'period')}`,
      ),
    );
  }
  return notes;
}
