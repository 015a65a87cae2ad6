import type { Tournament } from '../tournament/tournament';
import {
  fixturesIn,
  scoreMark,
  type Fixture,
  type Round,
  type Seat,
} from '../tournament/view/fixture';
import {
  dayOf,
  detailOf,
  flagsOf,
  groupOf,
  homeFirst,
  type FixtureFlag,
} from '../tournament/view/meeting-words';

/** A fixture on one line, with Home first, as in the schedule on screen. */
export interface ResultLine {
  readonly fixture: Fixture;
  readonly seats: readonly Seat[];
  /** A figure or a letter for each seat, or none before there is a result. */
  readonly scores: readonly string[];
  readonly group: string;
  /** Its day, unless its round is named for that. */
  readonly day: string;
  /** The full score, where the two figures do not tell it all. */
  readonly detail: string;
  readonly flags: readonly FixtureFlag[];
}

export function resultLineOf({ sport }: Tournament, fixture: Fixture): ResultLine {
  const seats = homeFirst(fixture);
  return {
    fixture,
    seats,
    scores: seats.flatMap((seat) => scoreMark(fixture, seat) ?? []),
    group: groupOf(fixture),
    day: dayOf(fixture),
    detail: detailOf(fixture),
    // Whether dice were kept means nothing to someone who only reads the result.
    flags: flagsOf(fixture, sport, false, false).filter(({ text }) => text !== 'No dice'),
  };
}

/** A round's fixtures, without a bracket's byes and the matches that were never needed. */
export function resultLinesOf(tournament: Tournament, round: Round): ResultLine[] {
  return fixturesIn(tournament, round)
    .filter(({ status, number }) => status !== 'unneeded' && (number !== null || !round.inBracket))
    .map((fixture) => resultLineOf(tournament, fixture));
}

export function hasWon(seat: Seat): boolean {
  return seat.kind === 'team' && seat.won;
}
