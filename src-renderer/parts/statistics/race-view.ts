import { scaleLinear } from 'd3-scale';
import { at } from '../../../src-shared/base/arrays';
import { formatDay } from '../../../src-shared/base/dates';
import { ordinal } from '../../../src-shared/base/words';
import type { TableRace, RaceLine } from '../../../src-shared/records/statistics/race';
import { formatGain } from '../../../src-shared/records/team-record';
import type { TextTable } from '../../../src-shared/share/text/text-table';
import type { Round } from '../../../src-shared/tournament/layout/plan';
import { formatPoints } from '../../../src-shared/tournament/setup/table-points';
import type { Tick } from '../charts/axis';

/** More lines than this cannot be told apart. */
export const MOST_PICKED = 6;
const USUALLY_PICKED = 4;

/** The teams to pick out: those chosen or else the leaders, with one that is being followed. */
export function pickedLines(
  { lines }: TableRace,
  chosen: readonly string[] | undefined,
  found?: string,
): RaceLine[] {
  const byId = new Map(lines.map((line) => [line.team.id, line]));
  const ids = chosen ?? [...lines.slice(0, USUALLY_PICKED).map(({ team }) => team.id), found ?? ''];
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

export function levelName({ byPoints }: TableRace): string {
  return byPoints ? 'Points' : 'Wins less losses';
}

export function formatLevel({ byPoints }: TableRace, level: number): string {
  return byPoints ? formatPoints(level) : formatGain(level, 0);
}

/** Where a race falls on its chart. Each `at` runs from 0 to 1, rightwards or upwards. */
export interface RacePlot {
  readonly acrossTicks: readonly Tick[];
  readonly upTicks: readonly Tick[];
  pointsOf(line: RaceLine): [across: number, up: number][];
}

export function racePlot(race: TableRace, byPlace: boolean): RacePlot {
  const { rounds, lines } = race;
  const levels = lines.flatMap((line) => line.levels);
  const least = levels.reduce((a, b) => Math.min(a, b), 0);
  const most = levels.reduce((a, b) => Math.max(a, b), 1);
  const up = scaleLinear().domain(byPlace ? [lines.length + 0.5, 0.5] : [least, most]);
  if (!byPlace) up.nice();
  const ticks = up.ticks(6).filter(Number.isInteger);
  // Levels start from 0 before the first round. Places have no such start.
  const first = byPlace ? 1 : 0;
  const across = scaleLinear().domain([first, rounds.length]);
  return {
    acrossTicks: rounds.map((round, step) => ({ at: across(step + 1), label: roundLabel(round) })),
    upTicks: [...new Set(byPlace ? [1, ...ticks] : ticks)].map((tick) => ({
      at: up(tick),
      label: byPlace ? ordinal(tick) : formatLevel(race, tick),
    })),
    pointsOf: (line) =>
      (byPlace ? line.places : [0, ...line.levels]).map((value, step) => [
        across(step + first),
        up(value),
      ]),
  };
}

/** "7", or where dates make the rounds "4 Nov". */
function roundLabel({ number, date }: Round): string {
  return date ? formatDay(date).split(' ').slice(1, 3).join(' ') : String(number);
}

/** Moves labels down from `wanted`, and then up from `limit`, until they are `gap` apart. */
export function spreadOut(wanted: readonly number[], gap: number, limit: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => at(wanted, a) - at(wanted, b));
  const placed = [...wanted];
  let free = -Infinity;
  for (const index of order) free = (placed[index] = Math.max(at(placed, index), free)) + gap;
  free = limit;
  for (const index of order.toReversed()) {
    free = (placed[index] = Math.min(at(placed, index), free)) - gap;
  }
  return placed;
}

/** The chart in sentences. */
export function describeRace(race: TableRace, name: string, picked: readonly RaceLine[]): string {
  const teams = picked.map(({ team, places, levels }) => {
    const last = places.length - 1;
    const [best, worst] = [Math.min(...places), Math.max(...places)];
    const range =
      best === worst ? 'throughout' : `(best ${ordinal(best)}, worst ${ordinal(worst)})`;
    const level = `${levelName(race).toLowerCase()} ${formatLevel(race, at(levels, last))}`;
    return `${team.name}: ${ordinal(at(places, last))} ${range}, ${level}.`;
  });
  return [`The race in ${name}, up to ${race.rounds.at(-1)?.name}.`, ...teams].join(' ');
}

/** The chart in figures: a row for each round, and a column for each team that is picked out. */
export function raceText(race: TableRace, name: string, picked: readonly RaceLine[]): TextTable {
  return {
    title: `The race in ${name}`,
    columns: [
      { label: 'After' },
      ...picked.map(({ team }) => ({ label: team.name, align: 'right' as const })),
    ],
    rows: race.rounds.map((round, step) => [
      round.name,
      ...picked.map(
        ({ places, levels }) =>
          `${ordinal(at(places, step))} (${formatLevel(race, at(levels, step))})`,
      ),
    ]),
    notes: [`Each team’s place, and its ${levelName(race).toLowerCase()}.`],
  };
}
