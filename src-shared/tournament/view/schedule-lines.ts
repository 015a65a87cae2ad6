import { at } from '../../base/arrays';
import type { FixtureKey, Group, Plan, Round } from '../layout/plan';
import { compareDates } from '../setup/schedule';

// The parts of a schedule that a view lists. Only the plan is read, so a result changes none of them.

/** A round's heading, or a fixture. */
export type ScheduleLine = Round | FixtureKey;

/** Whether a fixture is played within a group, or by one of its teams against another group's. */
function isOfGroup({ places, between }: Plan, fixture: FixtureKey, group: Group): boolean {
  return at(places, fixture).group === group || (between.get(fixture)?.includes(group) ?? false);
}

/** The rounds of the tables in which a group's teams play, each with only their fixtures. */
export function roundsOfGroup(plan: Plan, group: Group): Round[] {
  return group.stage.rounds.flatMap((round) => {
    const fixtures = round.fixtures.filter((fixture) => isOfGroup(plan, fixture, group));
    return fixtures.length > 0 ? { ...round, fixtures } : [];
  });
}

/** Fixtures given in order of play, each round's under its heading. */
export function linesOf({ places }: Plan, fixtures: readonly FixtureKey[]): ScheduleLine[] {
  const lines: ScheduleLine[] = [];
  let last: Round | undefined;
  for (const fixture of fixtures) {
    const { round } = at(places, fixture);
    if (round !== last) lines.push(round);
    lines.push(fixture);
    last = round;
  }
  return lines;
}

/** The place of a round's heading or, if the lines leave it out, of the next one's, or the last's. */
export function lineOfRound(lines: readonly ScheduleLine[], { order }: Round): number {
  const found = lines.findIndex((line) => typeof line !== 'number' && line.order >= order);
  return found < 0 ? lines.findLastIndex((line) => typeof line !== 'number') : found;
}

/** The place of the first fixture on a day or, failing that, on the soonest day after it. */
export function lineOfDate({ dates }: Plan, lines: readonly ScheduleLine[], day: string): number {
  let [found, soonest]: [number, string | undefined] = [lines.length - 1, undefined];
  lines.forEach((line, place) => {
    const date = typeof line === 'number' ? dates.get(line) : undefined;
    if (date === undefined || date < day || compareDates(date, soonest) >= 0) return;
    [found, soonest] = [place, date];
  });
  return typeof lines[found - 1] === 'object' ? found - 1 : found;
}
