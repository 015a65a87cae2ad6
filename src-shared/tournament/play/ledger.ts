import { deriveSeed, seededBelow } from '../../dice/seeded';
import { at } from '../../result';
import {
  winnerOf,
  type HandicapsRow,
  type GameRef,
  type PairingRow,
  type ResultRow,
  type Row,
  type SidesRow,
} from '../journal';
import { sourceIndex, sourceKind, type Plan } from '../layout/plan';
import type { Field } from './field';
import { firstUnplayed, gamesWon, hostIsHome, isCertain, winsNeeded, type Series } from './series';
import { standingsOf } from './standings';

/** What a seat holds when it holds no team. */
export const BYE = -1;
/** Nobody is coming, after a double forfeit. */
export const VACANT = -2;
export const UNDECIDED = -3;

export type Status =
  /** A team is still to come. */
  | 'waiting'
  /** Its next game can be played. */
  | 'ready'
  | 'played'
  /** One side or both gave it up. */
  | 'forfeit'
  /** An opponent withdrew, or never came because of a double forfeit. */
  | 'walkover'
  | 'bye'
  /** A reset that was not called for, or a fixture that nobody reached. */
  | 'unneeded';

const NO_GAMES: Series = [];

export function gameKey(fixture: number, game: number): number {
  return fixture * 8 + game;
}

/**
 * Who sits where after some rows of a journal. Results, byes, forfeits and withdrawals all end
 * in `settle`, which passes the winner and loser on; a correction is a journal read afresh.
 */
export class Ledger {
  readonly plan: Plan;
  /** The rows that fitted. */
  readonly rows: Row[] = [];
  readonly seats: Int32Array;
  readonly statuses: Status[];
  readonly winners: Int32Array;
  /** For each fixture with two teams, the one that the home rule chose. */
  readonly hosts: Int32Array;
  /** For each team, the times it has hosted in the bracket, less the times it has not. */
  readonly balances: Int32Array;
  /** For each team that came through a table, its place there from 0. */
  readonly tablePlaces: Int32Array;
  /** Whether each team that has withdrawn left its table unfinished. */
  readonly withdrawn = new Map<number, boolean>();
  readonly sides = new Map<number, SidesRow>();
  readonly handicaps = new Map<number, HandicapsRow>();
  readonly replays = new Map<number, number>();
  /** Numbered fixtures that are over, and that turned out not to be matches. */
  decided = 0;
  dropped = 0;
  started = false;

  private readonly series: (ResultRow[] | undefined)[];
  private readonly unsettledInGroup: number[];
  private cursor = 0;

  constructor(
    readonly field: Field,
    private readonly seed: number,
  ) {
    const plan = (this.plan = field.plan);
    const fixtures = plan.blocks.length;
    this.seats = new Int32Array(2 * fixtures).fill(UNDECIDED);
    this.statuses = new Array<Status>(fixtures).fill('waiting');
    this.winners = new Int32Array(fixtures).fill(UNDECIDED);
    this.hosts = new Int32Array(fixtures).fill(UNDECIDED);
    this.series = new Array<undefined>(fixtures).fill(undefined);
    this.balances = new Int32Array(field.size);
    this.tablePlaces = new Int32Array(field.size);
    this.unsettledInGroup = plan.groups.map((_, group) =>
      at(at(plan.stages, 0).sections, group).rounds.reduce((sum, round) => sum + round.count, 0),
    );
    plan.sources.forEach((source, seat) => {
      const kind = sourceKind(source);
      if (kind === 'team') this.seat(seat, sourceIndex(source));
      else if (kind === 'bye') this.seat(seat, BYE);
    });
  }

  /** Takes the row if it fits what has gone before, and otherwise changes nothing. */
  apply(row: Row): boolean {
    const fits = this.take(row);
    if (fits) this.rows.push(row);
    return fits;
  }

  seriesOf(fixture: number): Series {
    return this.series[fixture] ?? NO_GAMES;
  }

  teamsIn(fixture: number): [upper: number, lower: number] {
    return [at(this.seats, 2 * fixture), at(this.seats, 2 * fixture + 1)];
  }

