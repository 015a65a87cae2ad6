import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { matchIdOf, parseMatchId } from '../../../src-shared/match/match-id';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { newTeam } from '../../../src-shared/teams/team';
import { duplicate } from '../../../src-shared/tournament/edit/copies';
import { setResult } from '../../../src-shared/tournament/edit/set-result';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { layOut } from '../../../src-shared/tournament/layout/lay-out';
import { sourceOf } from '../../../src-shared/tournament/layout/plan';
import { Journal } from '../../../src-shared/tournament/play/journal';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture } from '../../../src-shared/tournament/view/fixture';
import {
  findMeeting,
  nextMeeting,
  playedMeetings,
  refOf,
} from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { reopened } from '../../fixtures/stored';
import { fixtures, make, win } from './build';

const rest = (t: Tournament) => simulateAll(t, { kind: 'rest' }, [], 0);

describe('a draw', () => {
  const level = { home: 70, visitor: 70 };
  const score = { scoreline: '70-70', totals: level, tally: level, overtimes: 0 };
  const result = { kind: 'draw', score, typed: true } as const;

  test('settles a fixture of a table, counts as half a win, and is stored', () => {
    const start = make('league', 4);
    const meeting = findMeeting(start, 'r1.1')!;
    const drawn = unwrap(setResult(start, meeting, result, 0)).tournament;
    const t = reopened(win(drawn, 'r1.2', 'home'));
    expect(findFixture(t, 'r1.1')).toMatchObject({
      status: 'drawn',
      winner: null,
      meeting: { result },
    });
    expect(progressOf(t).played).toBe(2);
    const shared = { played: 1, wins: 0, draws: 1, losses: 0 };
    expect(tablesOf(t)[0]!.rows).toMatchObject([
      { wins: 1, draws: 0 },
      { ...shared, scored: 70, conceded: 70 },
      { ...shared, scored: 70, conceded: 70 },
      { losses: 1, draws: 0 },
    ]);
    expect(placingsOf(t).map(({ draws, losses }) => [draws, losses].join())).toEqual([
      '0,0',
      '1,0',
      '1,0',
      '0,1',
    ]);
  });

  test('is refused in a bracket, by an edit and on opening', () => {
    const t = make('knockout', 2);
    const meeting = nextMeeting(t)!;
    expect(setResult(t, meeting, result, 0)).toMatchObject({
      reason: expect.stringContaining('needs a winner'),
    });
    const event = { kind: 'result', meeting: refOf(meeting), result } as const;
    expect(Journal.read(t.journal.plan, t.seed, [event])).toMatchObject({
      reason: expect.stringContaining('Line 1'),
    });
  });
});

describe('keys', () => {
  test('adding an entrant and a fixture to an early round renumbers nothing, and keeps all dice', () => {
    const fresh = make('groups-knockout', 8, { home: 'toss', playoffHome: 'toss' });
    const begun = simulateAll(fresh, { kind: 'round', id: 'r1' }, [], 0).tournament;

    const late = { ...newTeam('late', 'Late'), key: 8, seed: 9, line: 9, region: null };
    const plan = layOut(begun.format, begun.entrants, begun.sport);
    const group = plan.groups[0]!;
    plan.addEntrant(late);
    group.entrants.push(late.key);
    const seats = [sourceOf('entrant', group.entrants[0]), sourceOf('entrant', late.key)] as const;
    plan.addFixture(group.stage.rounds[0]!, group.section, ...seats);
    const journal = unwrap(Journal.read(plan, begun.seed, begun.journal.events));
    const grown = { ...begun, entrants: [...begun.entrants, late], journal };

    expect(nextMeeting(grown)!.id, 'it is played before round 2').toBe('r1.5');
    const others = <T extends { id: string }>(list: readonly T[]) =>
      list.filter(({ id }) => !id.endsWith('r1.5'));
    const names = (t: Tournament) =>
      others(fixtures(t)).map(({ id, key, number }) => [id, key, number]);
    expect(names(grown)).toEqual(names(begun));
    expect(playedMeetings(grown).map(({ result }) => result)).toEqual(
      playedMeetings(begun).map(({ result }) => result),
    );

    const [without, withLate] = [rest(begun).matches, others(rest(grown).matches)];
    expect(withLate.map(({ id, seed }) => [id, seed])).toEqual(
      without.map(({ id, seed }) => [id, seed]),
    );
    // The new result may change who qualifies, so only the groups must be played just the same.
    const inGroups = (matches: typeof without) => matches.filter(({ id }) => id.includes('/r'));
    expect(inGroups(withLate)).toEqual(inGroups(without));
    expect(tablesOf(rest(grown).tournament)[0]!.rows).toHaveLength(5);
  });

  test.each(FORMAT_KINDS)('a %s goes by seeds, whatever keys its entrants have', (kind) => {
    const usual = make(kind, 11, { advance: 2, thirdPlace: true });
    const entrants = usual.entrants.map((entrant) => ({ ...entrant, key: 40 - 3 * entrant.key }));
    const journal = Journal.start(layOut(usual.format, entrants, usual.sport), usual.seed);
    const story = (t: Tournament) => {
      const { tournament, matches } = rest(reopened(t));
      const placings = placingsOf(tournament).map(
        ({ place, entrant }) => `${place} ${entrant.name}`,
      );
      return { matches, placings, odds: titleOddsNow(t, 20).teams.map(({ title }) => title) };
    };
    expect(story({ ...usual, entrants, journal })).toEqual(story(usual));
  });
});

test('a journal is the same after others have been made from it', () => {
  const t = win(make('knockout', 4), 'k1.1', 'T1');
  const branches = [win(t, 'k1.2', 'T2'), win(t, 'k1.2', 'T3')];
  expect([t.journal.events.length, nextMeeting(t)!.id]).toEqual([1, 'k1.2']);
  expect(branches.map((each) => nextMeeting(each)!.teams.visitor.name)).toEqual(['T2', 'T3']);
  expect(branches[0]!.journal).not.toEqual(branches[1]!.journal);
});

test('a copy with results knows its original, and one without is no copy', () => {
  const { tournament } = rest(make('knockout', 4));
  const origin = { id: 'copy', seed: 1, now: 0 };
  const copy = reopened(duplicate(tournament, 'Copy', origin, true));
  expect([summaryOf(tournament).copyOf, summaryOf(copy).copyOf]).toEqual([null, 'cup']);
  expect(duplicate(copy, 'Afresh', origin, false).copyOf).toBeNull();
});

test('a match id can be taken apart again', () => {
  expect(parseMatchId(matchIdOf('a/b', 'k2.1'))).toEqual({
    tournamentId: 'a/b',
    meetingId: 'k2.1',
  });
  expect(parseMatchId('quick')).toBeNull();
});
