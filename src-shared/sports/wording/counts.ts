import { sum } from '../../base/arrays';
import type { Feat } from '../core/sport';
import type { GameDefinition, RollRule } from '../definition/game-definition';
import type { RollCount } from '../periods/game';
import type { PeriodState } from '../periods/play';
import { sideFeat } from '../periods/sport';
import { explainRoll } from '../turn/explain';
import type { GameTurn } from '../turn/turn';

/** What a box score adds up: how often each row came up, and how the other dice fell. */
export function countsOf(game: GameDefinition): RollCount[] {
  const any = (test: (roll: RollRule) => unknown): boolean => game.rolls.some(test);
  const dice: (RollCount | false)[] = [
    game.turn.some(({ times }) => times === 'until-ended') && {
      label: 'Rolls',
      count: ({ before }) => Number(!before.called && !before.rerolling),
    },
    any(({ read }) => read.kind !== 'table') && {
      label: 'Dice rolled',
      count: ({ dice: thrown }) => thrown.length,
    },
    any(({ read }) => read.kind === 'sum') && {
      label: 'Sixes rolled',
      count: ({ dice: thrown }) => thrown.filter((face) => face === 6).length,
    },
    any(({ reroll }) => reroll) && {
      label: 'Dice re-rolled',
      count: ({ before, dice: thrown }) => (before.rerolling ? thrown.length : 0),
    },
    any(({ keep }) => keep) && {
      label: 'Pips dropped',
      count({ before, dice: thrown }) {
        const explained = explainRoll(before, thrown);
        return sum(
          [...explained.held, ...explained.dice].map((die) => (die.dropped ? die.face : 0)),
        );
      },
    },
  ];
  return [...dice.filter((count) => count !== false), ...rowCounts(game)];
}

/** Rows of one name in one roll are counted together. A name that two rolls share says which. */
function rowCounts({ rolls }: GameDefinition): RollCount[] {
  const tables = rolls.map(({ read }) => (read.kind === 'table' ? read.rows : []));
  return rolls.flatMap((roll, index) => {
    const rows = tables[index] ?? [];
    return [...new Set(rows.map(({ name }) => name))].map((name): RollCount => {
      const shared = tables.some(
        (other) => other !== rows && other.some((row) => row.name === name),
      );
      return {
        label: shared ? `${roll.name}: ${name}` : name,
        count: ({ before, after }) =>
          Number(before.roll.index === index && after.row?.name === name),
        rare: rows.every((row) => row.name !== name || row.if),
      };
    });
  });
}

/** How often a turn's dice came up on a row of this name. */
export function timesMet(turn: GameTurn, name: string): number {
  let times = 0;
  for (let step: GameTurn | null = turn; step; step = step.earlier) {
    if (step.row?.name === name) times++;
  }
  return times;
}

/** The record book's entry for a game's best row, where scoring is good and a row stands out. */
export function featsOf(game: GameDefinition): Feat<PeriodState>[] {
  const scoring = game.rolls
    .flatMap(({ read }) => (read.kind === 'table' ? read.rows : []))
    .filter((row) => row.score && !row.if)
    .map(({ name, score }) => ({ name, worth: typeof score === 'number' ? score : 1 }));
  const [best] = scoring.toSorted((a, b) => b.worth - a.worth);
  if (!best || game.wins === 'low') return [];
  const named = { key: 'bestRow', label: `Most “${best.name}” rolls`, unit: 'roll' };
  return [sideFeat(named, (turn: GameTurn) => timesMet(turn, best.name))];
}
