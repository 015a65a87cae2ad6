import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { caughtUp } from '../../../src-shared/tournament/edit/catch-up';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { winnerOf } from '../../../src-shared/tournament/play/result';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import { nextMeeting, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { make, winning } from './build';

const rest = (from: Parameters<typeof simulateAll>[0]) =>
  simulateAll(from, { kind: 'rest' }, [], 0);

test.each(FORMAT_KINDS)('an old copy of a %s catches up with its matches, in any order', (kind) => {
  const old = make(kind, 9, { bestOf: [3] });
  const { tournament, matches } = rest(old);
  const edit = caughtUp(old, matches.toReversed(), 0);
  expect(edit).toMatchObject({ discarded: [], matches: [] });
  expect(placingsOf(edit.tournament)).toEqual(placingsOf(tournament));
});

test('a score corrected since the copy is corrected in it', () => {
  const start = make('knockout', 4);
  const { id } = nextMeeting(start)!;
  const old = winning(start, id, 'home').tournament;
  const { tournament } = caughtUp(old, winning(old, id, 'visitor').matches, 0);
  expect(playedMeetings(tournament).map(({ result }) => winnerOf(result))).toEqual(['visitor']);
});

test('a match that rests on a lost forfeit is kept as a quick match', () => {
  const old = make('knockout', 4);
  const { matches } = rest(unwrap(forfeit(old, nextMeeting(old)!.id, 'home', 0)).tournament);
  const edit = caughtUp(old, matches, 0);
  expect(playedMeetings(edit.tournament)).toHaveLength(1);
  expect(edit.discarded).toEqual([matches[1]!.id]);
  expect(edit.matches).toMatchObject([{ tournament: null, log: matches[1]!.log }]);
});

test('a match that is older than the copy does not undo a correction in it', () => {
  const start = make('knockout', 4);
  const { id } = nextMeeting(start)!;
  const first = winning(start, id, 'home');
  const corrected = { ...winning(first.tournament, id, 'visitor').tournament, updatedAt: Infinity };
  const { tournament, matches } = caughtUp(corrected, first.matches, 0);
  expect(playedMeetings(tournament).map(({ result }) => winnerOf(result))).toEqual(['visitor']);
  expect(matches).toMatchObject([{ tournament: null }]);
});
