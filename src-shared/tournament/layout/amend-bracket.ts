import { at } from '../../base/arrays';
import type { AmendmentOf } from '../setup/amendment';
import { bestOfAt, type Format } from '../setup/format';
import {
  finalOf,
  fixtureOfSeat,
  isDrawn,
  NO_SOURCE,
  seatsOf,
  sourceIndex,
  sourceKind,
  sourceOf,
  type FixtureKey,
  type Plan,
  type SeatKey,
} from './plan';
import type { Planner } from './planner';

/** Whether two seats can swap sources and leave a sound bracket, whatever has been played. */
export function canSwapSeats({ places, sources }: Plan, a: SeatKey, b: SeatKey): boolean {
  const [first, second] = [places[fixtureOfSeat(a)], places[fixtureOfSeat(b)]];
  if (!first?.round.inBracket || !second?.round.inBracket) return false;
  // The reset is called for by which seat of the grand final wins.
  if (first.round.id.startsWith('g') || second.round.id.startsWith('g')) return false;
  if (fixtureOfSeat(a) === fixtureOfSeat(b)) return true;
  const isEmpty = (seat: SeatKey): boolean => sources[seat] === NO_SOURCE;
  if ((isEmpty(a) && isEmpty(b ^ 1)) || (isEmpty(b) && isEmpty(a ^ 1))) return false;
  if (first.round === second.round) return true;
  // Play-ins and the round after them are one draw, but a bye stays in its round.
  return [a, b].every((seat) => isDrawn(at(sources, seat)));
}

export function swapSeats(planner: Planner, a: SeatKey, b: SeatKey): void {
  const { sources, numbers, loserSeats } = planner;
  const [first, second] = [at(sources, a), at(sources, b)];
  planner.linkSource(a, second);
  planner.linkSource(b, first);
  const movesBye = (first === NO_SOURCE) !== (second === NO_SOURCE);
  if (!movesBye || fixtureOfSeat(a) === fixtureOfSeat(b)) return;

  // The match has moved, so its number and the seat for its loser move with it.
  const [match, bye] = (first === NO_SOURCE ? [a, b] : [b, a]).map(fixtureOfSeat) as [
    FixtureKey,
    FixtureKey,
  ];
  numbers[match] = at(numbers, bye);
  numbers[bye] = 0;
  if (at(loserSeats, bye) >= 0) planner.linkSource(at(loserSeats, bye), sourceOf('loser', match));
  loserSeats[bye] = -1;
}

/** Whether a seat is a bye of the draw itself, whatever has been played. */
export function canFillBye({ groups, places, sources }: Plan, seat: SeatKey): boolean {
  const kind = places[fixtureOfSeat(seat)]?.section.kind;
  return groups.length === 0 && sources[seat] === NO_SOURCE && kind !== 'losers';
}

export function fillBye(planner: Planner, format: Format, entry: AmendmentOf<'bye-entry'>): void {
  planner.setSource(entry.seat, sourceOf('entrant', entry.entrant));
  if (format.kind === 'double-knockout') sendLoserDown(planner, fixtureOfSeat(entry.seat));
  else if (format.thirdPlace) addThirdPlace(planner, format);
}

/** A bracket with a bye in its semi-finals was laid out with no third-place match. */
function addThirdPlace(planner: Planner, format: Format): void {
  const stage = at(planner.stages, 0);
  if (stage.sections.some(({ kind }) => kind === 'third-place')) return;
  const final = finalOf(planner) ?? 0;
  const semiFinals = seatsOf(final)
    .map((seat) => at(planner.sources, seat))
    .filter((source) => sourceKind(source) === 'winner')
    .map(sourceIndex)
    .filter((fixture) => planner.numbers[fixture] !== 0);
  const [upper, lower] = semiFinals.map((fixture) => sourceOf('loser', fixture));
  if (upper === undefined || lower === undefined) return;
  const { number } = at(planner.places, final).round;
  const heading = { id: 't', name: 'Third place', bestOf: bestOfAt(format, 1), number };
  const round = planner.insertRound(stage, heading, stage.rounds.length - 1);
  planner.addFixture(round, planner.addSection(stage, 'third-place', 'Third place'), upper, lower);
}

/**
 * Finds a seat on the losers' side for the loser of a first-round match that was a bye. It takes an
 * empty one, or else plays another first-round loser for the seat that that one had.
 */
function sendLoserDown(planner: Planner, fixture: FixtureKey): void {
  const { sources, places } = planner;
  const stage = at(planner.stages, 0);
  const loser = sourceOf('loser', fixture);
  const dropsFrom = (seat: SeatKey): string | false =>
    sourceKind(at(sources, seat)) === 'loser' &&
    at(places, sourceIndex(at(sources, seat))).round.id;
  const feederSeats = (seat: SeatKey): SeatKey[] =>
    sourceKind(at(sources, seat)) === 'winner' ? seatsOf(sourceIndex(at(sources, seat))) : [];

  const depth = Math.log2(at(stage.rounds, 0).fixtures.length) - 1;
  const roundAt = (fromLast: number): number =>
    stage.rounds.findIndex(({ settingsKey }) => settingsKey === `lf${fromLast}`);
  const { fixtures, bestOf } = at(stage.rounds, roundAt(2 * depth));
  // The part of the losers' side below its own match comes first, as in a full draw.
  const usual = at(fixtures, (at(planner.numbersInRound, fixture) - 1) >> 1);
  for (const seat of [usual, ...fixtures].flatMap(seatsOf)) {
    const empty = [seat, ...feederSeats(seat)].find((each) => sources[each] === NO_SOURCE);
    if (empty !== undefined) return planner.setSource(empty, loser);
    if (dropsFrom(seat) !== 'w1') continue;
    const heading = {
      id: 'l0',
      name: 'Losers’ play-in',
      settingsKey: `lf${2 * depth + 1}`,
      bestOf,
    };
    const round = stage.rounds[roundAt(2 * depth + 1)] ?? planner.insertRound(stage, heading, 1);
    const added = planner.addFixture(round, at(stage.sections, 1), at(sources, seat), loser);
    return planner.setSource(seat, sourceOf('winner', added));
  }
}
