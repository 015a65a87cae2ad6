import { at } from '../../base/arrays';
import { deriveSeed, seededBelow } from '../../dice/seeded';
import {
  fixtureOfSeat,
  fixturesOfSection,
  isPlannedNeutral,
  seatsOf,
  sourceIndex,
  sourceKind,
  type FixtureKey,
  type Group,
  type PairedRound,
  type Plan,
  type Playoffs,
  type SeatKey,
} from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { qualifiedIn, seededSeats } from './across-groups';
import {
  meetingKey,
  type HandicapsEvent,
  type JournalEvent,
  type MeetingPlace,
  type MeetingRef,
  type PairingEvent,
  type ResultEvent,
  type SidesEvent,
  type VenueEvent,
  type WalkoversEvent,
  type WithdrawalEvent,
} from './events';
import { isForfeit } from './result';
import { isHigherSeed, seatedStatus, unplayedWinner, upperHosts } from './seating';
import { firstUnplayed, hostIsHome, isCertain, winsIn, winsNeeded, type Series } from './series';
import { standingsOf } from './standings';
import {
  BYE,
  UNDECIDED,
  VACANT,
  type FixtureStatus,
  type Occupant,
  type TournamentState,
} from './state';

const NO_RESULTS: Series = [];

/**
 * A `TournamentState` that takes events one at a time, and changes in place. Results, byes,
 * forfeits and withdrawals all end in `settle`, which passes the winner and the loser on.
 */
export class WorkingState implements TournamentState {
  /** The events that it has taken. */
  readonly events: JournalEvent[] = [];
  readonly seats: Int32Array;
  readonly statuses: FixtureStatus[];
  readonly winners: Int32Array;
  readonly hosts: Int32Array;
  readonly balances: Int32Array;
  readonly tablePlaces: Int32Array;
  readonly withdrawn = new Map<EntrantKey, boolean>();
  readonly struck = new Set<EntrantKey>();
  readonly sides = new Map<number, SidesEvent>();
  readonly handicaps = new Map<number, HandicapsEvent>();
  readonly venues = new Map<number, VenueEvent>();
  decided = 0;
  dropped = 0;
  started = false;

  private readonly replays = new Map<number, number>();
  /** The fixtures that each entrant gave up while it was withdrawn, if it has come back. */
  private readonly givenUp = new Map<EntrantKey, readonly FixtureKey[]>();
  private readonly series: (ResultEvent[] | undefined)[];
  private readonly unsettled: Map<Group, number>;
  /** How many fixtures at the start of the order of play are known to be over. */
  private passed = 0;
  /** How many groups have sent their qualifiers on. */
  private sentOn = 0;

  constructor(
    readonly plan: Plan,
    private readonly seed: number,
  ) {
    const fixtures = plan.places.length;
    this.seats = new Int32Array(2 * fixtures).fill(UNDECIDED);
    this.statuses = new Array<FixtureStatus>(fixtures).fill('waiting');
    this.winners = new Int32Array(fixtures).fill(UNDECIDED);
    this.hosts = new Int32Array(fixtures).fill(UNDECIDED);
    this.series = new Array<undefined>(fixtures).fill(undefined);
    this.balances = new Int32Array(plan.seeds.length);
    this.tablePlaces = new Int32Array(plan.seeds.length);
    this.unsettled = new Map(
      plan.groups.map((group) => [
        group,
        fixturesOfSection(group.section).length + group.outside.length,
      ]),
    );
    // A schedule of one's own may give a group nothing to play.
    for (const group of plan.groups) if (this.isFinished(group)) this.sendOn(group);
    plan.sources.forEach((source, seat) => {
      const kind = sourceKind(source);
      if (kind === 'entrant') this.seat(seat, sourceIndex(source));
      else if (kind === 'bye') this.seat(seat, BYE);
    });
  }

  /** Takes the event if it fits what has gone before. Otherwise it changes nothing, and says so. */
  apply(event: JournalEvent): boolean {
    const fits = this.take(event);
    if (fits) this.events.push(event);
    return fits;
  }

  seriesOf(fixture: FixtureKey): Series {
    return this.series[fixture] ?? NO_RESULTS;
  }

  occupantsOf(fixture: FixtureKey): [upper: Occupant, lower: Occupant] {
    return [at(this.seats, 2 * fixture), at(this.seats, 2 * fixture + 1)];
  }

  meeting(fixture: FixtureKey, index = firstUnplayed(this.seriesOf(fixture))): MeetingRef {
    const place = { fixture, index };
    const event = this.seriesOf(fixture)[index] ?? this.sides.get(meetingKey(place));
    if (event) return event.meeting;
    const home = this.usualHome(place);
    return { fixture, index, home, visitor: this.opponent(fixture, home) };
  }

