import { at } from '../../base/arrays';
import { refuse, type Result } from '../../base/result';
import { canSwapSeats } from '../layout/amend-bracket';
import { fixtureOfSeat, seatsOf, type Round, type SeatKey } from '../layout/plan';
import { BYE, type Occupant } from '../play/state';
import { pairingsIn } from '../play/swiss';
import type { EntrantKey } from '../setup/entrant';
import type { Tournament } from '../tournament';
import { findRound } from '../view/fixture';
import { fixtureIdOf } from '../view/meeting';
import { groupOf, hasPlayed } from '../view/progress';
import type { RoundPlace } from '../view/round-places';
import { swissRoundOf } from '../view/swiss-round';
import { amended, keepingWishes, namesOf } from './amended';
import type { Edit } from './edit';
import { withPairings } from './pairings';
import { swapSides } from './results';
import { Timetable } from './timetable';

const NO_PLACE = refuse('Those two places cannot be swapped.');
const TWO_BYES = refuse('That would put two byes together, with nobody to go on from them.');

/** A place of a round and who has it. One that is resting or waiting has no seat. */
interface Held {
  readonly seat: SeatKey | undefined;
  readonly occupant: Occupant;
}

/**
 * Swaps two places whose matches have no result. Seeds stay with their teams. A knockout's play-ins
 * and the round after them count as one round here.
 */
export function swapPlaces(
  tournament: Tournament,
  roundId: string,
  a: RoundPlace,
  b: RoundPlace,
  now: number,
): Result<Edit> {
  const round = findRound(tournament, roundId);
  if (!round) return NO_PLACE;
  const [first, second] = [heldIn(tournament, round, a), heldIn(tournament, round, b)];
  if (!first || !second) return NO_PLACE;
  const { state, plan } = tournament.journal;
  if (first.seat === second.seat && first.occupant === second.occupant) return NO_PLACE;
  for (const { seat, occupant } of [first, second]) {
    if (seat !== undefined && state.seriesOf(fixtureOfSeat(seat)).length > 0) {
      return refuse(`Match ${plan.numbers[fixtureOfSeat(seat)]} has a result, so its teams stay.`);
    }
    if (round.inBracket) continue;
    const absent = plan.absences.get(round.number)?.has(occupant);
    if (absent || state.withdrawn.has(occupant)) {
      const why = absent ? `sits out ${round.name}` : 'has withdrawn';
      return refuse(`A team that ${why} cannot be moved: ${namesOf(tournament, [occupant])}.`);
    }
  }
  if (round.inBracket) return swapInBracket(tournament, first, second, now);
  const swap = plan.pairedRounds.length > 0 ? swapInSwiss : swapInLeague;
  return swap(tournament, round, [first, second], now);
}

function heldIn({ journal }: Tournament, round: Round, place: RoundPlace): Held | null {
  const { state, plan } = journal;
  const seats = round.fixtures.flatMap(seatsOf);
  if ('entrant' in place) {
    const seat = seats.find((each) => state.seats[each] === place.entrant);
    return plan.seeds[place.entrant] === undefined ? null : { seat, occupant: place.entrant };
  }
  const occupant = state.seats[place.seat];
  if (occupant === undefined || !(round.inBracket || seats.includes(place.seat))) return null;
  return { seat: place.seat, occupant };
}

function swapInBracket(tournament: Tournament, a: Held, b: Held, now: number): Result<Edit> {
  const { state, plan } = tournament.journal;
  if (a.seat === undefined || b.seat === undefined) return NO_PLACE;
  if (a.occupant === BYE && b.occupant === BYE) return NO_PLACE;
  if (!canSwapSeats(plan, a.seat, b.seat)) {
    const facesBye = ({ occupant }: Held, seat: SeatKey): boolean =>
      occupant === BYE && state.seats[seat ^ 1] === BYE;
    return facesBye(a, b.seat) || facesBye(b, a.seat) ? TWO_BYES : NO_PLACE;
  }
  const after = amended(tournament, [{ kind: 'swap', seats: [a.seat, b.seat] }]);
  return keepingWishes(tournament, after, now);
}

