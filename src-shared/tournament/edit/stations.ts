import { ok, refuse, type Result } from '../../base/result';
import { inProse } from '../../base/words';
import { callOf, type StationCall } from '../play/stations';
import { stationCountFault } from '../setup/station-count';
import type { Tournament } from '../tournament';
import { findMeeting, type Meeting } from '../view/meeting';
import { clashesWith, nowPlaying } from '../view/now-playing';
import { editOf, type Edit } from './edit';

interface CountOptions {
  /** The ids of the meetings in which a die has been rolled. They are the first to get tables. */
  readonly begun?: Iterable<string>;
  /** Whether matches at the tables that go are queued again, and do not finish there. */
  readonly requeue?: boolean;
}

/** Says how many tables there are to play at, at any time. With 0, matches are not seated. */
export function setStationCount(
  tournament: Tournament,
  count: number,
  now: number,
  { begun = [], requeue = false }: CountOptions = {},
): Result<Edit> {
  const fault = stationCountFault(count);
  if (fault) return refuse(fault);
  const inPlay =
    tournament.stations?.calls ??
    nowPlaying(tournament, begun).playing.map(({ key }) =>
      callOf(tournament.journal.state, key, null),
    );
  const calls = inPlay.filter(({ station }) => !requeue || (station ?? 0) <= count);
  const stations = count > 0 ? { count, calls } : undefined;
  return ok(editOf({ ...tournament, stations, updatedAt: now }));
}

/**
 * Puts a match at a table. The match that was there takes its old table if it had one, and is
 * otherwise queued again.
 */
export function moveToStation(
  tournament: Tournament,
  meetingId: string,
  station: number,
  now: number,
): Result<Edit> {
  const { count = 0, calls = [] } = tournament.stations ?? {};
  if (!Number.isInteger(station) || station < 1 || station > count) {
    return refuse(`There is no table ${station}.`);
  }
  const meeting = findMeeting(tournament, meetingId);
  if (!meeting || meeting.result) return refuse('Only a match still to be played needs a table.');
  const clash = clashesWith(tournament, meeting).find((each) => each.station !== station);
  if (clash) return refuse(`${describeClash(meeting, clash)} Nobody can play two matches at once.`);

  const own = calls.find(({ fixture }) => fixture === meeting.fixture);
  const others = calls.flatMap((call): StationCall | [] => {
    if (call === own) return [];
    if (call.station !== station) return call;
    return own ? { ...call, station: own.station } : [];
  });
  const stations = {
    count,
    calls: [callOf(tournament.journal.state, meeting.fixture, station), ...others],
  };
  return ok(editOf({ ...tournament, stations, updatedAt: now }));
}

/**
 * Notes that a queued match has been begun on screen. Any match that one of its teams was called to
 * is queued again. Null if that changes nothing.
 */
export function beginOutOfTurn(tournament: Tournament, meeting: Meeting, now: number): Edit | null {
  const { stations } = tournament;
  if (!stations || stations.calls.some(({ fixture }) => fixture === meeting.fixture)) return null;
  const displaced = new Set(clashesWith(tournament, meeting).map(({ fixture }) => fixture));
  const calls = [
    callOf(tournament.journal.state, meeting.fixture, null),
    ...stations.calls.filter(({ fixture }) => !displaced.has(fixture)),
  ];
  return editOf({ ...tournament, stations: { ...stations, calls }, updatedAt: now });
}

/** "Match 1, at table 2, already has Owls." */
export function describeClash({ teams }: Meeting, clash: Meeting): string {
  const shared = Object.values(clash.teams)
    .filter(({ key }) => key === teams.home.key || key === teams.visitor.key)
    .map(({ name }) => inProse(name));
  const where = clash.station === null ? 'in play' : `at table ${clash.station}`;
  return `${clash.title}, ${where}, already has ${shared.join(' and ')}.`;
}
