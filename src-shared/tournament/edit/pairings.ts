import { refuse, unwrap, type Result } from '../../base/result';
import type { PairingEvent } from '../play/events';
import { Journal } from '../play/journal';
import { BYE, type TournamentState } from '../play/state';
import { byEntrant, pairEntrants, pairKeeping, seatsFor, type Pairing } from '../play/swiss';
import type { EntrantKey } from '../setup/entrant';
import type { Tournament } from '../tournament';
import { pairingEventOf, swissRoundOf, unplayedIn, type SwissRound } from '../view/swiss-round';
import { keepingWishes, namesOf, NO_TEAM } from './amended';
import type { Edit } from './edit';

// Changes to the Swiss round that is being played. A match with a result always stays.

const NO_ROUND = refuse('Only the Swiss round that is being played can be paired.');

/**
 * Pairs afresh whoever has no result in the round. If that changes nothing, it looks for other
 * pairs that are as close on points.
 */
export function pairRoundAgain(tournament: Tournament, now: number): Result<Edit> {
  const swiss = swissRoundOf(tournament);
  if (!swiss) return NO_ROUND;
  const old = byEntrant(swiss.pairings);
  const isOld = ([home, visitor]: Pairing): boolean =>
    old.get(home)?.join() === `${home},${visitor}`;
  const stillMeet = ([a, b]: Pairing): boolean => old.get(a)?.includes(b) ?? false;
  const [state, entrants] = [stateBefore(tournament, swiss), unplayedIn(swiss)];
  let fresh = pairEntrants(state, swiss, entrants);
  if (fresh.every(isOld) && fresh.length + swiss.played.length === swiss.pairings.length) {
    fresh = pairEntrants(state, swiss, entrants, (a, b) => stillMeet([a.entrant, b.entrant]));
    if (fresh.every(stillMeet)) {
      return refuse(`No other pairing of ${swiss.round.name} is as fair as this one.`);
    }
  }
  const after = withPairings(tournament, swiss, [...swiss.played, ...fresh], false);
  return keepingWishes(tournament, after, now);
}

/** Takes the organiser's pairings, Home first, and pairs anyone that they leave out. */
export function pairByHand(
  tournament: Tournament,
  chosen: readonly Pairing[],
  now: number,
): Result<Edit> {
  const swiss = swissRoundOf(tournament);
  if (!swiss) return NO_ROUND;
  const { name } = swiss.round;
  const left = new Set(unplayedIn(swiss));
  const named = chosen.flatMap(([home, visitor]) => (visitor === BYE ? home : [home, visitor]));
  for (const [place, key] of named.entries()) {
    if (left.delete(key)) continue;
    if (!swiss.group.entrants.includes(key)) return NO_TEAM;
    const team = namesOf(tournament, [key]);
    if (named.indexOf(key) < place) return refuse(`${team} would play twice in ${name}.`);
    if (swiss.played.flat().includes(key)) return refuse(`${team} already played in ${name}.`);
    return refuse(`${team} cannot be paired: it has withdrawn, or sits out ${name}.`);
  }
  const all = [...chosen, ...pairEntrants(stateBefore(tournament, swiss), swiss, [...left])];
  const byes = all.filter(([, visitor]) => visitor === BYE).map(([key]) => key);
  if (byes.length > 1) {
    return refuse(`That would leave ${namesOf(tournament, byes)} each with a bye.`);
  }
  const after = withPairings(tournament, swiss, [...swiss.played, ...all], true);
  return keepingWishes(tournament, after, now);
}

/** Pairs whoever has no result in the round, keeping as many of the pairs as fairly can stay. */
export function withRoundMended(tournament: Tournament, swiss: SwissRound): Tournament {
  const fresh = pairKeeping(
    stateBefore(tournament, swiss),
    swiss,
    unplayedIn(swiss),
    swiss.pairings,
  );
  return withPairings(tournament, swiss, [...swiss.played, ...fresh]);
}

/** Takes one or two entrants out of their pairings, and gives them a bye or each other. */
export function withPair(
  tournament: Tournament,
  swiss: SwissRound,
  entrants: readonly EntrantKey[],
): Tournament {
  const others = swiss.pairings.filter((pairing) => !entrants.some((key) => pairing.includes(key)));
  const added = pairEntrants(stateBefore(tournament, swiss), swiss, entrants);
  return withPairings(tournament, swiss, [...others, ...added]);
}

/** The new pairings take the place of the old in the journal, so the round's results still fit. */
export function withPairings(
  tournament: Tournament,
  swiss: SwissRound,
  pairings: readonly Pairing[],
  byHand?: boolean,
): Tournament {
  const { journal } = tournament;
  const old = pairingEventOf(tournament, swiss.round.id);
  const event: PairingEvent = {
    kind: 'pairing',
    round: swiss.round.id,
    seats: seatsFor(swiss.round, pairings, old?.seats),
    ...((byHand ?? old?.byHand) && { byHand: true }),
  };
  const events = journal.events.map((each) => (each === old ? event : each));
  return { ...tournament, journal: journal.rewritten(events) };
}

/** As things stood when the round was first paired. */
function stateBefore(tournament: Tournament, { round }: SwissRound): TournamentState {
  const { plan, events } = tournament.journal;
  const event = pairingEventOf(tournament, round.id);
  const earlier = events.slice(0, event && events.indexOf(event));
  return unwrap(Journal.read(plan, tournament.seed, earlier)).state;
}
