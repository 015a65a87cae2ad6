import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { storedTournamentSchema } from '../../../src-shared/library/codec/stored-tournament';
import { newTeam } from '../../../src-shared/teams/team';
import { duplicate } from '../../../src-shared/tournament/edit/copies';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { editOf } from '../../../src-shared/tournament/edit/edit';
import { addEntrant } from '../../../src-shared/tournament/edit/field';
import { pairRoundAgain } from '../../../src-shared/tournament/edit/pairings';
import { replayMeeting } from '../../../src-shared/tournament/edit/results';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import {
  beginOutOfTurn,
  moveToStation,
  setStationCount,
} from '../../../src-shared/tournament/edit/stations';
import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
import { FORMAT_KINDS, type FormatKind } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import {
  findMeeting,
  readyMeetings,
  type Meeting,
} from '../../../src-shared/tournament/view/meeting';
import { meetingToPlay, nowPlaying } from '../../../src-shared/tournament/view/now-playing';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { labels, make, ORIGIN, setup, win } from './build';

const onTables = (kind: FormatKind, teams: number, stationCount: number, format = {}) =>
  make(kind, teams, format, { stationCount });

/** "1: k1.1" for each match in play. */
const seating = (t: Tournament, begun: string[] = []) =>
  nowPlaying(t, begun).playing.map(({ meeting }) => `${meeting!.station ?? '-'}: ${meeting!.id}`);
const queue = (t: Tournament, begun: string[] = []) =>
  nowPlaying(t, begun).queue.map(({ id }) => id);

const pairing = ({ round, teams }: Pick<Meeting, 'round' | 'teams'>) =>
  [round.id, teams.home.name, teams.visitor.name].sort().join();

function restarted(t: Tournament) {
  const stored = storedTournamentSchema.parse(JSON.parse(JSON.stringify(encodeTournament(t))));
  return unwrap(decodeTournament(stored, BUILT_IN_SPORTS));
}

test('a table that comes free takes the next match, and the others stay put', () => {
  let t = onTables('knockout', 8, 2);
  expect(seating(t)).toEqual(['1: k1.1', '2: k1.2']);
  expect(queue(t)).toEqual(['k1.3', 'k1.4']);
  t = win(t, 'k1.2', 'home');
  expect(seating(t)).toEqual(['1: k1.1', '2: k1.3']);
  t = win(restarted(t), 'k1.1', 'home');
  expect(seating(t)).toEqual(['1: k1.4', '2: k1.3']);
  expect(queue(t)).toEqual(['k2.1']);
  expect(meetingToPlay(t)!.id).toBe('k1.3');
  expect(seating(duplicate(t, 'Again', ORIGIN, false))).toEqual(['1: k1.1', '2: k1.2']);
  expect(setupOf(t).stationCount).toBe(2);
});

test('simulating a match frees its table alone', () => {
  const { tournament } = simulateAll(
    onTables('knockout', 8, 2),
    { kind: 'meeting', id: 'k1.1' },
    [],
    0,
  );
  expect(seating(tournament)).toEqual(['1: k1.3', '2: k1.2']);
});

test('when the pairings change, two who still meet keep their table', () => {
  let t = onTables('swiss', 8, 2);
  const pairs = () =>
    nowPlaying(t, []).playing.map(({ seats }) =>
      seats
        .map(({ label }) => label)
        .sort()
        .join(' v '),
    );
  expect(pairs()).toEqual(['T1 v T5', 'T2 v T6']);
  const seats = [2, 7, 3, 6, 1, 5, 4, 0];
  const journal = t.journal.rewritten([{ kind: 'pairing', round: 'r1', seats, byHand: true }]);
  t = editOf({ ...t, journal }).tournament;
  expect(seating(t)).toEqual(['1: r1.4', '2: r1.3']);
  expect(pairs()).toEqual(['T1 v T5', 'T2 v T6']);
});

test('a series keeps its table from game to game', () => {
  const t = win(onTables('knockout', 4, 1, { bestOf: [3] }), 'k1.1.1', 'home');
  expect(seating(t)).toEqual(['1: k1.1.2']);
});

test('when all that is ready is in play, the queue names what comes after', () => {
  const { free, queue } = nowPlaying(onTables('knockout', 4, 3), []);
  expect(free).toEqual([3]);
  expect(queue.map(labels)).toEqual(['Winner of match 1 v Winner of match 2']);
});

test('two who finish early are not sent into their return match', () => {
  const t = win(onTables('league', 4, 2, { legs: 2 }), 'r1.1', 'home');
  expect(seating(t)).toEqual(['2: r1.2']);
  expect(seating(win(t, 'r1.2', 'home'))).toEqual(['1: r2.1', '2: r2.2']);
});

test('with no tables, the matches that were begun are in play, and are not next', () => {
  const t = make('knockout', 8);
  expect(seating(t, ['k1.3', 'k1.1'])).toEqual(['-: k1.1', '-: k1.3']);
  expect(queue(t, ['k1.3', 'k1.1'])).toEqual(['k1.2', 'k1.4']);
  const seated = unwrap(setStationCount(t, 2, 0, { begun: ['k1.3'] })).tournament;
  expect(seating(seated)).toEqual(['1: k1.3', '2: k1.1']);
});

