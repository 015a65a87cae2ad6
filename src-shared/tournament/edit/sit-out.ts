import { ok, refuse, type Result } from '../../base/result';
import type { Group, Round } from '../layout/plan';
import { BYE } from '../play/state';
import type { AmendmentOf } from '../setup/amendment';
import type { Entrant, EntrantKey } from '../setup/entrant';
import type { Tournament } from '../tournament';
import { findEntrant, groupOf, hasWithdrawn } from '../view/progress';
import {
  offerFor,
  offerOnLeaving,
  pairingEventOf,
  swissRoundOf,
  type SwissRound,
} from '../view/swiss-round';
import { amended, keepingResults, NO_TEAM } from './amended';
import type { Edit } from './edit';
import { withPair, withPairings, withRoundMended } from './pairings';
import { Timetable } from './timetable';

/**
 * The rounds that an entrant could still sit out, or come back into. A bracket has none, and
 * where the organiser chose when a match is played, it is for the organiser to move it.
 */
export function roundsToSitOut(tournament: Tournament, entrant: Entrant): Round[] {
  const { state, plan } = tournament.journal;
  const group = groupOf(tournament, entrant.key);
  if (!group || tournament.schedule || hasWithdrawn(tournament, entrant)) return [];
  const isLeague = plan.pairedRounds.length === 0;
  return group.stage.rounds.filter(({ number, fixtures }) => {
    if (fixtures.every((fixture) => state.isOver(fixture))) return false;
    if (plan.absences.get(number)?.has(entrant.key)) {
      return absenceOf(tournament, entrant.key, number) !== undefined;
    }
    const [own, second] = fixtures.filter((each) => state.occupantsOf(each).includes(entrant.key));
    if (own === undefined) return !isLeague;
    const isChosen = second !== undefined || plan.listed.has(own) || plan.dates.has(own);
    return !isChosen && state.seriesOf(own).length === 0;
  });
}

/**
 * Has an entrant miss one round, or takes that back. In a Swiss it is not paired, and scores
 * nothing. In a league its match is put off to the first later round in which both are free.
 */
export function setSittingOut(
  tournament: Tournament,
  teamId: string,
  roundId: string,
  out: boolean,
  now: number,
): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  const { key, name } = entrant;
  const group = groupOf(tournament, key);
  if (!group) return refuse('Nobody can sit out a round of a knockout. A match can be forfeited.');
  if (tournament.schedule)
    return refuse('This league has its own schedule. Move the fixture instead.');
  const round = roundsToSitOut(tournament, entrant).find(({ id }) => id === roundId);
  if (!round) return refuse(`There is no match left for “${name}” to miss in that round.`);
  const absence = absenceOf(tournament, key, round.number);
  if (absence) {
    if (out) return refuse(`It is already recorded that “${name}” sits out ${round.name}.`);
    return keepingResults(tournament, withoutAbsence(tournament, absence), now);
  }
  if (!out) return refuse(`It is not recorded that “${name}” sits out ${round.name}.`);

  const added = { kind: 'absence', entrant: key, round: round.number } as const;
  const { state, plan } = tournament.journal;
  if (plan.pairedRounds.length === 0) {
    const after = withLeagueAbsence(tournament, group, added);
    return after.ok ? keepingResults(tournament, after.value, now) : after;
  }
  const absent = plan.absences.get(round.number);
  const playing = group.entrants.filter((each) => !state.withdrawn.has(each) && !absent?.has(each));
  if (playing.length <= 2) return refuse(`That would leave no match to play in ${round.name}.`);
  return keepingResults(tournament, withSwissAbsence(tournament, added), now);
}

function absenceOf(
  { amendments = [] }: Tournament,
  key: EntrantKey,
  number: number,
): AmendmentOf<'absence'> | undefined {
  return amendments
    .filter((amendment) => amendment.kind === 'absence')
    .find(({ entrant, round }) => entrant === key && round === number);
}

function withLeagueAbsence(
  tournament: Tournament,
  group: Group,
  absence: AmendmentOf<'absence'>,
): Result<Tournament> {
  const timetable = new Timetable(tournament.journal.state, group);
  const booking = timetable.bookingOf(absence.entrant, absence.round);
  if (!booking)
    return refuse('The other team plays twice in that round. Move the fixture instead.');
  timetable.bookSoonest(booking, absence.round + 1);
  const postponed = booking.fixture;
  const after = amended(tournament, [{ ...absence, postponed }, ...timetable.amendments()]);
  const { stations } = after;
  if (!stations) return ok(after);
  const calls = stations.calls.filter(({ fixture }) => fixture !== postponed);
  return ok({ ...after, stations: { ...stations, calls } });
}

function withSwissAbsence(tournament: Tournament, absence: AmendmentOf<'absence'>): Tournament {
  const offer = offerOnLeaving(tournament, absence.entrant);
  const after = amended(tournament, [absence]);
  const swiss = swissRoundOf(after);
  if (swiss?.round.number !== absence.round) return after;
  if (isUntouched(after, swiss)) return withRoundMended(after, swiss);
  if (offer && !offer.rematch)
    return withPair(after, swiss, [offer.entrant.key, offer.opponent.key]);
  const pairings = swiss.pairings.flatMap((pairing) => {
    if (!pairing.includes(absence.entrant)) return [pairing];
    const left = pairing[0] + pairing[1] - absence.entrant;
    return swiss.present.includes(left) ? [[left, BYE] as const] : [];
  });
  return withPairings(after, swiss, pairings);
}

function withoutAbsence(tournament: Tournament, absence: AmendmentOf<'absence'>): Tournament {
  const { entrant, round, postponed } = absence;
  const after = amended(tournament, [], (amendment) => amendment === absence);
  const swiss = swissRoundOf(after);
  if (swiss) {
    if (swiss.round.number !== round) return after;
    if (isUntouched(after, swiss)) return withRoundMended(after, swiss);
    const offer = offerFor(after, entrant);
    return offer && !offer.rematch ? withPair(after, swiss, [entrant, offer.opponent.key]) : after;
  }
  // The match that was put off comes back, if it is still to be played and there is room for it.
  const [{ state }, group] = [after.journal, groupOf(after, entrant)];
  if (!group || postponed === undefined || state.statuses[postponed] !== 'ready') return after;
  if (state.plan.dates.has(postponed)) return after;
  const teams = state.occupantsOf(postponed);
  const timetable = new Timetable(state, group);
  if (!teams.includes(entrant) || !teams.every((team) => timetable.isFree(team, round)))
    return after;
  return amended(after, [{ kind: 'move', fixture: postponed, round }]);
}

/** Whether a round has no result and no pairing made by hand, and so can be paired again freely. */
function isUntouched(tournament: Tournament, { round, played }: SwissRound): boolean {
  return played.length === 0 && !pairingEventOf(tournament, round.id)?.byHand;
}
