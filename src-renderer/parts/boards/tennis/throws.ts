import { sum } from '../../../../src-shared/base/arrays';
import { withSide, type PerSide } from '../../../../src-shared/base/side';
import { playOf, type TennisPlay } from '../../../../src-shared/sports/tennis/play';
import { hasColouredDie, type TennisState } from '../../../../src-shared/sports/tennis/rally';
import {
  POWER_LABELS,
  RETURN_DICE,
  STROKE_DICE,
} from '../../../../src-shared/sports/tennis/tables';
import type { ShownPoint } from './point';

/** The dice in front of one side. */
export interface Throw {
  /** Its place in the log, so that each throw tumbles once. */
  readonly place: number;
  readonly label: string;
  /** Null for a die still to be rolled. */
  readonly dice: readonly (number | null)[];
  /** Whether the first die is the coloured one. */
  readonly coloured: boolean;
  /** "3 + 2 =", where something was added to the roll. */
  readonly working: string;
  readonly total: number | null;
  readonly note: string;
}

const LANDINGS = { net: 'Net', in: 'In', ace: 'Ace', out: 'Out' };

function labelOf({ phase, stroke, power }: TennisState): string {
  if (phase === 'return') return 'Return';
  const kind = { 'first-serve': 'serve', 'second-serve': '2nd serve', shot: 'shot' }[stroke];
  return `${POWER_LABELS[power]} ${kind}`;
}

function added(roll: number, more: number): Pick<Throw, 'working' | 'total'> {
  return { working: more > 0 ? `${roll} + ${more} =` : '', total: roll + more };
}

function resultOf(
  play: Exclude<TennisPlay, { kind: 'awarded' }>,
): Omit<Throw, 'place' | 'label' | 'dice' | 'coloured'> {
  if (play.kind === 'hit') {
    return { ...added(play.roll, play.ball - play.roll), note: LANDINGS[play.landing] };
  }
  const { roll, margin } = play;
  const made = margin > 0 ? `Bonus ${margin}` : 'Just made it';
  return { ...added(roll, play.added), note: margin < 0 ? `${-margin} short` : made };
}

function awaited(state: TennisState, place: number): Throw {
  const returning = state.phase === 'return';
  const count = returning ? RETURN_DICE : STROKE_DICE[state.power];
  const held = state.bonus > 0 ? `Bonus ${state.bonus}` : '';
  const note = returning ? `Must reach ${state.ball}` : held;
  const dice = Array.from({ length: count }, () => null);
  return {
    place,
    label: labelOf(state),
    dice,
    coloured: hasColouredDie(state),
    working: '',
    total: null,
    note,
  };
}

/** Each side's latest throw in the point, or the one it is about to make. */
export function throwsOf({ place, steps, open }: ShownPoint): PerSide<Throw | null> {
  let throws: PerSide<Throw | null> = { home: null, visitor: null };
  for (const [index, step] of steps.entries()) {
    const { before, entry } = step;
    let thrown = throws[before.side];
    if (entry.kind === 'dice') {
      const rolled = { dice: entry.dice, total: sum(entry.dice) };
      thrown = { ...awaited(before, place + index), ...rolled, note: `${before.bonus} to spend` };
    }
    const play = playOf(step);
    if (thrown && play && play.kind !== 'awarded') thrown = { ...thrown, ...resultOf(play) };
    throws = withSide(throws, before.side, thrown);
  }
  if (open?.phase !== 'roll' && open?.phase !== 'return') return throws;
  return withSide(throws, open.side, awaited(open, -1));
}
