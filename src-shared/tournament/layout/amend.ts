import { at } from '../../base/arrays';
import { ok, refuse, unwrap, type Result } from '../../base/result';
import type { Sport } from '../../sports/core/sport';
import {
  changesSchedule,
  lateEntrantsIn,
  type Amendment,
  type AmendmentOf,
} from '../setup/amendment';
import type { Entrant } from '../setup/entrant';
import type { Format } from '../setup/format';
import { hasGroups } from '../setup/groups';
import type { OwnSchedule } from '../setup/schedule';
import { canFillBye, canSwapSeats, fillBye, swapSeats } from './amend-bracket';
import { layOut, layOutSchedule } from './lay-out';
import { numbered } from './league';
import { addListed, addTitledRound, isScheduled, isUnequal, reschedule } from './own-schedule';
import { NO_SOURCE, sourceIndex, sourceKind, sourceOf, type Plan } from './plan';
import type { OpenRound, Planner } from './planner';

/** The parts of a tournament that its plan follows from. */
export interface PlanBasis {
  readonly sport: Pick<Sport, 'lowWins'>;
  readonly format: Format;
  readonly entrants: readonly Entrant[];
  readonly schedule?: OwnSchedule;
  readonly amendments?: readonly Amendment[];
}

export function planOf(basis: PlanBasis): Plan {
  return unwrap(readPlan(basis));
}

/** The format's layout, amended. It refuses the first amendment that does not fit. */
export function readPlan(basis: PlanBasis): Result<Plan> {
  const { format, sport, schedule, amendments = [] } = basis;
  if (schedule && !hasGroups(format)) return refuse('Only a league can have its own schedule.');
  const drawn = asDrawn(basis);
  const laid = schedule
    ? layOutSchedule(format, drawn, sport, schedule)
    : ok(layOut(format, drawn, sport));
  if (!laid.ok) return laid;
  const planner = laid.value;
  const misfit = amendments.findIndex((amendment) => !amend(planner, amendment, basis));
  if (misfit >= 0) return refuse(`Change ${misfit + 1} to its draw does not fit those before it.`);
  if (schedule || amendments.length > 0) planner.tidyRounds();
  if (at(planner.stages, 0).rounds.length === 0) return refuse('Its schedule has no fixtures.');
  if (!format.rankBy && (schedule || changesSchedule(amendments)) && isUnequal(planner)) {
    planner.scoring = { ...planner.scoring, byShare: true };
  }
  return ok(planner);
}

/** The entrants that the format was laid out for, in the groups that they had then. */
export function asDrawn({ entrants, amendments }: PlanBasis): readonly Entrant[] {
  if (!amendments) return entrants;
  const late = lateEntrantsIn(amendments);
  return regrouped(entrants, amendments.toReversed()).filter(({ key }) => !late.has(key));
}

/** Entrants with the named groups that the exchanges among these amendments leave them in. */
export function regrouped(
  entrants: readonly Entrant[],
  amendments: readonly Amendment[],
): readonly Entrant[] {
  const exchanges = amendments.filter((amendment) => amendment.kind === 'exchange');
  if (exchanges.length === 0) return entrants;
  const groups = new Map(entrants.map(({ key, group }) => [key, group]));
  for (const exchange of exchanges) {
    const [a, b] = exchange.entrants;
    const first = groups.get(a);
    groups.set(a, groups.get(b)).set(b, first);
  }
  return entrants.map((entrant) => {
    const group = groups.get(entrant.key);
    return group === undefined || group === entrant.group ? entrant : { ...entrant, group };
  });
}