  /** Who is Home and who the Visitors in a game, by default the next, of a fixture with two teams. */
  meeting(fixture: number, game = firstUnplayed(this.seriesOf(fixture))): GameRef {
    const row = this.seriesOf(fixture)[game] ?? this.sides.get(gameKey(fixture, game));
    if (row) return [fixture, game, row[3], row[4]];
    const host = at(this.hosts, fixture);
    const guest = this.opponent(fixture, host);
    const { bestOf } = at(this.plan.blocks, fixture).round;
    return hostIsHome(bestOf, game) ? [fixture, game, host, guest] : [fixture, game, guest, host];
  }

  diceSeed(fixture: number, game: number): number {
    const key = gameKey(fixture, game);
    return deriveSeed(deriveSeed(this.seed, key), this.replays.get(key) ?? 0);
  }

  isOver(fixture: number): boolean {
    return this.winners[fixture] !== UNDECIDED;
  }

  /** The first fixture that is not over, or null. All it depends on comes before it. */
  firstOpen(): number | null {
    while (this.cursor < this.winners.length && this.isOver(this.cursor)) this.cursor++;
    return this.cursor < this.winners.length ? this.cursor : null;
  }

  /** The Swiss round, from 0, that is waiting only for its pairings. */
  roundToPair(): number | null {
    const fixture = this.firstOpen();
    if (fixture === null || this.statuses[fixture] !== 'waiting') return null;
    return sourceIndex(at(this.plan.sources, 2 * fixture));
  }

  /** Whether `a` is the higher seed. After a table, that goes by the places in it. */
  outranks(a: number, b: number, fixture: number): boolean {
    const inBracket = at(this.plan.blocks, fixture).stage.kind === 'bracket';
    return ((inBracket && at(this.tablePlaces, a) - at(this.tablePlaces, b)) || a - b) < 0;
  }

  private take(row: Row): boolean {
    if (row[0] === 'withdrew') return this.withdraw(row[1]);
    if (row[0] === 'paired') return this.pair(row);
    const key = gameKey(row[1], row[2]);
    if (row[0] === 'replay') {
      this.replays.set(key, (this.replays.get(key) ?? 0) + 1);
      return true;
    }
    if (!this.isOpen(row[1], row[2], row[3], row[4])) return false;
    if (row[0] === 'sides') this.sides.set(key, row);
    else if (row[0] === 'handicaps') this.handicaps.set(key, row);
    else return this.record(row);
    return true;
  }

  private isOpen(fixture: number, game: number, home: number, visitor: number): boolean {
    if (this.statuses[fixture] !== 'ready') return false;
    const seated = this.seats[2 * fixture] === home || this.seats[2 * fixture + 1] === home;
    if (!seated || this.opponent(fixture, home) !== visitor) return false;
    const series = this.seriesOf(fixture);
    if (series[game]) return false;
    const { bestOf } = at(this.plan.blocks, fixture).round;
    return game === 0 || isCertain(series, game, bestOf, [home, visitor]);
  }

  private record(row: ResultRow): boolean {
    const fixture = row[1];
    const forfeit = row[0] === 'forfeit';
    if (forfeit && row[2] !== firstUnplayed(this.seriesOf(fixture))) return false;
    const series = (this.series[fixture] ??= new Array<ResultRow>(row[2] + 1));
    series[row[2]] = row;
    this.started = true;
    const winner = winnerOf(row) ?? VACANT;
    const { bestOf } = at(this.plan.blocks, fixture).round;
    if (forfeit) this.settle(fixture, 'forfeit', winner);
    else if (gamesWon(series, winner) === winsNeeded(bestOf))
      this.settle(fixture, 'played', winner);
    return true;
  }

  private withdraw(team: number): boolean {
    if (team >= this.field.size || this.withdrawn.has(team)) return false;
    const group = this.plan.groups.findIndex((teams) => teams.includes(team));
    this.withdrawn.set(team, (this.unsettledInGroup[group] ?? 0) > 0);
    this.seats.forEach((occupant, seat) => {
      if (occupant === team && this.statuses[seat >> 1] === 'ready') this.resolve(seat >> 1);
    });
    return true;
  }

