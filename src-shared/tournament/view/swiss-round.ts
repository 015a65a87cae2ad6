import { at } from '../../base/arrays';
import { seatsOf, sourceIndex, type PairedRound } from '../layout/plan';
import type { PairingEvent } from '../play/events';
import { BYE } from '../play/state';
import { pairingsIn, presentIn, type Pairing } from '../play/swiss';
import type { Entrant, EntrantKey } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';

/** The Swiss round that is being played. */
export interface SwissRound extends PairedRound {
  /** In the order of its fixtures. */
  readonly pairings: readonly Pairing[];
  /** Those of them that have a result. */
  readonly played: readonly Pairing[];
  /** Who has not withdrawn, and does not sit it out. */
  readonly present: readonly EntrantKey[];
}

/** Null in any other format, and once the last round is over. */
export function swissRoundOf({ journal }: Tournament): SwissRound | null {
  const { state, plan } = journal;
  const open = state.firstOpen();
  if (open === null || plan.pairedRounds.length === 0 || !at(plan.places, open).group) return null;
  const due = at(plan.pairedRounds, sourceIndex(at(plan.sources, 2 * open)));
  const pairingsOf = (fixtures: readonly number[]): Pairing[] =>
    pairingsIn(fixtures.flatMap(seatsOf).map((seat) => at(state.seats, seat)));
  const { fixtures } = due.round;
  return {
    ...due,
    pairings: pairingsOf(fixtures),
    played: pairingsOf(fixtures.filter((fixture) => state.seriesOf(fixture).length > 0)),
    present: presentIn(state, due),
  };
}

/** Those that are there for the round, and have no result in it. */
export function unplayedIn({ present, played }: SwissRound): EntrantKey[] {
  const done = new Set(played.flat());
  return present.filter((key) => !done.has(key));
}

/** Those that are there for the round and have nobody to play: a bye, a walkover or no seat yet. */
export function withoutOpponent({ pairings, played, present }: SwissRound): EntrantKey[] {
  const here = new Set(present);
  const matches = pairings.filter((pairing) => pairing.every((key) => here.has(key)));
  const engaged = new Set([...matches, ...played].flat());
  return present.filter((key) => !engaged.has(key));
}

/** Two entrants that could meet in the round being played, in place of a bye or a walkover. */
export interface PairingOffer {
  readonly entrant: Entrant;
  readonly opponent: Entrant;
  readonly rematch: boolean;
}

/** The best opponent for an entrant among those that have none. */
export function offerFor(tournament: Tournament, key: EntrantKey): PairingOffer | null {
  const swiss = swissRoundOf(tournament);
  const { state, plan } = tournament.journal;
  if (!swiss || plan.absences.get(swiss.round.number)?.has(key)) return null;
  const met = new Set(
    swiss.group.section.rounds
      .filter(({ order }) => order < swiss.round.order)
      .flatMap(({ fixtures }) => fixtures.map((fixture) => state.occupantsOf(fixture)))
      .filter((pair) => pair.includes(key))
      .flat(),
  );
  const free = withoutOpponent(swiss).filter(
    (other) => other !== key && !plan.apart.get(key)?.has(other),
  );
  const opponent = free.find((other) => !met.has(other)) ?? free[0];
  if (opponent === undefined) return null;
  return {
    entrant: entrantOf(tournament, key),
    opponent: entrantOf(tournament, opponent),
    rematch: met.has(opponent),
  };
}

/** If this entrant left now, a new match for the opponent that it would leave behind. */
export function offerOnLeaving(tournament: Tournament, key: EntrantKey): PairingOffer | null {
  const swiss = swissRoundOf(tournament);
  const pairing = swiss?.pairings.find((each) => each.includes(key));
  if (!swiss || !pairing || swiss.played.flat().includes(key)) return null;
  const left = pairing[0] + pairing[1] - key;
  return left === BYE || !swiss.present.includes(left) ? null : offerFor(tournament, left);
}

/** If this entrant came back now, a match for it in a round that was paired without it. */
export function offerOnReturning(tournament: Tournament, key: EntrantKey): PairingOffer | null {
  const swiss = swissRoundOf(tournament);
  const isPaired = swiss?.pairings.some((pairing) => pairing.includes(key) && pairing[1] !== BYE);
  return isPaired ? null : offerFor(tournament, key);
}

/** How a Swiss round was paired, if it has been. */
export function pairingEventOf({ journal }: Tournament, roundId: string): PairingEvent | undefined {
  return journal.events.findLast(
    (event): event is PairingEvent => event.kind === 'pairing' && event.round === roundId,
  );
}
