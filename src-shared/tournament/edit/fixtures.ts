import { at, sum } from '../../base/arrays';
import { LIMITS } from '../../base/limits';
import { ok, refuse, type Result } from '../../base/result';
import { counted } from '../../base/words';
import { readPlan } from '../layout/amend';
import { isPlannedNeutral, type FixtureKey } from '../layout/plan';
import type { Amendment } from '../setup/amendment';
import { hasGroups } from '../setup/groups';
import { cellsOf, keysById, playingOrder, type ListedFixture } from '../setup/schedule';
import { dateFault, listedFault, rowFault } from '../setup/schedule-faults';
import type { Tournament } from '../tournament';
import { openMeeting } from '../view/meeting';
import { amended } from './amended';
import { revised, type Edit } from './edit';
import { withPastKept } from './keep-past';
import { withListedResults } from './listed-results';
import { RoundFinder, type RoundSlot } from './round-finder';

// Adding, moving and dropping a league's fixtures. None of these changes another match's dice.

const NO_LEAGUE = refuse('Fixtures can be added only to a league, or to groups.');
const NO_FIXTURE = refuse('Only a fixture of a league or its groups can be moved or dropped.');

/** When a fixture is played. Where dates make the rounds, only the date counts. */
export interface FixtureTime {
  /** A round's `number`. One past the last adds a round. */
  readonly round: number;
  readonly date?: string;
}

export function canReschedule({ format, journal: { plan } }: Tournament, key: FixtureKey): boolean {
  return hasGroups(format) && plan.places[key]?.stage.kind === 'tables' && !plan.dropped.has(key);
}

/**
 * Adds fixtures, and the results of those that have a score: all of them, or none. Play-offs that
 * have begun must wait for the new fixtures, so their results are cleared.
 */
export function addFixtures(
  tournament: Tournament,
  listed: readonly ListedFixture[],
  now: number,
): Result<Edit> {
  if (!hasGroups(tournament.format)) return NO_LEAGUE;
  if (listed.length === 0) return refuse('There are no fixtures to add.');
  const fault = listedFault(listed, tournament.entrants, fixtureCount(tournament));
  if (fault) return refuse(fault.reason);
  const finder = new RoundFinder(tournament.journal.state);
  const keys = keysById(tournament.entrants);
  const slots = new Array<RoundSlot>(listed.length);
  // Numbered rounds first, so that a new round with only a name does not take one's number.
  const turn = (row: number): number => at(listed, row).round ?? LIMITS.rounds + 1;
  for (const row of [...listed.keys()].sort((a, b) => turn(a) - turn(b))) {
    const fixture = at(listed, row);
    const teams = [fixture.home, fixture.visitor].flatMap((id) => keys.get(id) ?? []);
    slots[row] = finder.forListed(fixture, teams);
    if (finder.count > LIMITS.rounds) return tooLong();
  }
  return withListed(tournament, listed, slots, finder, now);
}

/** Adds one fixture, in a round that was picked from the league's. */
export function addFixture(
  tournament: Tournament,
  fixture: Pick<ListedFixture, 'home' | 'visitor' | 'neutral'> & FixtureTime,
  now: number,
): Result<Edit> {
  if (!hasGroups(tournament.format)) return NO_LEAGUE;
  const names = new Map(tournament.entrants.map(({ id, name }) => [id, name]));
  const fault =
    rowFault(fixture, names) ??
    listedFault([fixture], tournament.entrants, fixtureCount(tournament))?.reason;
  if (fault) return refuse(fault);
  const finder = new RoundFinder(tournament.journal.state);
  const slot = slotAt(finder, fixture);
  return slot.ok ? withListed(tournament, [fixture], [slot.value], finder, now) : slot;
}

/** At any time. A fixture keeps its match number, its dice and any result. */
export function moveFixture(
  tournament: Tournament,
  fixture: FixtureKey,
  time: FixtureTime,
  now: number,
): Result<Edit> {
  if (!canReschedule(tournament, fixture)) return NO_FIXTURE;
  const finder = new RoundFinder(tournament.journal.state);
  const slot = slotAt(finder, time);
  if (!slot.ok) return slot;
  const { date } = time;
  const round = finder.numberOf(slot.value);
  const move = { kind: 'reschedule', fixture, round, ...(date && { date }) } as const;
  const changes = [...finder.amendments, move];
  const moved = changed(tournament, changes, now);
  if (!moved.ok) return moved;
  const [was, is] = [tournament, moved.value.tournament].map(({ journal }) =>
    isPlannedNeutral(journal.plan, fixture),
  );
  if (was === is) return moved;

  // A result stays on the ground where it was played, and a match that was begun starts again.
  const kept = changed(withPastKept(tournament), changes, now);
  const open = openMeeting(tournament, fixture);
  if (!kept.ok || !open || openMeeting(kept.value.tournament, fixture)?.neutral === open.neutral) {
    return kept;
  }
  return ok({ ...kept.value, discarded: [...kept.value.discarded, open.matchId] });
}

/** The edit lists its result, if it has one, and any of the play-offs that no longer stand. */
export function dropFixture(
  tournament: Tournament,
  fixture: FixtureKey,
  now: number,
): Result<Edit> {
  if (!canReschedule(tournament, fixture)) return NO_FIXTURE;
  if (fixtureCount(tournament) === 1) return refuse('A league needs at least one fixture.');
  return changed(tournament, [{ kind: 'drop', fixture }], now);
}

function fixtureCount({ journal }: Tournament): number {
  return sum(at(journal.plan.stages, 0).rounds.map(({ fixtures }) => fixtures.length));
}

function tooLong(): Result<never> {
  return refuse(`A league can have at most ${counted(LIMITS.rounds, 'round')}.`);
}

function slotAt(finder: RoundFinder, { round, date }: FixtureTime): Result<RoundSlot> {
  const fault = date === undefined ? null : dateFault(date);
  if (fault) return refuse(fault);
  if (!finder.byDate && !(Number.isInteger(round) && round >= 1 && round <= finder.count + 1)) {
    return refuse(`There is no round ${round}.`);
  }
  const slot = finder.byDate ? finder.onDay(date) : finder.numbered(round);
  return finder.count > LIMITS.rounds ? tooLong() : ok(slot);
}

function withListed(
  tournament: Tournament,
  listed: readonly ListedFixture[],
  slots: readonly RoundSlot[],
  finder: RoundFinder,
  now: number,
): Result<Edit> {
  const numbers = slots.map((slot) => finder.numberOf(slot));
  const rows = playingOrder(listed, numbers);
  const keys = keysById(tournament.entrants);
  const fixtures = rows.map((row) => cellsOf(at(numbers, row), at(listed, row), keys));
  const added = changed(tournament, [...finder.amendments, { kind: 'listed', fixtures }], now);
  if (!added.ok) return added;
  const first = tournament.journal.plan.places.length;
  const scored = withListedResults(added.value.tournament, listed, rows, first, now);
  if (!scored.ok) return scored;
  return ok({ ...added.value, tournament: scored.value.tournament, matches: scored.value.matches });
}

function changed(before: Tournament, added: readonly Amendment[], now: number): Result<Edit> {
  // Rounds that were emptied still count towards the limit, and only the layout knows of them.
  const amendments = [...(before.amendments ?? []), ...added];
  if (added.some(({ kind }) => kind === 'round') && !readPlan({ ...before, amendments }).ok) {
    return tooLong();
  }
  return ok(revised(before, { ...amended(before, added), updatedAt: now }));
}
