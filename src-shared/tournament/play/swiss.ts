import { at } from '../../base/arrays';
import type { PairedRound, Round } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import type { PairingEvent } from './events';
import { libraryMatching, type MatchingSolver } from './matching';
import { BYE, type Occupant, type TournamentState } from './state';
import type { Unwanted } from './swiss-costs';
import { matchPlayers } from './swiss-matching';
import { swissPlayers, type SwissPlayer } from './swiss-players';

/** Two entrants that meet in a Swiss round, or one and `BYE`. */
export type Pairing = readonly [home: EntrantKey, visitor: Occupant];

/** Pairs the round that is due. */
export function pairRound(state: TournamentState, due: PairedRound): PairingEvent {
  const pairings = pairEntrants(state, due, presentIn(state, due));
  return { kind: 'pairing', round: due.round.id, seats: seatsFor(due.round, pairings) };
}

/** Pairs a round again after a correction, for the entrants that were in it. */
export function pairAgain(
  state: TournamentState,
  due: PairedRound,
  { round, seats }: PairingEvent,
): PairingEvent {
  const seated = new Set(seats);
  const entrants = presentIn(state, due).filter((key) => seated.has(key));
  const pairings = pairKeeping(state, due, entrants, pairingsIn(seats));
  return { kind: 'pairing', round, seats: seatsFor(due.round, pairings, seats) };
}

/** Those that have not withdrawn, and do not sit the round out. */
export function presentIn(state: TournamentState, { group, round }: PairedRound): EntrantKey[] {
  const absent = state.plan.absences.get(round.number);
  return group.entrants.filter((key) => !state.withdrawn.has(key) && !absent?.has(key));
}

/** Pairs some entrants, given the state before their round. A bye comes last. */
export function pairEntrants(
  state: TournamentState,
  due: PairedRound,
  entrants: readonly EntrantKey[],
  unwanted?: Unwanted,
): Pairing[] {
  const chosen = new Set(entrants);
  const table = swissPlayers(state, due).filter(({ entrant }) => chosen.has(entrant));
  return pairPlayers(table, due, libraryMatching, unwanted);
}

/** Pairs players that are given best first. Only the choice of a bye goes by that order. */
export function pairPlayers(
  table: SwissPlayer[],
  due: PairedRound,
  solve: MatchingSolver,
  unwanted?: Unwanted,
): Pairing[] {
  const { home } = due.group.stage;
  const balanced = home === 'balanced' || home === 'neutral';
  const { pairs, bye } = matchPlayers(table, {
    unwanted: unwanted ?? (balanced ? 'same-side' : 'none'),
    solve,
  });
  const pairings = pairs.map(([a, b], board): Pairing => {
    // Level teams take turns down the boards, so that the top half is not all at home.
    const turn = (board + due.round.number - 1) % 2;
    const lead = b.must - a.must || a.balance - b.balance || a.last - b.last || turn;
    return balanced && lead > 0 ? [b.entrant, a.entrant] : [a.entrant, b.entrant];
  });
  return bye ? [...pairings, [bye.entrant, BYE]] : pairings;
}

/** `pairEntrants`, where as many pairs as fairly can stay as they were `before`, sides and all. */
export function pairKeeping(
  state: TournamentState,
  due: PairedRound,
  entrants: readonly EntrantKey[],
  before: readonly Pairing[],
): Pairing[] {
  const old = byEntrant(before);
  const meets = (a: EntrantKey, b: Occupant): boolean => old.get(a)?.includes(b) ?? false;
  return pairEntrants(state, due, entrants, (a, b) => !meets(a.entrant, b.entrant)).map(
    (pairing) => (meets(...pairing) && old.get(pairing[0])) || pairing,
  );
}

export function byEntrant(pairings: readonly Pairing[]): Map<Occupant, Pairing> {
  return new Map(pairings.flatMap((pairing) => pairing.map((key) => [key, pairing] as const)));
}

/** The pairings that a round's seats hold. */
export function pairingsIn(seats: readonly Occupant[]): Pairing[] {
  const pairings: Pairing[] = [];
  for (let seat = 0; seat < seats.length; seat += 2) {
    const [upper, lower] = [at(seats, seat), at(seats, seat + 1)];
    if (upper >= 0) pairings.push([upper, lower]);
    else if (lower >= 0) pairings.push([lower, BYE]);
  }
  return pairings;
}

/**
 * The seats of a round. Two that met `before` keep their fixture, and so their dice. Other matches
 * take the first fixtures that are free, and byes the last. A second bye may find none, and
 * its entrant is then left unpaired.
 */
export function seatsFor(
  { fixtures }: Round,
  pairings: readonly Pairing[],
  before: readonly Occupant[] = [],
): Occupant[] {
  const oldSeats = new Map(before.map((key, seat) => [key, seat]));
  const boards = new Array<Pairing | null>(fixtures.length).fill(null);
  const unplaced = pairings.filter((pairing) => {
    const seat = oldSeats.get(pairing[0]);
    if (seat === undefined || pairing[1] === BYE || before[seat ^ 1] !== pairing[1]) return true;
    boards[seat >> 1] = pairing;
    return false;
  });
  for (const match of unplaced.filter(([, visitor]) => visitor !== BYE)) {
    boards[boards.indexOf(null)] = match;
  }
  for (const bye of unplaced.filter(([, visitor]) => visitor === BYE)) {
    if (boards.includes(null)) boards[boards.lastIndexOf(null)] = bye;
  }
  const seats: Occupant[] = [];
  for (const pairing of boards) seats.push(pairing?.[0] ?? BYE, pairing?.[1] ?? BYE);
  return seats;
}
