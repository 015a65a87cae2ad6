import type { DrawnDie } from '../../../src-shared/sports/paper';
import type { ShownTurn } from '../periods/shown-turn';

/** A die of the first roll, and the one it earned. A null face is a place still to be filled. */
export interface DicePlace {
  readonly die: DrawnDie | null;
  readonly reroll?: { readonly face: number | null; readonly order: number };
}

/** Pairs each marked die of the first roll with its re-roll. */
export function dicePlaces({ rolls: [first, second], going }: ShownTurn): DicePlace[] {
  if (!first) return Array.from({ length: going?.wanted ?? 0 }, () => ({ die: null }));
  let order = 0;
  return first.dice.map((die) => {
    if (die.look !== 'marked') return { die };
    return { die, reroll: { face: second?.dice[order]?.face ?? null, order: order++ } };
  });
}

/** What stands before the equals sign: "28 + 15", or the dice that count when they are all. */
export function workings({ rolls, going }: ShownTurn): string {
  const [first] = rolls;
  if (!first) return '';
  if (going) return `${rolls.map(({ note }) => note).join(' + ')} + ?`;
  if (rolls.length > 1) return rolls.map(({ note }) => note).join(' + ');
  return first.dice.flatMap(({ face, look }) => (look === 'dropped' ? [] : [face])).join(' + ');
}
