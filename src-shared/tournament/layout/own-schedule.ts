import { at } from '../../base/arrays';
import { formatDay, isDate } from '../../base/dates';
import { LIMITS } from '../../base/limits';
import type { AmendmentOf } from '../setup/amendment';
import type { FixtureCells, OwnSchedule, RoundTitle } from '../setup/schedule';
import { numbered } from './league';
import { sourceOf } from './plan';
import type { OpenRound, OpenSection, OpenStage, Planner, RoundHeading } from './planner';

// The fixtures that an organiser lists: a league's whole schedule, and later changes to any league.

/** Lays a schedule out in a league that has its groups. Gives the first row that does not fit, or -1. */
export function laySchedule(planner: Planner, { rounds, fixtures }: OwnSchedule): number {
  const stage = at(planner.stages, 0);
  for (const title of rounds) planner.insertRound(stage, nextHeading(stage, title));
  return addListed(planner, fixtures);
}

/** A round's id counts the rounds made before it, so one that is put among them changes no other. */
function nextHeading({ rounds }: OpenStage, { name, date }: RoundTitle): RoundHeading {
  const usual = numbered(rounds.length + 1);
  return { ...usual, name: name ?? (date ? formatDay(date) : usual.name), date };
}

/** Gives the first row that does not fit, or -1. */
export function addListed(planner: Planner, rows: readonly FixtureCells[]): number {
  const groups = new Map(
    planner.groups.flatMap((group) => group.entrants.map((key) => [key, group] as const)),
  );
  const dates = new Set<unknown>([null]);
  return rows.findIndex((row) => {
    const [number, home, visitor, date = null, neutral] = row;
    if (!dates.has(date) && !isDate(date)) return true;
    dates.add(date);
    const [round, own, other] = [roundAt(planner, number), groups.get(home), groups.get(visitor)];
    if (!round || !own || !other || home === visitor) return true;
    if (row.length > 5 || (row.length === 5 && neutral !== true)) return true;

    const section = own === other ? own.section : sectionBetween(planner);
    const [upper, lower] = [sourceOf('entrant', home), sourceOf('entrant', visitor)];
    const fixture = planner.addFixture(round, section, upper, lower);
    planner.listed.set(fixture, neutral === true);
    if (date) planner.dates.set(fixture, date);
    if (own === other) return false;
    planner.between.set(fixture, [own, other]);
    own.outside.push(fixture);
    other.outside.push(fixture);
    return false;
  });
}

function sectionBetween(planner: Planner): OpenSection {
  const stage = at(planner.stages, 0);
  const last = stage.sections.at(-1);
  return last?.kind === 'between' ? last : planner.addSection(stage, 'between', 'Between groups');
}

/** The league's round of that number. Any that are missing up to it are added. */
function roundAt(planner: Planner, number: number): OpenRound | undefined {
  const stage = at(planner.stages, 0);
  if (!Number.isInteger(number) || number > LIMITS.rounds) return undefined;
  while (stage.rounds.length < number) planner.insertRound(stage, nextHeading(stage, {}));
  return stage.rounds[number - 1];
}

export function addTitledRound(planner: Planner, added: AmendmentOf<'round'>): boolean {
  const stage = at(planner.stages, 0);
  if (added.after > 0 && !roundAt(planner, added.after)) return false;
  if (stage.rounds.length >= LIMITS.rounds) return false;
  planner.insertRound(stage, nextHeading(stage, added), added.after);
  return true;
}

/** Whether a fixture is one of the tables', and has not been dropped. */
export function isScheduled({ places, dropped }: Planner, fixture: number): boolean {
  return places[fixture]?.stage.kind === 'tables' && !dropped.has(fixture);
}

export function reschedule(planner: Planner, change: AmendmentOf<'reschedule'>): boolean {
  const { fixture, date } = change;
  const round = roundAt(planner, change.round);
  if (!round || !isScheduled(planner, fixture)) return false;
  if (at(planner.places, fixture).round !== round) planner.moveFixture(fixture, round);
  if (date) planner.dates.set(fixture, date);
  else planner.dates.delete(fixture);
  return true;
}

/** Whether, in some table, the teams have different numbers of the matches that it goes by. */
export function isUnequal(planner: Planner): boolean {
  const { groups, sources } = planner;
  return groups.some((group) => {
    const inside = group.section.rounds.flatMap(({ fixtures }) => fixtures);
    const all = planner.scoring.allCount || inside.length === 0;
    const matches = new Map(group.entrants.map((key) => [sourceOf('entrant', key), 0]));
    for (const fixture of all ? [...inside, ...group.outside] : inside) {
      for (const source of sources.slice(2 * fixture, 2 * fixture + 2)) {
        const count = matches.get(source);
        if (count !== undefined) matches.set(source, count + 1);
      }
    }
    return new Set(matches.values()).size > 1;
  });
}
