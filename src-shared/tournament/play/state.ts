import type { FixtureKey, Group, PairedRound, Plan } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import type { HandicapsEvent, MeetingPlace, MeetingRef, SidesEvent, VenueEvent } from './events';
import type { Series } from './series';

/** An entrant's key, or one of the three negative numbers below. */
export type Occupant = number;

export const BYE: Occupant = -1;
/** Nobody is coming, as after a double forfeit. */
export const VACANT: Occupant = -2;
export const UNDECIDED: Occupant = -3;

export type FixtureStatus =
  /** An entrant is still to come. */
  | 'waiting'
  /** Its next meeting can be played. */
  | 'ready'
  /** It was won by play. */
  | 'played'
  | 'drawn'
  /** One side or both gave it up. */
  | 'forfeit'
  /** An opponent withdrew, or never came because of a double forfeit. */
  | 'walkover'
  | 'bye'
  /** A reset that was not called for, or a fixture that nobody reached. */
  | 'unneeded';

/** Who sits where, and how each fixture stands, after the events of a journal. */
export interface TournamentState {
  readonly plan: Plan;
  /** By seat. */
  readonly seats: ArrayLike<Occupant>;
  /** By fixture key, as are the two that follow. */
  readonly statuses: readonly FixtureStatus[];
  /** `UNDECIDED` until the fixture is over, and `VACANT` if nobody won it. */
  readonly winners: ArrayLike<Occupant>;
  /** The entrant that the home rule chose, once both are known. */
  readonly hosts: ArrayLike<Occupant>;
  /** By entrant key: the times it has hosted in the bracket, less the times it has visited. */
  readonly balances: ArrayLike<number>;
  /** By entrant key: its place from 0 in its table or, once seeded by record, among all that go on. */
  readonly tablePlaces: ArrayLike<number>;
  /** The entrants that have withdrawn, and whether each left its table unfinished. */
  readonly withdrawn: ReadonlyMap<EntrantKey, boolean>;
  /** Those of them whose results in that table were struck. */
  readonly struck: ReadonlySet<EntrantKey>;
  /** What was last set by hand, by `meetingKey`. */
  readonly sides: ReadonlyMap<number, SidesEvent>;
  readonly handicaps: ReadonlyMap<number, HandicapsEvent>;
  readonly venues: ReadonlyMap<number, VenueEvent>;
  /** How many fixtures with a match number are over. */
  readonly decided: number;
  /** How many fixtures with a match number turned out to be byes, or not to be needed. */
  readonly dropped: number;
  /** Whether any meeting has a result. */
  readonly started: boolean;

  seriesOf(fixture: FixtureKey): Series;
  occupantsOf(fixture: FixtureKey): [upper: Occupant, lower: Occupant];
  /** Who is Home in a meeting, by default the next, of a fixture whose entrants are known. */
  meeting(fixture: FixtureKey, index?: number): MeetingRef;
  /** Who the home rule makes Home in a meeting, whatever was set by hand. */
  usualHome(place: MeetingPlace): EntrantKey;
  /** Whether nobody is at home in a meeting, whether or not its entrants are known. */
  isNeutral(place: MeetingPlace): boolean;
  diceSeed(place: MeetingPlace): number;
  /** Whether a seat holds an entrant that has neither withdrawn nor given this fixture up. */
  comesTo(fixture: FixtureKey, occupant: Occupant): boolean;
  isOver(fixture: FixtureKey): boolean;
  /** How many fixtures of a group's teams, within it or outside, are not over. */
  unsettledIn(group: Group): number;
  isFinished(group: Group): boolean;
  /** The first fixture in order of play that is not over, or null. */
  firstOpen(): FixtureKey | null;
  /** Every fixture from that one on, in order of play. */
  fromFirstOpen(): Iterable<FixtureKey>;
  /** The Swiss round that is waiting only for its pairings, or null. */
  roundToPair(): PairedRound | null;
  /** Whether `a` is the higher seed in a fixture. After a table, that goes by the places in it. */
  outranks(a: EntrantKey, b: EntrantKey, fixture: FixtureKey): boolean;
}
