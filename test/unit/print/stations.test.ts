import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { newMatch } from '../../../src-shared/match/match';
import { setStationCount } from '../../../src-shared/tournament/edit/stations';
import { matchSetupOf } from '../../../src-shared/tournament/view/match';
import { findMeeting } from '../../../src-shared/tournament/view/meeting';
import { make, playOn, win } from '../tournament/build';
import { printed } from './read-back';

const fresh = unwrap(setStationCount(make('knockout', 8), 2, 0)).tournament;
const tournament = win(fresh, 'k1.1', 'home');
const begun = {
  ...newMatch(matchSetupOf(tournament, findMeeting(tournament, 'k1.2')!, 0)),
  log: '43165612',
};
const subject = { kind: 'tournament', tournament, matches: [begun] } as const;

test('the pairings show each match in play, its table and its score, and who is next', async () => {
  const { text } = await printed('pairings', subject);
  expect(text).toMatch(/Table Match Home Visitors Result 1 T1 .*90–80/);
  expect(text).toMatch(/2 2 T4 .* In play, \d+–\d+ 1 3 T2 .* In play 4 T3 .* Up next/);
});

test('a score sheet names its table', async () => {
  expect((await printed('score-sheet', subject)).text).toMatch(/Match 3 · Table 1/i);
});

test('rounds that are over have no column for tables', async () => {
  const { text } = await printed('pairings', { ...subject, tournament: playOn(tournament) });
  expect(text).not.toMatch(/Table|In play|Up next/);
});
