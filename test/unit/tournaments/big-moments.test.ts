import { describe, expect, test } from 'vitest';
import {
  describeOutcome,
  outcomeRows,
} from '../../../src-renderer/features/tournament/views/title-odds-rows';
import { matchMoment } from '../../../src-renderer/parts/celebration/moment';
import { unwrap } from '../../../src-shared/base/result';
import { timelineOf, type Match } from '../../../src-shared/match/match';
import { exactTitleOdds } from '../../../src-shared/odds/title';
import { upsetTally } from '../../../src-shared/odds/title-upsets';
import { recordMatch } from '../../../src-shared/tournament/edit/results';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { matchSetupOf } from '../../../src-shared/tournament/view/match';
import { findMeeting, nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { beforeFirstMatch } from '../../../src-shared/tournament/view/outset';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { sportOf } from '../../fixtures/stored';
import { loggedMatch } from '../match/samples';
import { favourite, make, playOn, win } from '../tournament/build';

/** Home's chance with the book's home advantage. */
const HOME = 0.880187720572;

function momentOf(match: Match, tournament: Tournament | null = null) {
  const sport = sportOf(match);
  return matchMoment(sport, match, unwrap(timelineOf(sport, match)), tournament);
}

describe('a match is celebrated', () => {
  const pair = make('knockout', 2);
  const { terms } = matchSetupOf(pair, nextMeeting(pair)!, 0);

  // Home starts, and the side that trails starts the second half.
  test.each([
    ['=45 =35 =35 =45', undefined],
    ['=40 =40 =40', undefined],
    ['=36 =40 =36 =31', 'Won on the last roll! Owls 72–71 over Bears'],
    ['=36 =40 =36 =40', 'What an upset! Bears 80–72 over Owls, from a chance of 12%'],
    ['=40 =43 =46 =44', 'An upset on the last roll! Bears 87–86 over Owls, from a chance of 12%'],
  ])('after %s as %s', (log, words) => {
    const moment = momentOf(loggedMatch(log, { terms })) ?? undefined;
    expect(moment && `${moment.headline} ${moment.team.name} ${moment.story}`).toBe(words);
  });

  const played = (tournament: Tournament, id: string, log: string) => {
    const match = loggedMatch(log, matchSetupOf(tournament, findMeeting(tournament, id)!, 0));
    return momentOf(match, unwrap(recordMatch(tournament, match, 0)).tournament);
  };
  const [HOME_WINS, VISITORS_WIN] = ['=45 =35 =35 =45', '=36 =40 =36 =40'];

  test('for the title above an upset, but not for a third-place match played after the final', () => {
    const semis = win(win(make('knockout', 4, { thirdPlace: true }), 'k1.1', 'T1'), 'k1.2', 'T2');
    expect(played(semis, 'k2.1', VISITORS_WIN)).toMatchObject({
      kind: 'champion',
      team: { name: 'T2' },
    });
    expect(played(win(semis, 'k2.1', 'T1'), 't.1', HOME_WINS)).toBeNull();
  });

  test('for the champion of a league, who need not be playing', () => {
    const start = make('league', 4);
    let left = progressOf(start).total;
    const league = playOn(start, (meeting) => (--left > 0 ? favourite(meeting) : null));
    const last = nextMeeting(league)!;
    expect([last.teams.home.name, last.teams.visitor.name]).not.toContain('T1');
    expect(played(league, last.id, HOME_WINS)?.team.name).toBe('T1');
  });
});

describe('after the final', () => {
  const start = make('knockout', 4);
  const finished = win(win(win(start, 'k1.1', 'T1'), 'k1.2', 'T3'), 'k2.1', 'T3');

  test('upsets are counted against the sum of the underdogs’ chances', () => {
    const expected = expect.closeTo(3 * (1 - HOME), 9);
    expect(upsetTally(finished)).toEqual({ possible: 3, expected, actual: 2 });
    expect(upsetTally(start)).toEqual({ possible: 0, expected: 0, actual: 0 });
  });

  test('the odds at the start stand beside what happened', () => {
    const before = exactTitleOdds(beforeFirstMatch(finished))!;
    const third = (1 - HOME) * (HOME * (1 - HOME) + (1 - HOME) * HOME);
    const rows = outcomeRows(finished, before);
    expect(rows.map(({ entrant, happened, soFar }) => [entrant.name, happened, soFar])).toEqual([
      ['T1', '2nd · Final', expect.closeTo(HOME, 9)],
      ['T2', '=3rd · Semi-finals', null],
      ['T3', 'Champion', expect.closeTo(third, 9)],
      ['T4', '=3rd · Semi-finals', null],
    ]);
    expect(describeOutcome(finished, before)).toBe(
      'The title went to T3, at 2.5%. The favourite was T1, at 77.5%. These odds, from before the first match, are exact.',
    );
  });
});