test('a table that is taken away finishes its match, unless that is queued again', () => {
  const t = onTables('knockout', 8, 3);
  const fewer = unwrap(setStationCount(t, 2, 0)).tournament;
  expect(seating(restarted(fewer))).toEqual(['1: k1.1', '2: k1.2', '3: k1.3']);
  expect(seating(win(fewer, 'k1.3', 'home'))).toEqual(['1: k1.1', '2: k1.2']);
  const requeued = unwrap(setStationCount(t, 2, 0, { requeue: true })).tournament;
  expect(queue(requeued)).toEqual(['k1.3', 'k1.4']);
  expect(seating(unwrap(setStationCount(t, 0, 0)).tournament)).toEqual([]);
});

test('a match can be moved to another table, or called out of the queue', () => {
  const t = onTables('knockout', 8, 2);
  const moved = (id: string, to: number) => unwrap(moveToStation(t, id, to, 0)).tournament;
  expect(seating(moved('k1.1', 2))).toEqual(['1: k1.2', '2: k1.1']);
  expect(seating(moved('k1.4', 1))).toEqual(['1: k1.4', '2: k1.2']);
  expect(queue(moved('k1.4', 1))).toEqual(['k1.1', 'k1.3']);
});

test('a match begun out of turn holds its teams, and gets the next table', () => {
  const begin = (t: Tournament, id: string) => beginOutOfTurn(t, findMeeting(t, id)!, 0);
  const t = begin(onTables('knockout', 8, 2), 'k1.4')!.tournament;
  expect(seating(t)).toEqual(['1: k1.1', '2: k1.2', '-: k1.4']);
  expect(begin(t, 'k1.4')).toBeNull();
  expect(seating(win(t, 'k1.2', 'home'))).toEqual(['1: k1.1', '2: k1.4']);
  expect(seating(begin(onTables('league', 4, 2), 'r3.2')!.tournament)).toEqual([
    '1: r3.2',
    '2: r3.1',
  ]);
});

test('what cannot work is explained', () => {
  const t = onTables('league', 4, 2);
  for (const count of [-1, 1.5, 100, NaN]) {
    const reason = `The number of tables must be a whole number from 0 to 99, not ${count}.`;
    expect(setStationCount(t, count, 0)).toMatchObject({ reason });
    const given = setup('league', 4, {}, { stationCount: count });
    expect(createTournament(given, ORIGIN)).toMatchObject({ reason });
  }
  expect(moveToStation(t, 'r1.1', 3, 0)).toMatchObject({ reason: 'There is no table 3.' });
  expect(moveToStation(t, 'r2.1', 1, 0)).toMatchObject({
    reason: expect.stringMatching(/^Match 2, at table 2, already has T\d\. Nobody can play two/),
  });
  expect(moveToStation(win(t, 'r1.1', 'home'), 'r1.1', 1, 0).ok).toBe(false);
});

test('in any evening nobody is at two tables, no match is moved, and no table idles', () => {
  const steps = fc.array(fc.tuple(fc.nat(19), fc.nat(99)), { minLength: 30, maxLength: 60 });
  const evening = fc.tuple(
    fc.constantFrom(...FORMAT_KINDS),
    fc.integer({ min: 4, max: 11 }),
    fc.integer({ min: 1, max: 6 }),
  );
  fc.assert(
    fc.property(evening, steps, (given, steps) => {
      let t = onTables(...given);
      const played: string[] = [];
      for (const [what, pick] of steps) {
        const before = nowPlaying(t, []).playing;
        expect(before.length === 0).toBe(progressOf(t).finished);
        if (before.length === 0) break;
        const { id, round } = before[pick % before.length]!;
        const odd = [
          () => setStationCount(t, 1 + (pick % 6), 0),
          () => withdraw(t, `t${1 + (pick % given[1])}`, 0),
          () => replayMeeting(t, played[pick % played.length] ?? id, 0),
          () => addEntrant(t, newTeam(`late${pick}`, `Late ${pick}`), 0, 0),
          () => pairRoundAgain(t, 0),
          () => swapPlaces(t, round.id, { entrant: pick % 4 }, { entrant: pick % given[1] }, 0),
        ][what]?.();
        if (!odd) played.push(id);
        t = odd ? (odd.ok ? odd.value.tournament : t) : win(t, id, pick < 50 ? 'home' : 'visitor');
        expect(seating(restarted(t))).toEqual(seating(t));

        const { playing, free } = nowPlaying(t, []);
        const teams = playing.flatMap(({ seats }) => seats.map(({ label }) => label));
        expect(new Set(teams).size).toBe(teams.length);
        expect(new Set(playing.map(({ meeting }) => meeting!.station)).size).toBe(playing.length);
        const stations = new Map(readyMeetings(t).map((each) => [pairing(each), each.station]));
        for (const { station, ...meeting } of before.map(({ meeting }) => meeting!)) {
          if (stations.has(pairing(meeting))) expect(stations.get(pairing(meeting))).toBe(station);
        }
        const couldStart = readyMeetings(t).filter(
          (each) =>
            !teams.includes(each.teams.home.name) && !teams.includes(each.teams.visitor.name),
        );
        if (free.length > 0) expect(couldStart).toEqual([]);
      }
    }),
    { numRuns: 60 },
  );
});
