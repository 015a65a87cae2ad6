import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { matchSchema, simulated, timelineOf } from '../../../src-shared/match/match';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { makeLog, parseLog } from '../../../src-shared/sports/core/log';
import { SPORTS } from '../../fixtures/sports';
import { sportOf } from '../../fixtures/stored';
import { loggedMatch, WORKED_GAME } from './samples';

test('a log reads back as it was written', () => {
  const log = '43165612 hard +2 =43 H V';
  expect(makeLog(unwrap(parseLog(log)))).toBe(log);
  expect(parseLog('123 457')).toEqual({ ok: false, reason: 'Entry 2 of the log cannot be read.' });
});

test('a finished match keeps its outcome beside its log', () => {
  const match = loggedMatch(WORKED_GAME);
  expect(match.outcome).toMatchObject({ winner: 'home', scoreline: '94-88', overtimes: 0 });
  expect(matchSchema.parse(match)).toEqual(match);
});

test('a comeback is the largest deficit at a break that the winner made up', () => {
  expect(loggedMatch('=30 =45 =50 =34').feats.comeback).toBe(15);
  expect(loggedMatch(WORKED_GAME).feats.comeback).toBe(0);
  const { terms } = loggedMatch('');
  const handicaps = { ...terms.handicaps, visitor: { rerolls: '123', start: 20 } };
  // No dice made the loser's head start, so catching it up is no comeback.
  expect(loggedMatch('=50 =35 =50 =35', { terms: { ...terms, handicaps } }).feats.comeback).toBe(0);
});

test('a log that breaks the rules names its entry', () => {
  expect(timelineOf(BUILT_IN_SPORTS.usual, { ...loggedMatch(''), log: '43165612 244' })).toEqual({
    ok: false,
    reason: 'Entry 2: Home must roll 4 dice, not 3.',
  });
});

test('undo never buys another roll: playing on from any point gives the same match', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SPORTS), fc.nat(), fc.nat(), ({ id }, seed, cut) => {
      const whole = unwrap(
        simulated(BUILT_IN_SPORTS.get(id), loggedMatch('', { sport: id, seed }), 0),
      );
      const words = whole.log.split(' ');
      const part = loggedMatch(words.slice(0, cut % words.length).join(' '), { sport: id, seed });
      expect(unwrap(simulated(sportOf(part), part, 0))).toEqual(whole);
    }),
  );
});
