import type { DrawnDie } from '../../../../src-shared/sports/core/paper';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { plannedRolls } from '../../../../src-shared/sports/wording/turn-words';
import type { ShownTurn } from './shown-turn';

/** A die of the first roll, and the one it earned. A null face is a place still to be filled. */
export interface DicePlace {
  readonly die: DrawnDie | null;
  readonly reroll?: { readonly face: number | null; readonly order: number };
}

const MOST_PLACES = 16;
/** No more dice than this are added up one by one. */
const MOST_ADDED = 10;

/** Whether a turn is one roll whose pips are added up, with any re-rolls on top. */
export function isOneSum(game: GameDefinition, { positions: [first] }: ShownTurn): boolean {
  if (!first || plannedRolls(first.plan) !== 1) return false;
  const { index, dice, reroll, keep } = first.roll;
  const simple = !reroll || (reroll.to === 'add' && !keep);
  return game.rolls[index]?.read.kind === 'sum' && simple && dice <= MOST_PLACES;
}

/** Pairs each marked die of the first roll with its re-roll. */
export function dicePlaces({ rolls: [first, second], inProgress }: ShownTurn): DicePlace[] {
  if (!first) return Array.from({ length: inProgress?.wanted ?? 0 }, () => ({ die: null }));
  let order = 0;
  return first.dice.map((die) => {
    if (die.look !== 'marked') return { die };
    return { die, reroll: { face: second?.dice[order]?.face ?? null, order: order++ } };
  });
}

/** How many of the places, from the first, hold coloured dice. */
export function colouredPlaces({ rolls: [first], inProgress }: ShownTurn): number {
  return first ? first.dice.filter(({ coloured }) => coloured).length : (inProgress?.coloured ?? 0);
}

/** What stands before the equals sign: "28 + 15" after re-rolls, or else each die that counts. */
export function workings({ rolls, inProgress }: ShownTurn): string {
  const [first] = rolls;
  if (!first) return '';
  if (inProgress) return `${rolls.map(({ note }) => note).join(' + ')} + ?`;
  if (rolls.length > 1) return rolls.map(({ note }) => note).join(' + ');
  const kept = first.dice.flatMap(({ face, look }) => (look === 'dropped' ? [] : [face]));
  return kept.length > 1 && kept.length <= MOST_ADDED ? kept.join(' + ') : '';
}
