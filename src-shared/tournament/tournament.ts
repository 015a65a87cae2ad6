import { at } from '../base/arrays';
import type { Policy } from '../handicap/policy';
import type { Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import type { Rating } from '../teams/rating';
import { badgeOf } from '../teams/team';
import type { MeetingPlace } from './play/events';
import type { Journal } from './play/journal';
import { refilled, type Stations } from './play/stations';
import type { Amendment } from './setup/amendment';
import type { Entrant, EntrantKey } from './setup/entrant';
import type { Format, RoundOptions } from './setup/format';
import type { OwnSchedule } from './setup/schedule';

/**
 * A tournament is its set-up and a journal of what has happened; who plays whom is derived.
 * It is never changed: the functions in `view/` read it, and those in `edit/` return a new one.
 * It holds objects with methods, so use `encodeTournament` to store it or send it to a worker,
 * and do not wrap it in a deep proxy.
 */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly sport: Sport;
  /** Every die, toss and draw follows from it. */
  readonly seed: number;
  readonly rules: Settings;
  readonly policy: Policy;
  readonly format: Format;
  /** In seed order. */
  readonly entrants: readonly Entrant[];
  /** Only for a league that was given its fixtures. `listedScheduleOf` has them as they now stand. */
  readonly schedule?: OwnSchedule;
  /** Late entries, and what the organiser has changed in the draw and the schedule. */
  readonly amendments?: readonly Amendment[];
  readonly journal: Journal;
  /** The id of the tournament that this one was duplicated from, results and all. */
  readonly copyOf: string | null;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Only once one of these has been changed in the course of play. */
  readonly outset?: Outset;
  /** Only if the organiser has said how many tables there are to play at. */
  readonly stations?: Stations;
}

/** What the odds went by when the first match was played. */
export interface Outset {
  readonly policy: Policy;
  readonly rounds: RoundOptions;
  /** The rating of each entrant that had one. */
  readonly ratings: readonly (readonly [EntrantKey, Rating])[];
}

/** Seats the matches that free tables are waiting for. Every edit ends with this. */
export function withStationsFilled(tournament: Tournament): Tournament {
  const { stations, journal, format } = tournament;
  if (!stations) return tournament;
  return { ...tournament, stations: refilled(stations, journal.state, format.legs) };
}

const indexes = new WeakMap<readonly Entrant[], readonly Entrant[]>();

/** The entrant with a key that the tournament's plan or journal gave. */
export function entrantOf({ entrants }: Tournament, key: EntrantKey): Entrant {
  const known = indexes.get(entrants);
  if (known) return at(known, key);
  const byKey: Entrant[] = [];
  for (const entrant of entrants) byKey[entrant.key] = entrant;
  indexes.set(entrants, byKey);
  return at(byKey, key);
}

/** An entrant as it appears in a meeting: under the name of the team that played it, if replaced. */
export function entrantIn(tournament: Tournament, place: MeetingPlace, key: EntrantKey): Entrant {
  const entrant = entrantOf(tournament, key);
  if (!entrant.former) return entrant;
  const { state } = tournament.journal;
  if (!state.seriesOf(place.fixture)[place.index]) return entrant;
  const former = entrant.former.find(({ played }) => played.includes(state.diceSeed(place)));
  return former ? { ...entrant, ...badgeOf(former) } : entrant;
}
