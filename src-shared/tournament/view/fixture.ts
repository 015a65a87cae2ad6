import { at } from '../../base/arrays';
import type { Side } from '../../base/side';
import { ordinal } from '../../base/words';
import { isUnderdog } from '../../match/upset';
import {
  fixtureOfSeat,
  NO_SOURCE,
  seatsOf,
  sourceIndex,
  sourceKind,
  type FixtureKey,
  type Plan,
  type Round,
  type SeatKey,
  type SeatSource,
  type Section,
  type Stage,
} from '../layout/plan';
import { scoreOf, totalsIn } from '../play/result';
import { winsIn } from '../play/series';
import { BYE, VACANT, type FixtureStatus } from '../play/state';
import type { Entrant } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';
import { drawChanceAt, winnerChanceAt } from './chance';
import { fixtureIdOf, meetingAt, openMeeting, parseId, shownSeed, type Meeting } from './meeting';

export type { Round, Stage };

/** Tell the kinds apart by `kind`, never by `label`: a team may well be called "Bye". */
export type Seat =
  | {
      readonly kind: 'team';
      /** The team's name. */
      readonly label: string;
      readonly entrant: Entrant;
      /** The seed to show beside it. */
      readonly seed: number;
      /** In the fixture's `meeting`. */
      readonly side: Side | null;
      /** Whether it is Home there. On neutral ground, neither is. */
      readonly atHome: boolean;
      /** Points or sets; in a series, meetings won. Null with nothing played. */
      readonly score: number | null;
      readonly won: boolean;
      readonly withdrawn: boolean;
    }
  /** Nobody is coming: "Bye", or "No opponent" after a double forfeit. */
  | { readonly kind: 'bye'; readonly label: string }
  /** "Loser of match 2", "1st in Group A", "To be paired" */
  | { readonly kind: 'undecided'; readonly label: string };

/** A place in the schedule: a match, a series or a bye. It is a snapshot, made when asked for. */
export interface Fixture {
  /** Its round's id and its place there: "k2.1". */
  readonly id: string;
  readonly key: FixtureKey;
  /** The match number, fixed from the start. Null for a bye, whose team may be still to come. */
  readonly number: number | null;
  readonly stage: Stage;
  readonly section: Section;
  /** The whole round, with its `bestOf`. */
  readonly round: Round;
  /** YYYY-MM-DD, if the schedule gives one. */
  readonly date: string | null;
  /** Upper and lower, as on paper. Either may be Home. */
  readonly seats: readonly [Seat, Seat];
  readonly status: FixtureStatus;
  /** Those with a result, and the next if it is ready. */
  readonly meetings: readonly Meeting[];
  /** The one to play if it is ready, and otherwise the last. */
  readonly meeting: Meeting | null;
  readonly winner: Entrant | null;
  /** The chance that the winner had before the match or series. Null unless it was won by play. */
  readonly winnerChance: number | null;
  /** Won by an underdog: see `isUnderdog`. */
  readonly upset: boolean;
  /** A grand final's reset that may yet not be called for. */
  readonly ifNeeded: boolean;
}

/** Stages hold sections and rounds. No result changes them. */
export function stagesOf(tournament: Tournament): readonly Stage[] {
  return tournament.journal.plan.stages;
}

/** A knockout's regions, from the top of the bracket. Empty if it has none. */
export function regionOrderOf(tournament: Tournament): string[] {
  return stagesOf(tournament)
    .flatMap(({ sections }) => sections)
    .flatMap(({ kind, name }) => (kind === 'region' ? name : []));
}

/** The whole rounds of every stage, in order of play. */
export function roundsOf(tournament: Tournament): Round[] {
  return stagesOf(tournament).flatMap((stage) => stage.rounds);
}

export function findRound(tournament: Tournament, id: string): Round | undefined {
  return roundsOf(tournament).find((round) => round.id === id);
}

/** Takes a whole round, or a section's share of one. */
export function fixturesIn(tournament: Tournament, round: Pick<Round, 'fixtures'>): Fixture[] {
  return round.fixtures.map((key) => fixtureAt(tournament, key));
}

/** By its own id, or that of one of its meetings. */
export function findFixture(tournament: Tournament, id: string): Fixture | null {
  const place = parseId(tournament.journal.plan, id);
  return place && fixtureAt(tournament, place.fixture);
}

/** The fixtures in which an entrant has had or has a seat, in order of play. */
export function pathOf(tournament: Tournament, entrant: Entrant): Fixture[] {
  const { state } = tournament.journal;
  return state.plan.order
    .filter((key) => state.statuses[key] !== 'unneeded')
    .filter((key) => state.occupantsOf(key).includes(entrant.key))
    .map((key) => fixtureAt(tournament, key));
}

