import { expect, test } from 'vitest';
import { pairingQuestion } from '../../../src-renderer/parts/tournament-words/edit-words';
import { unwrap } from '../../../src-shared/base/result';
import { replayMeeting } from '../../../src-shared/tournament/edit/results';
import { withStationsFilled } from '../../../src-shared/tournament/tournament';
import { findMeeting, nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { reopened } from '../../fixtures/stored';
import { make, pairings, playRounds, winning } from './build';

const fresh = make('swiss', 8);
const first = nextMeeting(fresh)!.id;

test('a correction can leave every later round as it was played', () => {
  const before = playRounds(fresh, 2);
  const edit = winning(before, first, 'T5');
  expect(edit.cleared.length).toBeGreaterThan(0);
  const { tournament, cleared, matches, discarded } = edit.asPaired!;
  expect({ cleared, discarded }).toEqual({ cleared: [], discarded: [] });
  expect(matches).toMatchObject([{ id: findMeeting(before, first)!.matchId }]);

  const after = reopened(tournament);
  for (const round of ['r2', 'r3']) expect(pairings(after, round)).toEqual(pairings(before, round));
  const wins = (name: string) =>
    [before, after].map((t) => tablesOf(t)[0]!.rows.find((row) => row.entrant.name === name)!.wins);
  expect([wins('T1'), wins('T5')]).toEqual([
    [2, 1],
    [1, 2],
  ]);
});

test('there is no choice where the pairings stand anyway, or the result is only cleared', () => {
  const before = playRounds(fresh, 2);
  expect(winning(before, first, 'T1', 3).asPaired).toBeUndefined();
  expect(unwrap(replayMeeting(before, first, 0)).asPaired).toBeUndefined();
});

test('a round with no result is paired again unasked, unless its teams are at tables', () => {
  const asked = (before: typeof fresh) =>
    pairingQuestion(before, winning(before, first, 'T5'), new Map());
  const before = playRounds(fresh, 1);
  expect(asked(before)).toBeNull();
  const seated = withStationsFilled({ ...before, stations: { count: 4, calls: [] } });
  expect(asked(seated)).toMatchObject({
    text: expect.stringMatching(/Pairing again calls off .*T1.* at table 1/),
    gentler: 'Keep the pairings',
  });
});
