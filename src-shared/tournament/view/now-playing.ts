import { at } from '../../base/arrays';
import type { FixtureKey } from '../layout/plan';
import { callable } from '../play/stations';
import type { Tournament } from '../tournament';
import { fixtureAt, type Fixture } from './fixture';
import { findMeeting, nextMeeting, openMeeting, type Meeting } from './meeting';

/** What the room needs to know: who is playing where, and who should get ready. */
export interface NowPlaying {
  /** Those at a table, by its number, and then any others that have been begun. */
  readonly playing: readonly Fixture[];
  /** The tables at which nobody is playing. */
  readonly free: readonly number[];
  /**
   * The head of the queue. First come the fixtures whose teams are free, then those whose teams are
   * still playing. If there are none, it holds those whose teams are not yet known.
   */
  readonly queue: readonly Fixture[];
}

/** `begun` holds the ids of the meetings in which a die has been rolled. */
export function nowPlaying(
  tournament: Tournament,
  begun: Iterable<string>,
  queueLength = 3,
): NowPlaying {
  const { count = 0, calls = [] } = tournament.stations ?? {};
  const onScreen = [...begun]
    .flatMap((id) => findMeeting(tournament, id) ?? [])
    .filter(({ result }) => !result)
    .sort((a, b) => a.round.order - b.round.order || a.fixture - b.fixture);
  // With tables, a half-played match that was sent back to the queue waits like any other.
  const playing = new Set((count > 0 ? calls : onScreen).map(({ fixture }) => fixture));
  const taken = new Set(calls.map(({ station }) => station));
  const show = (keys: Iterable<FixtureKey>): Fixture[] =>
    Array.from(keys, (key) => fixtureAt(tournament, key));
  return {
    playing: show(playing),
    free: Array.from({ length: count }, (_, place) => place + 1).filter((each) => !taken.has(each)),
    queue: show(queueOf(tournament, playing, queueLength)),
  };
}

function queueOf(
  { journal, format }: Tournament,
  playing: ReadonlySet<FixtureKey>,
  length: number,
): Set<FixtureKey> {
  const { state, plan } = journal;
  const queue = new Set<FixtureKey>();
  const add = (fixtures: Iterable<FixtureKey>, status: 'ready' | 'waiting'): void => {
    for (const fixture of fixtures) {
      if (queue.size === length) return;
      const wanted = state.statuses[fixture] === status && plan.numbers[fixture] !== 0;
      if (wanted && !playing.has(fixture)) queue.add(fixture);
    }
  };
  const busy = new Set([...playing].flatMap((fixture) => state.occupantsOf(fixture)));
  add(callable(state, busy, format.legs), 'ready');
  add(state.fromFirstOpen(), 'ready');
  if (queue.size === 0) add(state.fromFirstOpen(), 'waiting');
  return queue;
}

/** The meeting to open when asked for the next: the earliest at a table, or else in the schedule. */
export function meetingToPlay(tournament: Tournament): Meeting | null {
  const { places } = tournament.journal.plan;
  const [first] = (tournament.stations?.calls ?? [])
    .map(({ fixture }) => fixture)
    .sort((a, b) => at(places, a).round.order - at(places, b).round.order || a - b);
  return first === undefined ? nextMeeting(tournament) : openMeeting(tournament, first);
}

/** The other meetings in play that have one of a meeting's teams. Only with tables are there any. */
export function clashesWith(tournament: Tournament, { fixture }: Meeting): Meeting[] {
  const { state } = tournament.journal;
  const pair = state.occupantsOf(fixture);
  return (tournament.stations?.calls ?? [])
    .filter((call) => call.fixture !== fixture)
    .filter((call) => state.occupantsOf(call.fixture).some((entrant) => pair.includes(entrant)))
    .flatMap((call) => openMeeting(tournament, call.fixture) ?? []);
}