export function fixtureAt(tournament: Tournament, key: FixtureKey): Fixture {
  const { state, plan } = tournament.journal;
  const { stage, section, round } = at(plan.places, key);
  const status = at(state.statuses, key);
  const open = openMeeting(tournament, key);
  const meetings = state
    .seriesOf(key)
    .flatMap((event) => (event ? meetingAt(tournament, event.meeting) : []));
  if (open) meetings.splice(open.number - 1, 0, open);
  const meeting = open ?? meetings.at(-1) ?? null;
  const winnerChance = winnerChanceAt(tournament, key);
  const [upper, lower] = seatsOf(key);
  const seats = [seatAt(tournament, upper, meeting), seatAt(tournament, lower, meeting)] as const;
  return {
    id: fixtureIdOf(plan, key),
    key,
    number: at(plan.numbers, key) || null,
    stage,
    section,
    round,
    date: plan.dates.get(key) ?? null,
    seats,
    status,
    meetings,
    meeting,
    winner: seats.filter((seat) => seat.kind === 'team').find(({ won }) => won)?.entrant ?? null,
    winnerChance,
    upset: isUnderdog(winnerChance, drawChanceAt(tournament, key)),
    ifNeeded: key === plan.reset && status === 'waiting',
  };
}

/** A seat's score or, where a result was picked with no score, W, D or L. */
export function scoreMark({ status }: Fixture, seat: Seat): string | null {
  if (seat.kind !== 'team') return null;
  if (seat.score !== null) return String(seat.score);
  if (status === 'drawn') return 'D';
  return status === 'played' ? (seat.won ? 'W' : 'L') : null;
}

function seatAt(tournament: Tournament, seatKey: SeatKey, meeting: Meeting | null): Seat {
  const { state, plan } = tournament.journal;
  const occupant = at(state.seats, seatKey);
  if (occupant === BYE) return { kind: 'bye', label: 'Bye' };
  if (occupant === VACANT) return { kind: 'bye', label: 'No opponent' };
  if (occupant < 0) return { kind: 'undecided', label: labelOf(plan, at(plan.sources, seatKey)) };

  const fixture = fixtureOfSeat(seatKey);
  const side = meeting && (meeting.teams.home.key === occupant ? 'home' : 'visitor');
  const entrant = side ? meeting.teams[side] : entrantOf(tournament, occupant);
  const series = state.seriesOf(fixture);
  let score = (side && totalsIn(meeting.result)?.[side]) ?? null;
  if (at(plan.places, fixture).round.bestOf > 1) {
    score = series.some((event) => scoreOf(event?.result)) ? winsIn(series, occupant) : null;
  }
  return {
    kind: 'team',
    label: entrant.name,
    entrant,
    seed: shownSeed(tournament, fixture, occupant),
    side,
    atHome: side === 'home' && !meeting?.neutral,
    score,
    won: state.winners[fixture] === occupant && state.statuses[fixture] !== 'unneeded',
    withdrawn: state.withdrawn.has(occupant),
  };
}

/** Says who will take a seat. It reads the source that will fill it, so the two cannot disagree. */
function labelOf(plan: Plan, source: SeatSource): string {
  const index = sourceIndex(source);
  const kind = sourceKind(source);
  if (kind === 'pairing') return 'To be paired';
  if (kind === 'seed') return seedLabel(plan, index);
  if (kind === 'qualifier') {
    const { group, place } = at(plan.qualifiers, index);
    return `${ordinal(place + 1)} in ${group.section.name || 'the table'}`;
  }
  const number = at(plan.numbers, index);
  if (number > 0) return `${kind === 'winner' ? 'Winner' : 'Loser'} of match ${number}`;
  // That fixture is a bye, so name whoever passes through it.
  const upper = at(plan.sources, 2 * index);
  return labelOf(plan, upper === NO_SOURCE ? at(plan.sources, 2 * index + 1) : upper);
}

/** "Best winner", "3rd-best runner-up", "Best wildcard" */
function seedLabel({ groups, playoffs }: Plan, seed: number): string {
  const direct = groups.length * (playoffs?.advance ?? 0);
  const place = Math.floor(seed / groups.length);
  const rank = seed < direct ? seed % groups.length : seed - direct;
  const team = ['winner', 'runner-up'][place] ?? `${ordinal(place + 1)} place`;
  return `${rank === 0 ? 'Best' : `${ordinal(rank + 1)}-best`} ${seed < direct ? team : 'wildcard'}`;
}
