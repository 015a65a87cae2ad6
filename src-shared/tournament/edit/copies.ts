import { daysLater } from '../../base/dates';
import { freeName, nameKey } from '../../base/name';
import { ok, refuse, type Result } from '../../base/result';
import { followingName } from '../../base/season-name';
import { Journal } from '../play/journal';
import type { Applicant } from '../setup/entrant';
import type { ListedFixture } from '../setup/schedule';
import type { Setup } from '../setup/setup';
import { withStationsFilled, type Tournament } from '../tournament';
import { placingsOf } from '../view/placings';
import { progressOf } from '../view/progress';
import { createTournament, setupOf, unscheduledSetupOf, type Origin } from './create';

/**
 * A copy under a name that `parseName` or `freeName` has passed. With its results it keeps the seed
 * that they came from, and needs a copy of each stored match too (see `Change.copyMatches`).
 */
export function duplicate(
  tournament: Tournament,
  name: string,
  { id, seed, now }: Origin,
  withResults: boolean,
): Tournament {
  const copy = { ...tournament, id, name, createdAt: now, updatedAt: now };
  if (withResults) return { ...copy, copyOf: tournament.id };
  // Late entrants are there from the start in the copy, and nobody has been replaced or sat out.
  const isChanged = tournament.amendments || tournament.entrants.some(({ former }) => former);
  const afresh = isChanged && createTournament({ ...setupOf(tournament), name }, { id, seed, now });
  if (afresh && afresh.ok) return afresh.value;
  const journal = Journal.start(tournament.journal.plan, seed);
  const stations = copy.stations && { ...copy.stations, calls: [] };
  return withStationsFilled({ ...copy, seed, journal, stations, copyOf: null, outset: undefined });
}

/**
 * The same tournament again, seeded by this one's placings, for `createTournament` or a form.
 * Teams keep their regions or named groups, and play-ins their seed lines. A schedule of one's own
 * is played again a year on.
 * `taken` holds the `nameKey`s of other tournaments.
 */
export function nextSeason(
  tournament: Tournament,
  taken: { has(key: string): boolean } = new Set(),
): Result<Setup> {
  if (!progressOf(tournament).finished) return refuse('This season is not over yet.');
  const setup = tournament.schedule ? setupOf(tournament) : unscheduledSetupOf(tournament);
  const lines = new Map<Applicant['region'], Applicant['seed'][]>();
  for (const { region, seed } of setup.teams.toReversed()) {
    if (!lines.get(region)?.push(seed)) lines.set(region, [seed]);
  }
  const teams = placingsOf(tournament).map(({ entrant }) => ({
    ...entrant,
    seed: lines.get(entrant.region)?.pop(),
  }));
  const inUse = { has: (key: string) => key === nameKey(tournament.name) || taken.has(key) };
  return ok({
    ...setup,
    name: freeName(followingName(tournament.name), inUse),
    teams,
    ...(setup.schedule && { schedule: setup.schedule.map(aYearOn) }),
    draw: undefined,
  });
}

/** By 52 weeks, so that a Saturday's match is still on a Saturday. */
function aYearOn(fixture: ListedFixture): ListedFixture {
  return fixture.date ? { ...fixture, date: daysLater(fixture.date, 364) } : fixture;
}