  usualHome({ fixture, index }: MeetingPlace): EntrantKey {
    const host = at(this.hosts, fixture);
    const { bestOf } = at(this.plan.places, fixture).round;
    return hostIsHome(bestOf, index) ? host : this.opponent(fixture, host);
  }

  isNeutral(place: MeetingPlace): boolean {
    return (
      this.seriesOf(place.fixture)[place.index]?.terms?.neutral ??
      this.venues.get(meetingKey(place))?.neutral ??
      isPlannedNeutral(this.plan, place.fixture)
    );
  }

  diceSeed(place: MeetingPlace): number {
    const key = meetingKey(place);
    return deriveSeed(deriveSeed(this.seed, key), this.replays.get(key) ?? 0);
  }

  isOver(fixture: FixtureKey): boolean {
    return this.winners[fixture] !== UNDECIDED;
  }

  unsettledIn(group: Group): number {
    return this.unsettled.get(group) ?? 0;
  }

  isFinished(group: Group): boolean {
    return this.unsettledIn(group) === 0;
  }

  firstOpen(): FixtureKey | null {
    const { order } = this.plan;
    while (this.passed < order.length && this.isOver(at(order, this.passed))) this.passed++;
    return order[this.passed] ?? null;
  }

  *fromFirstOpen(): Generator<FixtureKey, void> {
    const { order } = this.plan;
    if (this.firstOpen() === null) return;
    for (let place = this.passed; place < order.length; place++) yield at(order, place);
  }

  roundToPair(): PairedRound | null {
    const fixture = this.firstOpen();
    if (fixture === null || this.statuses[fixture] !== 'waiting') return null;
    return at(this.plan.pairedRounds, sourceIndex(at(this.plan.sources, 2 * fixture)));
  }

  outranks(a: EntrantKey, b: EntrantKey, fixture: FixtureKey): boolean {
    return isHigherSeed(this, a, b, fixture);
  }

  comesTo(fixture: FixtureKey, occupant: Occupant): boolean {
    if (occupant < 0 || this.withdrawn.has(occupant)) return false;
    return !this.givenUp.get(occupant)?.includes(fixture);
  }

  private take(event: JournalEvent): boolean {
    if (event.kind === 'withdrawal') return this.withdraw(event);
    if (event.kind === 'walkovers') return this.giveUp(event);
    if (event.kind === 'pairing') return this.pair(event);
    if (event.kind === 'replay') return this.replay(event.place);
    if (!this.isOpen(event.meeting)) return false;
    if (event.kind === 'result') return this.record(event);
    if (event.kind === 'sides') this.sides.set(meetingKey(event.meeting), event);
    else if (event.kind === 'venue') this.venues.set(meetingKey(event.meeting), event);
    else this.handicaps.set(meetingKey(event.meeting), event);
    return true;
  }

  /** Whether these two are to meet in this fixture, and the meeting has no result yet. */
  private isOpen({ fixture, index, home, visitor }: MeetingRef): boolean {
    if (this.statuses[fixture] !== 'ready') return false;
    const seated = this.seats[2 * fixture] === home || this.seats[2 * fixture + 1] === home;
    if (!seated || this.opponent(fixture, home) !== visitor) return false;
    const series = this.seriesOf(fixture);
    if (series[index]) return false;
    const { bestOf } = at(this.plan.places, fixture).round;
    return index === 0 || isCertain(series, index, bestOf, [home, visitor]);
  }

  private record(event: ResultEvent): boolean {
    const { meeting, result } = event;
    const { fixture, index } = meeting;
    const { round } = at(this.plan.places, fixture);
    if (isForfeit(result) && index !== firstUnplayed(this.seriesOf(fixture))) return false;
    if (result.kind === 'draw' && (round.inBracket || round.bestOf > 1)) return false;
    const series = (this.series[fixture] ??= new Array<ResultEvent>(index + 1));
    series[index] = event;
    this.started = true;
    if (result.kind === 'draw') this.settle(fixture, 'drawn', VACANT);
    else if (result.kind === 'double-forfeit') this.settle(fixture, 'forfeit', VACANT);
    else if (result.kind === 'forfeit') this.settle(fixture, 'forfeit', meeting[result.winner]);
    else if (winsIn(series, meeting[result.winner]) === winsNeeded(round.bestOf)) {
      this.settle(fixture, 'played', meeting[result.winner]);
    }
    return true;
  }

  private replay(place: MeetingPlace): boolean {
    if (place.index >= (this.plan.places[place.fixture]?.round.bestOf ?? 0)) return false;
    const key = meetingKey(place);
    this.replays.set(key, (this.replays.get(key) ?? 0) + 1);
    return true;
  }

