import { counted } from '../../../../src-shared/base/words';
import type { SheetCell } from '../../../../src-shared/library/drafts';
import { answer } from '../../../../src-shared/match/answer';
import type { Entry } from '../../../../src-shared/sports/core/log';
import type { RollLine } from '../../../../src-shared/sports/core/paper';
import type { Settings } from '../../../../src-shared/sports/core/settings';
import type { Sport, Step } from '../../../../src-shared/sports/core/sport';
import type { PeriodState } from '../../../../src-shared/sports/periods/play';
import { faceFault } from './typed-dice';
import { isWholeNumber, NOTHING_READ, type CellReading } from './cells';

export type SportInPeriods = Sport<Settings, Settings, PeriodState>;

export interface TurnReading extends CellReading {
  /** As far as the cell can be played. */
  readonly steps: readonly Step<PeriodState>[];
  readonly over: boolean;
  /** The dice of a last roll that is not whole. */
  readonly spare: readonly number[];
}

const NO_TURN: TurnReading = { ...NOTHING_READ, steps: [], over: false, spare: [] };

/** Scorers put an X for a turn that was not needed, and after the runs of one that was cut short. */
export function isCrossedOut({ total, dice }: SheetCell): boolean {
  return dice.trim() === '' && /^[x×–-]$/i.test(total.trim());
}

/** Plays one cell of a sheet from the start of its turn. A total beside dice must agree with them. */
export function readTurn(sport: SportInPeriods, from: PeriodState, cell: SheetCell): TurnReading {
  const text = cell.total.trim().replace(/(?<=\d)\s*[x×]$/i, '');
  const turn = cell.dice.trim() === '' ? null : readDice(sport, from, cell.dice);
  if (text === '' || turn?.fault) return turn ?? NO_TURN;
  if (isCrossedOut(cell)) return { ...NO_TURN, fault: 'This turn is played: type its total.' };
  if (!isWholeNumber(text)) return { ...NO_TURN, fault: 'Type the total as a whole number.' };
  const total = Number(text);
  if (turn) {
    if (!turn.over || turn.points === total) return turn;
    return { ...turn, fault: `The dice come to ${turn.points}, not ${total}.` };
  }
  const entry: Entry = { kind: 'total', total };
  const after = answer(sport, from, entry);
  if (!after.ok) return { ...NO_TURN, fault: after.reason };
  const steps = [{ before: from, entry, after: after.value }];
  return { ...NO_TURN, points: total, steps, over: true };
}

/**
 * A space ends a roll, so that one wrong die cannot move the later ones into other rolls. Dice that
 * run on without a space, or that all have one, are shared out as the rules ask for them. So are
 * those of a game whose every roll is one die.
 */
function readDice(sport: SportInPeriods, from: PeriodState, text: string): TurnReading {
  const wrong = faceFault(text);
  if (wrong) return { ...NO_TURN, fault: wrong };
  const words = text.match(/\d+/g) ?? [];
  const oneByOne = from.turn?.plan.rolls.every(({ dice }) => dice === 1);
  const groups =
    oneByOne || words.every(({ length }) => length === 1) ? [words.join('')] : [...words];

  const steps: Step<PeriodState>[] = [];
  let state = from;
  const wanted = (): number => (state.past === from.past ? (state.turn?.wanted ?? 0) : 0);
  const read = (rest: Partial<TurnReading>): TurnReading => ({
    ...NO_TURN,
    points: state.totals[from.side] - from.totals[from.side],
    rolls: rollsIn(sport, steps),
    wanted: wanted(),
    steps,
    over: wanted() === 0,
    ...rest,
  });

  for (let group = groups.shift(); group; group = groups.shift()) {
    const count = wanted();
    if (count === 0) {
      const extra = counted((group + groups.join('')).length, 'die', 'dice');
      return read({ fault: `${extra} too many: the turn ends with roll ${steps.length}.` });
    }
    const last = groups.length === 0;
    const dice = Array.from(last ? group.slice(0, count) : group, Number);
    if (last && dice.length < count) return read({ spare: dice, wanted: count - dice.length });
    if (dice.length !== count) {
      const takes = counted(count, 'die', 'dice');
      return read({ fault: `Roll ${steps.length + 1} takes ${takes}, not ${dice.length}.` });
    }
    if (last && group.length > count) groups.push(group.slice(count));
    const entry: Entry = { kind: 'dice', dice };
    steps.push({ before: state, entry, after: (state = sport.apply(state, entry)) });
  }
  return read({});
}

/** The rolls of one turn, as the box score draws them. */
function rollsIn(sport: SportInPeriods, steps: readonly Step<PeriodState>[]): readonly RollLine[] {
  const last = steps.at(-1);
  if (!last) return [];
  const { period, side } = last.before;
  const { sections } = sport.boxScore({ state: last.after, steps });
  const boxes = sections.find((section) => section.kind === 'periods')?.periods;
  return boxes?.[period]?.sides[side].rolls ?? [];
}
