import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { defaultPolicy, fairPolicy } from '../../../src-shared/handicap/policy';
import { checkTournament } from '../../../src-shared/library/codec/check-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { newMatch, simulated } from '../../../src-shared/match/match';
import { matchupChance } from '../../../src-shared/match/terms';
import { isUnderdog, winnerChanceIn } from '../../../src-shared/match/upset';
import { exactTitleOdds } from '../../../src-shared/odds/title';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { withRating } from '../../../src-shared/teams/team';
import { nextSeason } from '../../../src-shared/tournament/edit/copies';
import { recordMatch, replayMeeting } from '../../../src-shared/tournament/edit/results';
import { changePolicy, changeRatings } from '../../../src-shared/tournament/edit/settings';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture } from '../../../src-shared/tournament/view/fixture';
import { matchSetupOf, termsOf } from '../../../src-shared/tournament/view/match';
import { findMeeting, lowerSeedWon } from '../../../src-shared/tournament/view/meeting';
import { beforeFirstMatch } from '../../../src-shared/tournament/view/outset';
import { SPORTS } from '../../fixtures/sports';
import { opened, reopened } from '../../fixtures/stored';
import { fixtures, make, playOn, teams, win } from './build';

const sport = SPORTS[0]!;
const VISITORS = 0.119812279428;
const fair = (t: Tournament) => reopened(unwrap(changePolicy(t, fairPolicy(sport), 0)).tournament);
const rerated = (t: Tournament, id: string, rating: number) =>
  reopened(unwrap(changeRatings(t, new Map([[id, rating]]), 0)).tournament);

function rated(...ratings: number[]) {
  const field = teams(ratings.length).map((team, place) =>
    withRating(team, sport.id, ratings[place]),
  );
  return make(
    'knockout',
    field.length,
    {},
    { teams: field, policy: defaultPolicy(sport, 'rating') },
  );
}

test('an underdog had under 40%', () => {
  expect([0.399, 1 - 0.6, 0.7 - 0.3, 0.45, null].map(isUnderdog)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test.each([
  ['a strong team that was typed later', [0, 12], 'T2', false, true],
  ['a weak team that was typed first', [0, 12], 'T1', true, false],
  ['a slightly weaker team', [1, 0], 'T2', false, true],
])('a win by %s goes by the odds, and not by the seeds', (_, ratings, winner, upset, lower) => {
  const t = reopened(win(rated(...ratings), 'k1.1', winner));
  const fixture = findFixture(t, 'k1.1')!;
  expect([fixture.upset, fixture.meeting!.upset]).toEqual([upset, upset]);
  expect(lowerSeedWon(t, fixture.meeting!)).toBe(lower);
});

describe('a result keeps the chance that it was played on', () => {
  test('through a new rating and a corrected score, until it is replayed', () => {
    const played = win(rated(12, 0), 'k1.1', 'T2');
    const { winnerChance } = findMeeting(played, 'k1.1')!;
    expect(winnerChance).toBeCloseTo(0.138, 1);
    const t = win(rerated(played, 't2', 24), 'k1.1', 'T2', 3);
    expect(findMeeting(t, 'k1.1')).toMatchObject({ upset: true, winnerChance, overridden: false });
    const again = win(unwrap(replayMeeting(t, 'k1.1', 0)).tournament, 'k1.1', 'T2');
    expect(findMeeting(again, 'k1.1')!.winnerChance).toBeCloseTo(1 - winnerChance!, 9);
  });

  test('when the policy changed while it was being played', () => {
    const start = make('knockout', 2);
    const begun = newMatch(matchSetupOf(start, findMeeting(start, 'k1.1')!, 0));
    const match = unwrap(simulated(sport, begun, 0));
    const t = reopened(unwrap(recordMatch(fair(start), match, 0)).tournament);
    const meeting = findMeeting(t, 'k1.1')!;
    expect(Math.abs(meeting.winnerChance! - 0.5)).toBeCloseTo(0.5 - VISITORS, 9);
    expect(meeting.winnerChance).toBe(winnerChanceIn(sport, match));
    expect(termsOf(t, meeting).handicaps).toEqual(match.terms.handicaps);
  });

  test('when it was stored without one', () => {
    const stored = encodeTournament(win(make('knockout', 4), 'k1.1', 'T4'));
    const old = opened({
      ...stored,
      terms: [],
      journal: stored.journal.map((row) => row.slice(0, -1)),
    });
    for (const t of [old, fair(old)]) {
      const meeting = findMeeting(t, 'k1.1')!;
      expect(meeting).toMatchObject({ upset: true, winnerChance: expect.closeTo(VISITORS, 9) });
      expect(matchupChance(sport, termsOf(t, meeting))).toBeCloseTo(1 - VISITORS, 9);
    }
  });

  test('for a whole series, though its last game was not needed', () => {
    const t = playOn(make('knockout', 2, { bestOf: [3] }), () => 'T2');
    const [away, home] = [VISITORS, 1 - VISITORS];
    const chance = away * home + away * (1 - home) * away + (1 - away) * home * away;
    for (const each of [t, fair(t)]) {
      expect(findFixture(each, 'k1.1')).toMatchObject({
        upset: true,
        winnerChance: expect.closeTo(chance, 9),
        meetings: [{ upset: true }, { upset: false }],
      });
    }
  });
});

test('showing a finished bracket solves no match, and like results are stored once', () => {
  const t = playOn(make('knockout', 16), () => 'visitor');
  const unsolvable = { ...sport, id: 'unsolvable', odds: undefined as never };
  expect(fixtures({ ...reopened(t), sport: unsolvable }).filter(({ upset }) => upset)).toHaveLength(
    15,
  );
  expect(encodeTournament(t).terms).toHaveLength(1);
});

test.each([
  ['are missing', [], 'Line 1 of its results cannot be read'],
  ['have an impossible chance', [[{}, {}, 1.5, false]], 'Line 1 of its results cannot be read'],
  ['suit another sport', [[{ return: 1 }, {}, 0.5, false]], 'Line 1 of its results has handicaps'],
] as const)('a result whose terms %s is refused', (_, terms, words) => {
  const stored = { ...encodeTournament(playOn(make('knockout', 2))), terms };
  expect(checkTournament(stored, BUILT_IN_SPORTS)).toMatchObject({
    reason: expect.stringContaining(words),
  });
});

test('the odds before the first match outlast results, a new rating and a new policy', () => {
  const titles = (t: Tournament) => exactTitleOdds(t)!.teams.map(({ title }) => title);
  const start = rated(9, 4, 0, -3);
  const end = playOn(fair(rerated(win(start, 'k1.1', 'T4'), 't4', 20)));
  expect(titles(reopened(beforeFirstMatch(end)))).toEqual(titles(start));
  const unplayed = rerated(start, 't4', 20);
  expect(titles(beforeFirstMatch(unplayed))).toEqual(titles(unplayed));
  expect(titles(unplayed)).not.toEqual(titles(start));
});

test('ratings are stored, and go on to the next season', () => {
  const next = unwrap(nextSeason(reopened(playOn(rated(3, 7.5), () => 'T2'))));
  expect(next.teams.map(({ ratings }) => ratings?.[sport.id])).toEqual([7.5, 3]);
});