  private withdraw({ entrant, struck }: WithdrawalEvent): boolean {
    const { seeds, groups, order } = this.plan;
    if (seeds[entrant] === undefined || this.withdrawn.has(entrant)) return false;
    const leavesTable = groups.some(
      (group) => !this.isFinished(group) && group.entrants.includes(entrant),
    );
    this.withdrawn.set(entrant, leavesTable);
    if (struck && leavesTable) this.struck.add(entrant);
    for (const fixture of order) {
      const ready = this.statuses[fixture] === 'ready';
      if (ready && this.occupantsOf(fixture).includes(entrant)) this.resolve(fixture);
    }
    return true;
  }

  private giveUp({ entrant, fixtures }: WalkoversEvent): boolean {
    if (this.plan.seeds[entrant] === undefined) return false;
    this.givenUp.set(entrant, [...(this.givenUp.get(entrant) ?? []), ...fixtures]);
    for (const fixture of fixtures) if (this.statuses[fixture] === 'ready') this.resolve(fixture);
    return true;
  }

  private pair({ round, seats: occupants }: PairingEvent): boolean {
    const due = this.roundToPair();
    if (due?.round.id !== round) return false;
    const seats = due.round.fixtures.flatMap(seatsOf);
    if (occupants.length !== seats.length) return false;
    const unseated = new Set(due.group.entrants);
    const fits = (seat: SeatKey, place: number): boolean =>
      occupants[place] === BYE ||
      (this.seats[seat] === UNDECIDED && unseated.delete(at(occupants, place)));
    if (!seats.every(fits)) return false;
    seats.forEach((seat, place) => {
      if (this.seats[seat] === UNDECIDED) this.seat(seat, at(occupants, place));
    });
    return true;
  }

  private opponent(fixture: FixtureKey, entrant: EntrantKey): Occupant {
    return at(this.seats, 2 * fixture) + at(this.seats, 2 * fixture + 1) - entrant;
  }

  private seat(seat: SeatKey, occupant: Occupant): void {
    if (seat < 0) return;
    this.seats[seat] = occupant;
    if (this.seats[seat ^ 1] !== UNDECIDED) this.resolve(fixtureOfSeat(seat));
  }

  private resolve(fixture: FixtureKey): void {
    const status = seatedStatus(this, fixture);
    if (status !== 'ready')
      return this.settle(fixture, status, unplayedWinner(this, fixture, status));
    const upper = at(this.seats, 2 * fixture);
    const lower = at(this.seats, 2 * fixture + 1);
    const hosts =
      upperHosts(this, fixture, upper, lower) ?? seededBelow(this.seed, `home ${fixture}`, 2) === 0;
    this.statuses[fixture] = 'ready';
    this.hosts[fixture] = hosts ? upper : lower;
  }

  private settle(fixture: FixtureKey, status: FixtureStatus, winner: Occupant): void {
    const { plan } = this;
    this.statuses[fixture] = status;
    this.winners[fixture] = winner;
    if (plan.numbers[fixture] !== 0) {
      if (status === 'bye' || status === 'unneeded') this.dropped++;
      else this.decided++;
    }
    if (plan.dropped.has(fixture)) return;
    const { group, round } = at(plan.places, fixture);
    if (group) return this.settleIn(group);
    if (!round.inBracket) return plan.between.get(fixture)?.forEach((each) => this.settleIn(each));
    if (status === 'played' && !this.isNeutral({ fixture, index: 0 })) {
      const host = at(this.hosts, fixture);
      const guest = this.opponent(fixture, host);
      this.balances[host] = at(this.balances, host) + 1;
      this.balances[guest] = at(this.balances, guest) - 1;
    }
    this.seat(at(plan.winnerSeats, fixture), winner);
    this.seat(at(plan.loserSeats, fixture), winner < 0 ? VACANT : this.opponent(fixture, winner));
  }

  /** Counts one more fixture of a group as over. The last one sends its qualifiers on. */
  private settleIn(group: Group): void {
    this.unsettled.set(group, this.unsettledIn(group) - 1);
    if (this.isFinished(group)) this.sendOn(group);
  }

  private sendOn(group: Group): void {
    const { playoffs, groups } = this.plan;
    if (!playoffs) return;
    const table = group.qualifiers.length > 0 ? standingsOf(this, group) : [];
    for (const { place } of group.qualifiers) this.tablePlaces[at(table, place).entrant] = place;
    this.sentOn++;
    if (playoffs.byRecord && this.sentOn === groups.length) this.seedByRecord(playoffs);
    for (const { place, seat } of group.qualifiers) this.seat(seat, at(table, place).entrant);
  }

  private seedByRecord(playoffs: Playoffs): void {
    const qualified = qualifiedIn(this, playoffs);
    qualified.forEach(({ entrant }, seed) => (this.tablePlaces[entrant] = seed));
    for (const { seat, entrant } of seededSeats(qualified, playoffs)) this.seat(seat, entrant);
  }
}
