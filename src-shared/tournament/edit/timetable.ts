import { at } from '../../base/arrays';
import { fixturesOfSection, type FixtureKey, type Group } from '../layout/plan';
import type { TournamentState } from '../play/state';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';

/** A fixture of a league, or one that is about to be added to it. */
export interface Booking {
  readonly teams: readonly [home: EntrantKey, visitor: EntrantKey];
  readonly fixture?: FixtureKey;
}

/**
 * Who plays in which round of one group, for working out a change. Rounds go by their numbers, and
 * each after the last is empty. It never books an entrant twice in a round, and never moves what
 * the organiser has listed or dated.
 */
export class Timetable {
  readonly #rounds = new Map<number, Map<EntrantKey, Booking>>();
  readonly #roundOf = new Map<Booking, number>();
  /** By round: who has a fixture in it that is not to be moved. */
  readonly #pinned = new Map<number, Set<EntrantKey>>();

  constructor(
    private readonly state: TournamentState,
    private readonly group: Group,
  ) {
    const { places, listed, dates } = state.plan;
    for (const fixture of [...fixturesOfSection(group.section), ...group.outside]) {
      const { number } = at(places, fixture).round;
      const teams = state.occupantsOf(fixture);
      const isSecond = teams.some((team) => this.bookingOf(team, number));
      if (listed.has(fixture) || dates.has(fixture) || isSecond) {
        const pinned = this.#pinned.get(number) ?? new Set<EntrantKey>();
        this.#pinned.set(number, pinned.add(teams[0]).add(teams[1]));
      } else {
        this.book({ teams, fixture }, number);
      }
    }
  }

  bookingOf(entrant: EntrantKey, round: number): Booking | undefined {
    return this.#rounds.get(round)?.get(entrant);
  }

  /** Whether it sits the round out, or has a fixture in it that is not to be moved. */
  isTaken(entrant: EntrantKey, round: number): boolean {
    return [this.state.plan.absences, this.#pinned].some((all) => all.get(round)?.has(entrant));
  }

  isFree(entrant: EntrantKey, round: number): boolean {
    return !this.bookingOf(entrant, round) && !this.isTaken(entrant, round);
  }

  isPlayed({ fixture }: Booking): boolean {
    return fixture !== undefined && this.state.seriesOf(fixture).length > 0;
  }

  /** Whether every match of the round, in all groups, is over. */
  isOver(round: number): boolean {
    const found = this.group.stage.rounds.find(({ number }) => number === round);
    return found?.fixtures.every((fixture) => this.state.isOver(fixture)) ?? false;
  }

  /** Puts a booking in a round where its teams are free, and takes it out of any other. */
  book(booking: Booking, round: number): void {
    this.unbook(booking);
    const bookings = this.#rounds.get(round) ?? new Map<EntrantKey, Booking>();
    for (const team of booking.teams) bookings.set(team, booking);
    this.#rounds.set(round, bookings);
    this.#roundOf.set(booking, round);
  }

  unbook(booking: Booking): void {
    const bookings = this.#rounds.get(this.#roundOf.get(booking) ?? 0);
    for (const team of booking.teams) bookings?.delete(team);
    this.#roundOf.delete(booking);
  }

  /** Books the first round, from `from` on, that is not over and has both teams free. */
  bookSoonest(booking: Booking, from: number): void {
    let round = from;
    while (!booking.teams.every((team) => this.isFree(team, round)) || this.isOver(round)) round++;
    this.book(booking, round);
  }

  /**
   * Brings an unplayed meeting of two entrants into a round. The matches that it pushes out go to
   * the round that it came from, and so on in turn, so everyone still meets everyone. It gives
   * false, and changes nothing, if that would move a played match or one of the entrant `fixed`.
   */
  bringInto(round: number, a: EntrantKey, b: EntrantKey, fixed?: EntrantKey): boolean {
    if (this.bookingOf(a, round)?.teams.includes(b)) return true;
    for (const [wanted, from] of this.#roundOf) {
      if (!wanted.teams.includes(a) || !wanted.teams.includes(b)) continue;
      const moves = new Map([[wanted, round]]);
      for (const [{ teams }, to] of moves) {
        for (const pushed of teams.flatMap((team) => this.bookingOf(team, to) ?? [])) {
          if (!moves.has(pushed)) moves.set(pushed, to === round ? from : round);
        }
      }
      const isStuck = ([booking, to]: [Booking, number]): boolean =>
        this.isPlayed(booking) ||
        booking.teams.some((team) => team === fixed || this.isTaken(team, to));
      if ([...moves].some(isStuck)) continue;
      for (const booking of moves.keys()) this.unbook(booking);
      for (const [booking, to] of moves) this.book(booking, to);
      return true;
    }
    return false;
  }

  /** What makes the plan agree with it, in order of rounds. */
  amendments(): Amendment[] {
    const { places, groups } = this.state.plan;
    const group = groups.indexOf(this.group);
    return [...this.#roundOf]
      .sort(([, a], [, b]) => a - b)
      .flatMap(([{ teams, fixture }, round]): Amendment[] => {
        const [home, visitor] = teams;
        if (fixture === undefined) return [{ kind: 'fixture', round, group, home, visitor }];
        return at(places, fixture).round.number === round ? [] : [{ kind: 'move', fixture, round }];
      });
  }
}
