import { at } from '../result';
import type { PerSide, Side } from '../side';
import type { Sport, Step, Timeline } from '../sports/sport';
import { formatChance } from '../words';

/** A place is a number of steps taken: place 0 is before the first roll. */
interface PeriodSpan {
  readonly label: string;
  readonly from: number;
  readonly to: number;
}

/** The step that ends at `place`, with the chances of the side that it favoured. */
export interface Swing {
  readonly place: number;
  readonly side: Side;
  readonly before: number;
  readonly after: number;
  readonly period: string;
}

export interface ChanceSeries {
  /** Home's chance at each place. */
  readonly chances: readonly number[];
  /** The periods in which a step has been taken. */
  readonly periods: readonly PeriodSpan[];
  /** The first of the biggest, or null while no step has moved the odds. */
  readonly swing: Swing | null;
}

interface Reading {
  readonly chance: number;
  readonly period: number;
}

/** Smaller moves are rounding, as when a player makes the choice that the odds had assumed. */
const STILL = 1e-9;

/** A timeline that grows or is rewound keeps its steps, so each is worked out only once. */
const readings = new WeakMap<Step, Reading>();

function read(sport: Sport, step: Step): Reading {
  let reading = readings.get(step);
  if (!reading) {
    const period = Math.max(sport.score(step.before).periods.length - 1, 0);
    reading = { chance: sport.odds.win(step.after), period };
    readings.set(step, reading);
  }
  return reading;
}

export function chanceSeries(sport: Sport, { state, steps }: Timeline): ChanceSeries {
  const labels = sport.score(state).periods.map(({ label }) => label);
  const chances = [sport.odds.win(steps[0]?.before ?? state)];
  const periods: { label: string; from: number; to: number }[] = [];
  let swing: Swing | null = null;
  let biggest = 0;
  let current = -1;
  for (const [index, step] of steps.entries()) {
    const { chance, period } = read(sport, step);
    if (period !== current) periods.push({ label: labels[period] ?? '', from: index, to: index });
    current = period;
    const span = at(periods, periods.length - 1);
    span.to = index + 1;

    const before = at(chances, index);
    chances.push(chance);
    if (Math.abs(chance - before) <= biggest + STILL) continue;
    biggest = Math.abs(chance - before);
    const where = { place: index + 1, period: span.label };
    swing =
      chance > before
        ? { ...where, side: 'home', before, after: chance }
        : { ...where, side: 'visitor', before: 1 - before, after: 1 - chance };
  }
  return { chances, periods, swing };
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
