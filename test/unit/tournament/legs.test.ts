import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { fixtures, labels, make, range } from './build';

/** The teams that have three Home or three away games running. */
function threeRunning(tournament: Tournament) {
  const runs = new Map<string, string>();
  for (const { teams } of readyMeetings(tournament)) {
    runs.set(teams.home.name, `${runs.get(teams.home.name) ?? ''}H`);
    runs.set(teams.visitor.name, `${runs.get(teams.visitor.name) ?? ''}A`);
  }
  return [...runs].filter(([, run]) => /HHH|AAA/.test(run)).map(([name]) => name);
}

test.each([2, 3, 4])('%i legs give nobody three Home or away games running', (legs) => {
  for (const count of [...range(5, 24), 64]) {
    expect(threeRunning(make('league', count, { legs })), `${count} teams`).toEqual([]);
  }
  expect(threeRunning(make('groups-knockout', 20, { groups: 3, legs }))).toEqual([]);
});

test('no return match follows straight on the first', () => {
  const met = new Map<string, number>();
  for (const { teams, round } of readyMeetings(make('league', 6, { legs: 4 }))) {
    const pair = [teams.home.name, teams.visitor.name].sort().join();
    expect(round.number - (met.get(pair) ?? -9)).toBeGreaterThanOrEqual(4);
    met.set(pair, round.number);
  }
});

test('a stored league keeps the order that it was made with', () => {
  const made = make('league', 6, { legs: 2 });
  const stored = encodeTournament(made);
  const schedule = (shiftedLegs?: true) =>
    fixtures(
      unwrap(
        decodeTournament({ ...stored, format: { ...stored.format, shiftedLegs } }, BUILT_IN_SPORTS),
      ),
    ).map(labels);
  const firstLeg = fixtures(made).slice(0, 15).map(labels);
  const mirrored = firstLeg.map((pair) => pair.split(' v ').reverse().join(' v '));
  expect(schedule()).toEqual([...firstLeg, ...mirrored]);
  expect(schedule(true)).toEqual([...firstLeg, ...mirrored.slice(3), ...mirrored.slice(0, 3)]);
});
