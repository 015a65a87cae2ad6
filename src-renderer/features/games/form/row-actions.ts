import type {
  DicePattern,
  GameDefinition,
  RowRule,
} from '../../../../src-shared/sports/definition/game-definition';
import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
import type { MenuItem } from '../../../ui/option';
import { firstNumber } from '../draft/amount-edits';
import { firstUseOf, moved } from '../draft/game-edits';
import type { GameEditor } from '../draft/game-editor.svelte';
import { withValue, type Rule } from '../draft/rule';
import { newCounter, newRoll } from '../draft/starters';

export function totalsIn(when: DicePattern): Extract<DicePattern, { total: unknown }> | null {
  return typeof when === 'object' && 'total' in when ? when : null;
}

/** The total that a row asks for, or the usual one if it asks for none. */
export function totalOr(when: DicePattern, usual: number): number {
  return firstNumber(totalsIn(when)?.total ?? usual);
}

/** What a row could do as well. A counter or a roll that it needs is made for it. */
export function rowAdditions(row: Rule<RowRule>, editor: GameEditor): MenuItem[] {
  const { game, words } = editor;
  const { ends, call, change = [], score, scoreCounter } = row.value;
  function add<K extends keyof RowRule>(to: GameDefinition, key: K, value: RowRule[K]): void {
    const path = [...row.path, key];
    editor.change(withValue(to, path, value), path, path);
  }
  const unchanged = game.counters?.find(
    ({ name }) => !change.some((each) => each.counter === name),
  );
  const { name: counter } = unchanged ?? game.counters?.[0] ?? newCounter(game);
  const counting = game.counters?.length ? game : { ...game, counters: [newCounter(game)] };

  function callRoll(): void {
    const own = game.rolls[Number(row.path[1])];
    const spare = game.rolls.find((roll) => roll !== own && !firstUseOf(game, roll.name));
    const roll = spare ?? newRoll(game);
    add(spare ? game : { ...game, rolls: [...game.rolls, roll] }, 'call', roll.name);
  }

  return [
    { label: `End the ${words.turn}`, disabled: ends, run: () => add(game, 'ends', true) },
    { label: 'Call for another roll', disabled: call !== undefined, run: callRoll },
    {
      label: 'Score the total of the dice',
      disabled: score === 'total',
      run: () => add(game, 'score', 'total'),
    },
    {
      label: 'Change a counter',
      divided: true,
      disabled: change.length >= GAME_LIMITS.counters,
      run: () => add(counting, 'change', [...change, { counter, by: 1 }]),
    },
    {
      label: 'Score a counter',
      disabled: scoreCounter !== undefined,
      run: () => add(counting, 'scoreCounter', counter),
    },
    {
      label: 'Depend on a counter',
      disabled: row.value.if !== undefined,
      run: () => add(counting, 'if', { counter, atLeast: 1 }),
    },
  ];
}

/** Moves one of a list up or down. */
export function moves<T>(list: Rule<readonly T[]>, index: number): MenuItem[] {
  const to = (place: number) => () => list.reshape(moved(list.value, index, place), place);
  return [
    { label: 'Move up', disabled: index === 0, run: to(index - 1) },
    { label: 'Move down', disabled: index === list.value.length - 1, run: to(index + 1) },
  ];
}
