import { expect, test } from 'vitest';
import { questionAbout } from '../../../src-renderer/parts/tournament-words/edit-words';
import { unwrap } from '../../../src-shared/base/result';
import {
  forfeit,
  overrideHandicaps,
  replayMeeting,
  swapSides,
} from '../../../src-shared/tournament/edit/results';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture } from '../../../src-shared/tournament/view/fixture';
import { reopened } from '../../fixtures/stored';
import { make, win, winning } from './build';

const oneAll = () => win(win(make('knockout', 2, { bestOf: [3] }), 'k1.1.1', 'T1'), 'k1.1.2', 'T2');
const replayed = (t: Tournament, id: string) => unwrap(replayMeeting(t, id, 0)).tournament;
const kinds = (t: Tournament) =>
  findFixture(reopened(t), 'k1.1')!.meetings.map(({ result }) => result?.kind);

test('game 2 can be forfeited after game 1 was played again', () => {
  const t = win(replayed(oneAll(), 'k1.1.1'), 'k1.1.1', 'T1');
  const edit = unwrap(forfeit(t, 'k1.1.2', 'home', 0));
  expect(edit.cleared).toEqual([]);
  expect(kinds(edit.tournament)).toEqual(['win', 'forfeit']);
});

test('a forfeit is refused while an earlier game is open', () => {
  expect(forfeit(replayed(oneAll(), 'k1.1.1'), 'k1.1.2', 'home', 0)).toEqual({
    ok: false,
    reason: 'Game 1 must be played first.',
  });
});

test('forfeiting a game that was cleared also clears the games after it', () => {
  const edit = unwrap(forfeit(replayed(oneAll(), 'k1.1.1'), 'k1.1.1', 'home', 0));
  expect(edit.cleared.map(({ id }) => id)).toEqual(['k1.1.2']);
  expect(edit.discarded).toContain('cup/k1.1.2');
  expect(kinds(edit.tournament)).toEqual(['forfeit']);
});

test('sides and handicaps set for a game that is no longer needed are listed, and asked about', () => {
  let t = unwrap(swapSides(oneAll(), 'k1.1.3', 0)).tournament;
  t = unwrap(overrideHandicaps(t, 'k1.1.3', { home: { start: 5 }, visitor: {} }, 0)).tournament;
  expect(questionAbout(winning(t, 'k1.1.2', 'T2', 3), new Map())).toBeNull();
  expect(questionAbout(winning(t, 'k1.1.2', 'T1'), new Map())).toMatchObject({
    title: 'Clear what was set by hand?',
    items: [
      'Sides swapped for Match 1, game 3, Final: T2 v T1',
      'Handicaps set by hand for Match 1, game 3, Final: T2 v T1',
    ],
  });
});
