import { at, sum } from '../../base/arrays';
import { countFaces, pipsOf, type FaceCounts } from './face-counts';
import type { PlannedRoll, PlannedRow, TurnPlan } from './plan';
import { keptDice, rowFor } from './read-dice';

/** Where a turn stands between whole rolls, its score aside. */
interface TurnPlace {
  /** The index of the next roll. Null when the turn is over. */
  readonly next: number | null;
  readonly part: number;
  /** How often the part's roll has been made. It stays 0 where nothing counts the rolls. */
  readonly made: number;
  readonly called: boolean;
  /** Whether the turn ends once no more rolls are called. */
  readonly closing: boolean;
  readonly counters: readonly number[];
}

/** What a roll does in a position. `points` are those of its row and of the counters. */
export interface PositionMove {
  readonly to: TurnPosition;
  readonly row: PlannedRow | null;
  readonly points: number;
}

/** One object for each place in a plan, which remembers where each throw leads from it. */
export class TurnPosition {
  /** Tells it from the plan's other positions. */
  readonly key: string;
  readonly roll: PlannedRoll | null;
  readonly #plan: TurnPlan;
  readonly #known: Map<string, TurnPosition>;
  readonly #read = new Map<FaceCounts, PositionMove>();
  readonly #few = Array<PositionMove | undefined>(43).fill(undefined);
  #passed: PositionMove | undefined;

  static opening(plan: TurnPlan): TurnPosition {
    const counters = plan.counters.map(({ starts }) => starts);
    const next = at(plan.parts, 0).roll;
    return new TurnPosition(
      { next, part: 0, made: 0, called: false, closing: false, counters },
      plan,
      new Map(),
    );
  }

  private constructor(
    readonly place: TurnPlace,
    plan: TurnPlan,
    known: Map<string, TurnPosition>,
  ) {
    this.key = keyOf(place);
    this.roll = place.next === null ? null : at(plan.rolls, place.next);
    this.#plan = plan;
    this.#known = known.set(this.key, this);
  }

  /** Where the roll leads if no row applies. */
  pass(): PositionMove {
    return (this.#passed ??= this.#moveBy(null, 0));
  }

  /** Where some dice lead by the roll's table. */
  read(dice: FaceCounts): PositionMove {
    return this.#read.get(dice) ?? this.#readTable(dice);
  }

  /** The same for one or two dice as they fell, which is quicker to look up. */
  readFew(dice: readonly number[]): PositionMove {
    const index = (dice[0] ?? 0) + (dice.length > 1 ? 6 * (dice[1] ?? 0) : 0);
    return this.#few[index] ?? this.#learnFew(index, dice);
  }

  #learnFew(index: number, dice: readonly number[]): PositionMove {
    const all = countFaces(dice);
    return (this.#few[index] = this.read(this.roll ? keptDice(this.roll, all) : all));
  }

  #readTable(dice: FaceCounts): PositionMove {
    const total = pipsOf(dice);
    const row = rowFor(this.roll?.rows ?? [], dice, total, this.place.counters);
    const move = row ? this.#moveBy(row, row.score === 'total' ? total : row.score) : this.pass();
    this.#read.set(dice, move);
    return move;
  }

  #moveBy(row: PlannedRow | null, score: number): PositionMove {
    const place = placeAfter(this.#plan, this.place, row);
    const to = this.#known.get(keyOf(place)) ?? new TurnPosition(place, this.#plan, this.#known);
    const counted =
      row && row.scoreCounter !== null ? at(this.place.counters, row.scoreCounter) : 0;
    const worth = this.#plan.counters.map(({ worth }, index) => worth * at(place.counters, index));
    return { to, row, points: score + counted + (to.roll ? 0 : sum(worth)) };
  }
}

function keyOf({ next, part, made, called, closing, counters }: TurnPlace): string {
  return `${next} ${part} ${made} ${called} ${closing} ${counters.join()}`;
}

/** After a roll has been read: the roll that its row calls, the next in the plan, or the end. */
function placeAfter(plan: TurnPlan, from: TurnPlace, row: PlannedRow | null): TurnPlace {
  const counters = [...from.counters];
  for (const { counter, to, by } of row?.change ?? []) {
    const value = (to ?? at(counters, counter)) + by;
    counters[counter] = Math.max(0, Math.min(value, at(plan.counters, counter).most));
  }
  const spent = plan.counters.some(({ ends, most }, index) => ends && counters[index] === most);
  const closing = from.closing || spent || row?.ends === true;

  const { part } = from;
  const { roll, times } = at(plan.parts, part);
  const made = from.called || times === null ? from.made : from.made + 1;
  const here = { part, made, closing, counters, called: false };
  if (row && row.call !== null) return { ...here, next: row.call, called: true };
  if (!closing && made !== times) return { ...here, next: roll };
  const following = closing ? undefined : plan.parts[part + 1];
  if (!following) return { ...here, next: null };
  return { ...here, next: following.roll, part: part + 1, made: 0 };
}
