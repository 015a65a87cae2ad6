import { at } from '../base/arrays';
import { other, type PerSide, type Side } from '../base/side';
import { formatChance } from '../base/words';
import { chancesAt, expectation, type Chances } from '../match/chances';
import type { Sport, Step, Timeline } from '../sports/core/sport';

/** A place is a number of steps taken: place 0 is before the first roll. */
interface PeriodSpan {
  readonly label: string;
  readonly from: number;
  readonly to: number;
}

/** The step that ends at `place`, with the winning chances of the side that it moved most. */
export interface Swing {
  readonly place: number;
  readonly side: Side;
  readonly before: number;
  readonly after: number;
  readonly period: string;
}

export interface ChanceSeries {
  /** Home's chance at each place, with a draw counted as half a win. */
  readonly chances: readonly number[];
  /** All three chances at each place. */
  readonly outcomes: readonly Chances[];
  /** The periods in which a step has been taken. */
  readonly periods: readonly PeriodSpan[];
  /** The step that moved the odds most (the earliest, in a tie), or null if none moved them much. */
  readonly swing: Swing | null;
}

interface StepChance {
  readonly outcome: Chances;
  readonly period: number;
}

/** Moves that differ by less than this count as equal. */
const ROUNDING = 1e-9;
/** A move of less than this, as from >99% to 100%, is not worth a mention. */
const LEAST_SWING = 0.01;

/** Cached by step, because a timeline keeps its step objects as it grows or is rewound. */
const stepChances = new WeakMap<Step, StepChance>();

function stepChanceOf(sport: Sport, step: Step): StepChance {
  let found = stepChances.get(step);
  if (!found) {
    const period = Math.max(sport.score(step.before).periods.length - 1, 0);
    found = { outcome: chancesAt(sport, step.after), period };
    stepChances.set(step, found);
  }
  return found;
}

export function chanceSeries(sport: Sport, { state, steps }: Timeline): ChanceSeries {
  const labels = sport.score(state).periods.map(({ label }) => label);
  const outcomes = [chancesAt(sport, steps[0]?.before ?? state)];
  const periods: { label: string; from: number; to: number }[] = [];
  let swing: Swing | null = null;
  let biggest = LEAST_SWING;
  let current = -1;
  for (const [index, step] of steps.entries()) {
    const { outcome, period } = stepChanceOf(sport, step);
    if (period !== current) periods.push({ label: labels[period] ?? '', from: index, to: index });
    current = period;
    const span = at(periods, periods.length - 1);
    span.to = index + 1;

    const before = at(outcomes, index);
    outcomes.push(outcome);
    const move = expectation(outcome) - expectation(before);
    if (Math.abs(move) <= biggest + ROUNDING) continue;
    biggest = Math.abs(move);
    // A late equaliser hardly raises its own side's chance to win, but sinks the other's.
    const favoured = move > 0 ? 'home' : 'visitor';
    const side = outcome.draw - before.draw > biggest ? other(favoured) : favoured;
    swing = {
      place: index + 1,
      period: span.label,
      side,
      before: before[side],
      after: outcome[side],
    };
  }
  return { chances: outcomes.map((each) => expectation(each)), outcomes, periods, swing };
}

/** "Biggest swing (2nd): Owls from 34% to 71%." */
export function describeSwing(swing: Swing, names: PerSide<string>): string {
  const move = `from ${formatChance(swing.before)} to ${formatChance(swing.after)}`;
  return `Biggest swing${swing.period && ` (${swing.period})`}: ${names[swing.side]} ${move}.`;
}

/**
 * `[place, chance]` points for a line about `columns` wide. A long match keeps only each column's
 * lowest and highest point, its two ends and its biggest swing, so that no peak is lost.
 */
export function chanceLine({ chances, swing }: ChanceSeries, columns: number): [number, number][] {
  const stride = Math.max(1, Math.ceil(chances.length / Math.max(columns, 1)));
  const places = new Set([0, chances.length - 1, ...(swing ? [swing.place - 1, swing.place] : [])]);
  for (let from = 0; from < chances.length; from += stride) {
    const column = chances.slice(from, from + stride);
    places.add(from + column.indexOf(Math.min(...column)));
    places.add(from + column.indexOf(Math.max(...column)));
  }
  return [...places].sort((a, b) => a - b).map((place) => [place, at(chances, place)]);
}
