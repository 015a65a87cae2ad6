/** A label on an axis. `at` runs from 0 to 1 along it. */
export interface Tick {
  readonly at: number;
  readonly label: string;
}

/** About how wide a character of a label is, in ems. */
export const CHARACTER = 0.55;

/** Leaves out each tick whose label would touch the one before. `room` is the axis in ems. */
export function spaced(ticks: readonly Tick[], room: number): Tick[] {
  let filledTo = -Infinity;
  return ticks.filter(({ at, label }) => {
    const half = ((label.length + 1) * CHARACTER) / 2;
    if (at * room - half < filledTo) return false;
    filledTo = at * room + half;
    return true;
  });
}