/** Makes the amendment, or gives false. */
function amend(planner: Planner, amendment: Amendment, basis: PlanBasis): boolean {
  const isKnown = (key: number): boolean => planner.seeds[key] !== undefined;
  switch (amendment.kind) {
    case 'entry':
      return admit(planner, amendment, basis) && joinTable(planner, amendment);
    case 'bye-entry':
      if (!canFillBye(planner, amendment.seat) || !admit(planner, amendment, basis)) return false;
      fillBye(planner, basis.format, amendment);
      return true;
    case 'fixture':
      return addFixture(planner, amendment);
    case 'move':
      return moveFixture(planner, amendment);
    case 'round':
      return isLeague(planner) && addTitledRound(planner, amendment);
    case 'listed':
      return isLeague(planner) && addListed(planner, amendment.fixtures) < 0;
    case 'reschedule':
      return isLeague(planner) && reschedule(planner, amendment);
    case 'drop':
      if (!isLeague(planner) || !isScheduled(planner, amendment.fixture)) return false;
      planner.dropFixture(amendment.fixture);
      return true;
    case 'swap':
      if (!canSwapSeats(planner, ...amendment.seats)) return false;
      swapSeats(planner, ...amendment.seats);
      return true;
    case 'exchange':
      return isLeague(planner) && amendment.entrants.every(isKnown) && exchange(planner, amendment);
    case 'absence':
      planner.addAbsence(amendment.round, amendment.entrant);
      return isKnown(amendment.entrant) && planner.groups.length > 0;
    case 'apart':
      planner.addApart(amendment.entrants);
      return amendment.entrants.every(isKnown);
  }
}

function isLeague({ groups, pairedRounds }: Planner): boolean {
  return groups.length > 0 && pairedRounds.length === 0;
}

function admit(planner: Planner, { entrant }: { entrant: number }, basis: PlanBasis): boolean {
  const late = basis.entrants.find(({ key }) => key === entrant);
  if (!late || planner.seeds[entrant] !== undefined) return false;
  planner.addEntrant(late);
  return true;
}

function joinTable(planner: Planner, entry: AmendmentOf<'entry'>): boolean {
  const group = planner.groups[entry.group];
  if (!group) return false;
  group.entrants.push(entry.entrant);
  if (isLeague(planner)) return true;
  for (const round of group.stage.rounds) {
    if (round.number < entry.round) {
      planner.addAbsence(round.number, entry.entrant);
      continue;
    }
    const last = at(round.fixtures, round.fixtures.length - 1);
    const paired = at(planner.sources, 2 * last);
    if (planner.sources[2 * last + 1] === NO_SOURCE) planner.setSource(2 * last + 1, paired);
    else planner.addFixture(round, group.section, paired, NO_SOURCE);
  }
  return true;
}

function leagueRound(planner: Planner, number: number): OpenRound | undefined {
  if (!isLeague(planner)) return undefined;
  const stage = at(planner.stages, 0);
  if (number !== stage.rounds.length + 1) return stage.rounds[number - 1];
  return planner.insertRound(stage, numbered(number));
}

function addFixture(planner: Planner, added: AmendmentOf<'fixture'>): boolean {
  const { home, visitor } = added;
  const [round, group] = [leagueRound(planner, added.round), planner.groups[added.group]];
  if (!round || !group || home === visitor) return false;
  if (!group.entrants.includes(home) || !group.entrants.includes(visitor)) return false;
  planner.addFixture(round, group.section, sourceOf('entrant', home), sourceOf('entrant', visitor));
  return true;
}

function moveFixture(planner: Planner, move: AmendmentOf<'move'>): boolean {
  const round = leagueRound(planner, move.round);
  if (!round || !isScheduled(planner, move.fixture)) return false;
  planner.moveFixture(move.fixture, round);
  return true;
}

function exchange(planner: Planner, { entrants: [a, b] }: AmendmentOf<'exchange'>): boolean {
  const other = (key: number): number => (key === a ? b : key === b ? a : key);
  for (const { entrants } of planner.groups) {
    entrants.forEach((key, place) => (entrants[place] = other(key)));
  }
  planner.sources.forEach((source, seat) => {
    if (sourceKind(source) !== 'entrant') return;
    planner.sources[seat] = sourceOf('entrant', other(sourceIndex(source)));
  });
  return true;
}
