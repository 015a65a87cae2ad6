import { expect, test } from 'vitest';
import { verdictOf } from '../../../src-renderer/features/match/sheet/result-words';
import { beforeLastMove, restOfStretch } from '../../../src-renderer/features/match/session/moves';
import { withTyped } from '../../../src-renderer/features/match/sheet/typed-dice';
import { unwrap } from '../../../src-shared/base/result';
import { timelineOf } from '../../../src-shared/match/match';
import { extend } from '../../../src-shared/match/timeline';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { sportById } from '../../fixtures/sports';
import { loggedMatch, WORKED_GAME } from './samples';

const tennis = sportById('tennis');
const rally = (log: string) =>
  unwrap(timelineOf(BUILT_IN_SPORTS.get('tennis'), loggedMatch(log, { sport: 'tennis' })));

test('skipping stops at the end of the point, the game or the set', () => {
  const start = rally('hard 233');
  tennis.stretches(start.state).forEach((_, stretch) => {
    const end = unwrap(extend(tennis, start, restOfStretch(tennis, start, 7, stretch)));
    expect(tennis.stretches(end.state)[stretch]!.completed).toBe(1);
    expect(tennis.stretches(end.steps.at(-1)!.before)[stretch]!.completed).toBe(0);
  });
});

test('undo goes back past the computer’s replies, unless their dice were real', () => {
  const timeline = rally('hard 233 44 soft 33');
  const players = { home: 'person', visitor: 'computer' } as const;
  expect(beforeLastMove(tennis, timeline, players, false)).toBe(1);
  expect(beforeLastMove(tennis, timeline, players, true)).toBe(4);
  const served = rally('hard 233');
  expect(beforeLastMove(tennis, served, { home: 'computer', visitor: 'person' }, false)).toBeNull();
});

test('typed dice are checked as they come', () => {
  expect(withTyped([4], '3, 1 6', 4)).toEqual({ ok: true, value: [4, 3, 1, 6] });
  expect(withTyped([4], '7', 4)).toEqual({ ok: false, reason: 'A die shows 1 to 6, not 7.' });
  expect(withTyped([4], '3165', 4)).toEqual({
    ok: false,
    reason: 'Too many dice: this roll takes 4 dice, not 5.',
  });
});

test('the verdict reads from the winner’s side', () => {
  expect(verdictOf(loggedMatch('=30 =45 =40 =34'))).toBe('Victory for Bears, 79–70');
});

test('a verdict drops the brackets of a tie-break that was the whole match', () => {
  const match = loggedMatch(WORKED_GAME);
  const verdict = (scoreline: string) =>
    verdictOf({ ...match, outcome: { ...match.outcome!, scoreline } });
  expect(verdict('[10-8]')).toMatch(/, 10–8$/);
  expect(verdict('6-4 3-6 [10-8]')).toMatch(/ \[10–8\]$/);
});
