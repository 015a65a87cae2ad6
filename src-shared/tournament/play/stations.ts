import { at } from '../../base/arrays';
import type { FixtureKey } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import type { TournamentState } from './state';

/**
 * The tables that matches are played at. The code calls one a station, since a table is also what
 * a league is ranked in.
 */
export interface Stations {
  readonly count: number;
  /** The fixtures in play. No two share a station or an entrant. */
  readonly calls: readonly StationCall[];
}

export interface StationCall {
  readonly fixture: FixtureKey;
  /** Who was called. If the round is paired again and they still meet, they keep the station. */
  readonly entrants: readonly [EntrantKey, EntrantKey];
  /**
   * From 1, and past `count` if that was lowered in the course of the match. Null for a match that
   * was begun on screen while every station was taken: it gets the next that is free.
   */
  readonly station: number | null;
}

export function callOf(
  state: TournamentState,
  fixture: FixtureKey,
  station: number | null,
): StationCall {
  return { fixture, entrants: state.occupantsOf(fixture), station };
}

/** The fixture of its round in which a call's entrants are still to meet, if there is one. */
function fixtureFor(
  { fixture, entrants }: StationCall,
  state: TournamentState,
): FixtureKey | undefined {
  const isTheirs = (key: FixtureKey): boolean =>
    state.statuses[key] === 'ready' &&
    state.occupantsOf(key).every((entrant) => entrants.includes(entrant));
  return isTheirs(fixture) ? fixture : state.plan.places[fixture]?.round.fixtures.find(isTheirs);
}

/**
 * Frees the stations of fixtures that are over, and gives each free one to the first fixture whose
 * entrants are both free. A fixture that has a station keeps it. `legs` is the format's.
 */
export function refilled(
  { count, calls }: Stations,
  state: TournamentState,
  legs: number,
): Stations {
  const busy = new Set<EntrantKey>();
  const taken = new Set<number | null>();
  const kept: StationCall[] = [];
  for (const call of calls) {
    const fixture = fixtureFor(call, state);
    if (fixture === undefined || call.entrants.some((entrant) => busy.has(entrant))) continue;
    for (const entrant of call.entrants) busy.add(entrant);
    kept.push(callOf(state, fixture, taken.has(call.station) ? null : call.station));
    taken.add(call.station);
  }

  const seated = kept.filter(({ station }) => station !== null);
  const unseated = kept.filter(({ station }) => station === null);
  const queue = callable(state, busy, legs);
  for (let station = 1; station <= count; station++) {
    if (taken.has(station)) continue;
    const fixture = unseated.shift()?.fixture ?? queue.next().value;
    if (fixture === undefined) break;
    seated.push(callOf(state, fixture, station));
  }
  seated.sort((a, b) => Number(a.station) - Number(b.station));
  return { count, calls: [...seated, ...unseated] };
}

/**
 * The fixtures that could all start now, in order of play, while the `engaged` entrants are in
 * others. One may overtake an earlier fixture of its entrants, but not from a later leg: two who
 * finish early must not be sent straight into their return match.
 */
export function* callable(
  state: TournamentState,
  engaged: ReadonlySet<EntrantKey>,
  legs: number,
): Generator<FixtureKey, undefined> {
  const { places, entrants } = state.plan;
  const first = state.firstOpen();
  if (first === null) return;
  const legOf = (fixture: FixtureKey): number => {
    const { stage, round } = at(places, fixture);
    return round.inBracket ? 0 : Math.floor(((round.number - 1) * legs) / stage.rounds.length);
  };
  const { round } = at(places, first);
  const absent = round.inBracket ? undefined : state.plan.absences.get(round.number);
  const busy = new Set([...engaged, ...(absent ?? [])]);
  const overtaken = new Set<EntrantKey>();
  for (const fixture of state.fromFirstOpen()) {
    if (busy.size >= entrants.length - 1) return;
    if (state.statuses[fixture] !== 'ready') continue;
    const [upper, lower] = state.occupantsOf(fixture);
    const early = (overtaken.has(upper) || overtaken.has(lower)) && legOf(fixture) > legOf(first);
    if (busy.has(upper) || busy.has(lower) || early) {
      overtaken.add(upper).add(lower);
    } else {
      busy.add(upper).add(lower);
      yield fixture;
    }
  }
}