  private pair([, round, seats]: PairingRow): boolean {
    if (this.roundToPair() !== round) return false;
    const { first, count } = at(at(this.plan.stages, 0).rounds, round);
    const teams = seats.filter((team) => team !== BYE);
    if (seats.length !== 2 * count || new Set(teams).size < teams.length) return false;
    if (teams.some((team) => team >= this.field.size)) return false;
    if (this.field.size % 2 === 1 && seats.at(-1) !== BYE) return false;
    seats.forEach((team, place) => {
      if (this.seats[2 * first + place] === UNDECIDED) this.seat(2 * first + place, team);
    });
    return true;
  }

  private opponent(fixture: number, team: number): number {
    return at(this.seats, 2 * fixture) + at(this.seats, 2 * fixture + 1) - team;
  }

  private seat(seat: number, occupant: number): void {
    if (seat < 0) return;
    this.seats[seat] = occupant;
    if (this.seats[seat ^ 1] !== UNDECIDED) this.resolve(seat >> 1);
  }

  /** Both seats are known: the fixture is either there to be played or already over. */
  private resolve(fixture: number): void {
    const upper = at(this.seats, 2 * fixture);
    const lower = at(this.seats, 2 * fixture + 1);
    if (fixture === this.plan.reset && (upper < 0 || lower === this.seats[2 * fixture - 2])) {
      return this.settle(fixture, 'unneeded', lower);
    }
    if (upper < 0 && lower < 0) return this.settle(fixture, 'unneeded', VACANT);
    if (upper === BYE || lower === BYE) return this.settle(fixture, 'bye', Math.max(upper, lower));
    const upperComes = upper >= 0 && !this.withdrawn.has(upper);
    const lowerComes = lower >= 0 && !this.withdrawn.has(lower);
    if (!upperComes || !lowerComes) {
      return this.settle(fixture, 'walkover', upperComes ? upper : lowerComes ? lower : VACANT);
    }
    this.statuses[fixture] = 'ready';
    this.hosts[fixture] = this.upperHosts(fixture, upper, lower) ? upper : lower;
  }

  private upperHosts(fixture: number, upper: number, lower: number): boolean {
    const { stage } = at(this.plan.blocks, fixture);
    if (stage.home === 'toss') return seededBelow(this.seed, `home ${fixture}`, 2) === 0;
    if (stage.home === 'balanced') {
      // A schedule or a pairing has already put Home first.
      if (stage.kind === 'tables') return true;
      const lead = at(this.balances, upper) - at(this.balances, lower);
      if (lead !== 0) return lead < 0;
    }
    return this.outranks(upper, lower, fixture);
  }

  private settle(fixture: number, status: Status, winner: number): void {
    const { plan } = this;
    this.statuses[fixture] = status;
    this.winners[fixture] = winner;
    if (plan.numbers[fixture] !== 0) {
      if (status === 'bye' || status === 'unneeded') this.dropped++;
      else this.decided++;
    }
    const { stage, sectionIndex } = at(plan.blocks, fixture);
    if (stage.kind === 'tables') return this.countOff(sectionIndex);
    if (status === 'played') {
      const host = at(this.hosts, fixture);
      const guest = this.opponent(fixture, host);
      this.balances[host] = at(this.balances, host) + 1;
      this.balances[guest] = at(this.balances, guest) - 1;
    }
    this.seat(at(plan.winnerSeats, fixture), winner);
    this.seat(at(plan.loserSeats, fixture), winner < 0 ? VACANT : this.opponent(fixture, winner));
  }

  private countOff(group: number): void {
    const left = (this.unsettledInGroup[group] = at(this.unsettledInGroup, group) - 1);
    const { advance } = this.field.format;
    if (left > 0 || advance === 0) return;
    const qualifiers = standingsOf(this, group).slice(0, advance);
    qualifiers.forEach(({ team }, place) => (this.tablePlaces[team] = place));
    qualifiers.forEach(({ team }, place) => {
      this.seat(at(this.plan.qualifierSeats, group * advance + place), team);
    });
  }
}