function swapInSwiss(
  tournament: Tournament,
  round: Round,
  [a, b]: readonly [Held, Held],
  now: number,
): Result<Edit> {
  const swiss = swissRoundOf(tournament);
  if (swiss?.round.id !== round.id) return refuse(`${round.name} is not the round being played.`);
  const { state, plan } = tournament.journal;
  if (a.seat !== undefined && b.seat === (a.seat ^ 1)) {
    const fixture = fixtureOfSeat(a.seat);
    const isLowerHome =
      state.statuses[fixture] === 'ready' &&
      state.meeting(fixture).home !== state.seats[2 * fixture];
    // Under these rules, or once sides have been swapped, the seats do not say who is Home.
    if (isLowerHome || ['higher-seed', 'toss'].includes(swiss.group.stage.home)) {
      return swapSides(tournament, fixtureIdOf(plan, fixture), now);
    }
  }
  const seats = round.fixtures
    .flatMap(seatsOf)
    .map((seat) =>
      seat === a.seat ? b.occupant : seat === b.seat ? a.occupant : at(state.seats, seat),
    );
  const pairings = pairingsIn(seats).filter(
    ([home, visitor]) => visitor !== BYE || swiss.present.includes(home),
  );
  if (pairings.join() === swiss.pairings.join()) return NO_PLACE;
  return keepingWishes(tournament, withPairings(tournament, swiss, pairings, true), now);
}

/**
 * Everyone must still meet everyone. So two teams that have not played swap their whole schedules,
 * and otherwise the matches that the swap asks for change rounds with those in their way.
 */
function swapInLeague(
  tournament: Tournament,
  round: Round,
  [first, second]: readonly [Held, Held],
  now: number,
): Result<Edit> {
  const { state, plan } = tournament.journal;
  const [a, b] = [first.occupant, second.occupant];
  const played = [a, b].filter((key) => hasPlayed(tournament, key));
  const isSettled = (key: EntrantKey): boolean =>
    played.includes(key) || [...plan.absences.values()].some((absent) => absent.has(key));
  const meet = first.seat !== undefined && second.seat === (first.seat ^ 1);
  if (meet && (state.started || tournament.schedule)) {
    return swapSides(tournament, fixtureIdOf(plan, fixtureOfSeat(first.seat)), now);
  }
  if (tournament.schedule) {
    return refuse('This league has its own schedule. Move, drop or add fixtures instead.');
  }
  if (!isSettled(a) && !isSettled(b)) {
    const after = amended(tournament, [{ kind: 'exchange', entrants: [a, b] }]);
    return keepingWishes(tournament, after, now);
  }
  const group = groupOf(tournament, a);
  if (!group?.entrants.includes(b)) {
    return refuse('Teams can change groups only until one of them has played, or sat a round out.');
  }
  if (meet) return swapSides(tournament, fixtureIdOf(plan, fixtureOfSeat(first.seat)), now);

  const wanted = [
    { team: a, seat: second.seat },
    { team: b, seat: first.seat },
  ].flatMap(({ team, seat }) =>
    seat === undefined ? [] : [[team, at(state.seats, seat ^ 1)] as const],
  );
  if (wanted.length === 0) return NO_PLACE;
  const timetable = new Timetable(state, group);
  if (!timetable.bringInto(round.number, ...at(wanted, 0))) {
    return refuse(
      `${namesOf(tournament, at(wanted, 0))} cannot meet in ${round.name}. They have met already, or making room would move a match that has a result.`,
    );
  }
  for (const pair of wanted.slice(1)) timetable.bringInto(round.number, ...pair, at(wanted, 0)[0]);
  return keepingWishes(tournament, amended(tournament, timetable.amendments()), now);
}
