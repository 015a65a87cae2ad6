import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { matchupChance } from '../../../src-shared/match/terms';
import { setNeutral } from '../../../src-shared/tournament/edit/results';
import { changeRounds } from '../../../src-shared/tournament/edit/rounds';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { withRoundSetting } from '../../../src-shared/tournament/layout/round-settings';
import { standingsOf } from '../../../src-shared/tournament/play/standings';
import { FORMAT_KINDS, type RoundSetting } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture, findRound, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { termsOf } from '../../../src-shared/tournament/view/match';
import { findMeeting, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { venueNote } from '../../../src-shared/tournament/view/venue-note';
import { reopened } from '../../fixtures/stored';
import { fixtures, make, playOn, win } from './build';

const BOOK = 0.880187720572;
const chanceIn = (t: Tournament, id: string) =>
  matchupChance(t.sport, termsOf(t, findMeeting(t, id)!));
const changing = (t: Tournament, id: string, change: RoundSetting) =>
  changeRounds(t, withRoundSetting(t.format, findRound(t, id)!, change), 0);

test.each(FORMAT_KINDS)('in a neutral %s, nobody has an edge or is at home', (kind) => {
  const fresh = make(kind, 6, { home: 'neutral', playoffHome: 'neutral', bestOf: [3] });
  const { tournament, matches } = simulateAll(fresh, { kind: 'rest' }, [], 0);
  const t = reopened(tournament);
  expect(new Set(matches.map(({ neutral }) => neutral))).toEqual(new Set([true]));
  for (const meeting of playedMeetings(t)) {
    expect(meeting).toMatchObject({
      neutral: true,
      upset: false,
      winnerChance: expect.closeTo(0.5, 9),
    });
  }
  const seats = fixtures(t).flatMap((fixture) => fixture.seats);
  expect(seats.filter((seat) => seat.kind === 'team' && seat.atHome)).toEqual([]);
  expect(venueNote(t)).toBe('The matches are on neutral ground.');
});

describe('a neutral round', () => {
  test('moves the matches still to be played, and leaves those that are over', () => {
    const edit = unwrap(changing(win(make('knockout', 4), 'k1.1', 'T4'), 'k1', { neutral: true }));
    const t = reopened(edit.tournament);
    expect(edit).toMatchObject({ cleared: [], discarded: ['cup/k1.2'] });
    expect(findMeeting(t, 'k1.1')).toMatchObject({ neutral: false, upset: true });
    expect(chanceIn(t, 'k1.2')).toBeCloseTo(0.5, 9);
    expect(chanceIn(win(t, 'k1.2', 'T2'), 'k2.1')).toBeCloseTo(BOOK, 9);
  });

  test('is not counted by the balanced rule of a bracket', () => {
    const finalHost = (t: Tournament) =>
      findMeeting(win(win(t, 'k1.1', 'T1'), 'k1.2', 'T3'), 'k2.1')!.teams.home.name;
    const t = make('knockout', 4, { home: 'balanced' });
    expect(finalHost(t), 'T1 has hosted, and T3 has visited').toBe('T3');
    expect(finalHost(unwrap(changing(t, 'k1', { neutral: true })).tournament)).toBe('T1');
  });

  test('is not counted by the pairings of a Swiss', () => {
    const balances = (from: Tournament) => {
      const { journal } = playOn(from, ({ round }) => (round.id === 'r1' ? 'home' : null));
      return standingsOf(journal.state, journal.plan.groups[0]!).map(({ balance }) => balance);
    };
    const t = make('swiss', 4);
    expect(balances(t)).toEqual([1, 1, -1, -1]);
    expect(balances(unwrap(changing(t, 'r1', { neutral: true })).tournament)).toEqual([0, 0, 0, 0]);
  });

  test('can have its opposite: one round at home in a neutral tournament', () => {
    const neutral = make('knockout', 4, { home: 'neutral' });
    const t = unwrap(changing(neutral, 'k1', { neutral: false })).tournament;
    expect(roundsOf(t).map((round) => round.neutral)).toEqual([false, true]);
    expect(findMeeting(t, 'k1.1')!.teams.home.name).toBe('T1');
    expect(chanceIn(t, 'k1.1')).toBeCloseTo(BOOK, 9);
  });
});

test('one match can be neutral, and follows its round again once it is moved back', () => {
  const edit = unwrap(setNeutral(make('knockout', 4), 'k1.1', true, 0));
  const t = reopened(edit.tournament);
  expect(edit.discarded).toEqual(['cup/k1.1']);
  expect([chanceIn(t, 'k1.1'), chanceIn(t, 'k1.2')]).toEqual([
    expect.closeTo(0.5, 9),
    expect.closeTo(BOOK, 9),
  ]);
  expect(findFixture(t, 'k1.1')!.seats).toMatchObject([{ atHome: false }, { atHome: false }]);
  expect(setNeutral(win(t, 'k1.1', 'T1'), 'k1.1', false, 0).ok).toBe(false);

  const back = unwrap(setNeutral(t, 'k1.1', false, 0)).tournament;
  expect(findMeeting(back, 'k1.1')!.neutral).toBe(false);
  const moved = unwrap(changing(back, 'k1', { neutral: true })).tournament;
  expect(findMeeting(moved, 'k1.1')!.neutral).toBe(true);
});

describe('a round’s name', () => {
  test('can be changed after the final, and taken away again', () => {
    const played = playOn(make('knockout', 4));
    const edit = unwrap(changing(played, 'k2', { name: '  The  Big One ' }));
    expect(edit).toMatchObject({ cleared: [], discarded: [] });
    const t = reopened(edit.tournament);
    expect(playedMeetings(t).at(-1)!.round).toMatchObject({
      name: 'The Big One',
      usualName: 'Final',
    });
    expect(reopened(unwrap(changing(t, 'k2', { name: ' ' })).tournament).format).toEqual(
      played.format,
    );
    expect(changing(t, 'k2', { name: 'x'.repeat(81) })).toMatchObject({
      reason: expect.stringContaining('81 characters'),
    });
  });

  test.each(['knockout', 'double-knockout'] as const)(
    'stays with its round as a %s grows',
    (kind) => {
      let { format } = make(kind, 4);
      for (const round of roundsOf(make(kind, 4)).filter(({ name }) => /final/i.test(name))) {
        format = withRoundSetting(format, round, { name: `Our ${round.name}` });
      }
      const renamed = roundsOf(make(kind, 30, format)).filter(({ name }) => name.startsWith('Our'));
      expect(renamed).toHaveLength(Object.keys(format.roundSettings!).length);
      for (const { name, usualName } of renamed) expect(name).toBe(`Our ${usualName}`);
    },
  );
});
