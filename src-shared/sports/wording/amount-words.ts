import { at } from '../../base/arrays';
import { perSide, SIDE_LABELS, type PerSide, type Side } from '../../base/side';
import { listed, type Noun } from '../../base/words';
import type { Settings } from '../core/settings';
import { amountFor } from '../definition/amounts';
import { counterNoun, DICE } from './phrases';
import type { Amount, GameDefinition, RulePath } from '../definition/game-definition';

/** The turns that some rules are about. */
export interface Told {
  readonly game: GameDefinition;
  readonly rules: Settings;
  /** Those of extra periods, and not of the usual ones. */
  readonly extra?: boolean;
}

/** With what the sides are called in the middle of a sentence. */
export interface Telling extends Told {
  readonly sides: PerSide<string>;
  /** The hints of a ready-made game's handicaps are known to be true; an author's may be stale. */
  readonly readyMade?: boolean;
}

export function sideLabelsIn({ words }: GameDefinition): PerSide<string> {
  return perSide((side) => words[side] ?? SIDE_LABELS[side]);
}

export function sidesInProse(game: GameDefinition): PerSide<string> {
  const { home, visitor } = sideLabelsIn(game);
  return { home, visitor: visitor === SIDE_LABELS.visitor ? `the ${visitor}` : visitor };
}

/** An amount in each period that is being told, with no handicap. */
function valuesOf({ game, rules, extra }: Told, amount: Amount, side: Side): number[] {
  const periods = extra ? [game.periods] : Array.from({ length: game.periods }, (_, at) => at);
  return periods.map((period) =>
    amountFor(amount, { side, rules, handicap: {} }, game.periods, period),
  );
}

/** The one value of an amount that is the same for both sides in every period, or else null. */
export function fixedValue(telling: Told, amount: Amount): number | null {
  const all = [...valuesOf(telling, amount, 'home'), ...valuesOf(telling, amount, 'visitor')];
  return new Set(all).size === 1 ? at(all, 0) : null;
}

const MOST_LISTED = 5;

/** "8", "8, 6 and 4", "2, 3, 4 and so on to 12" */
function seriesText(values: readonly number[]): string {
  const steps = new Set(values.slice(1).map((value, before) => value - at(values, before)));
  if (new Set(values).size === 1) return String(values[0]);
  if (values.length <= MOST_LISTED || steps.size > 1) return listed(values);
  return `${values.slice(0, 3).join(', ')} and so on to ${values.at(-1)}`;
}

/** "8 dice", "5 dice (4 for the Visitors)", "8 and 6 dice (half by half)" */
export function amountText(telling: Telling, amount: Amount, noun?: Noun): string {
  const values = perSide((side) => valuesOf(telling, amount, side));
  const { home, visitor } = perSide((side) => seriesText(values[side]));
  const { period } = telling.game.words;
  const notes = [
    (new Set(values.home).size > 1 || new Set(values.visitor).size > 1) && `${period} by ${period}`,
    home !== visitor && `${visitor} for ${telling.sides.visitor}`,
  ].filter((note) => note !== false);
  const unit = noun ? ` ${home === '1' ? noun.one : noun.many}` : '';
  return `${home}${unit}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

/** What the number at a path is: "the number of dice", "the score for “Goal”". */
export function amountName(game: GameDefinition, path: RulePath): string {
  const [list, index, field, part, row, rowField] = path;
  if (list === 'counters') {
    const { name, ends } = at(game.counters ?? [], Number(index));
    if (field === 'starts') return `the number of ${name} at the start of a turn`;
    return ends ? `the number of ${name} to end a turn` : `the limit on ${name}`;
  }
  if (list !== 'rolls') {
    const parts = (list === 'extraTurn' && game.extraTurn) || game.turn;
    const which = parts.length > 1 ? `“${at(parts, Number(index)).roll}” ` : '';
    return `the number of ${which}rolls`;
  }
  const { name, read } = at(game.rolls, Number(index));
  const within = game.rolls.length > 1 ? ` in “${name}”` : '';
  if (field === 'dice') return `the number of dice${within}`;
  if (field === 'reroll') return `the number of coloured dice${within}`;
  if (field === 'keep') return `the number of dice kept${within}`;
  if (part === 'each' || read.kind !== 'table') return `the score for each die${within}`;
  const top = path.includes('upTo') ? 'highest total' : 'total';
  return `the ${rowField === 'score' ? 'score' : top} for “${at(read.rows, Number(row)).name}”`;
}

/** What the number at a path counts, where a noun says all: dice, rolls, or a counter's own. */
export function amountNoun(game: GameDefinition, path: RulePath): Noun | null {
  const [list, index, field] = path;
  if (list === 'counters') {
    const counter = at(game.counters ?? [], Number(index));
    return field === 'most' && counter.ends ? counterNoun(counter) : null;
  }
  if (list === 'rolls') {
    if (game.rolls.length > 1) return null;
    return field === 'reroll'
      ? { one: 'coloured die', many: 'coloured dice' }
      : field === 'dice'
        ? DICE
        : null;
  }
  return list === 'turn' && game.turn.length === 1 ? { one: 'roll', many: 'rolls' } : null;
}
