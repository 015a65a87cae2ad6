import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { checkTournament } from '../../../src-shared/library/codec/check-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';
import { keepApart } from '../../../src-shared/tournament/edit/apart';
import { duplicate, nextSeason } from '../../../src-shared/tournament/edit/copies';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { addEntrant } from '../../../src-shared/tournament/edit/field';
import {
  addFixture,
  addFixtures,
  dropFixture,
  moveFixture,
} from '../../../src-shared/tournament/edit/fixtures';
import { createWithResults } from '../../../src-shared/tournament/edit/listed-results';
import { setNeutral } from '../../../src-shared/tournament/edit/results';
import { reviseSetup } from '../../../src-shared/tournament/edit/settings';
import { openWithin, simulateAll, type Scope } from '../../../src-shared/tournament/edit/simulate';
import { setSittingOut } from '../../../src-shared/tournament/edit/sit-out';
import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { agreesWith } from '../../../src-shared/tournament/view/match';
import { findMeeting } from '../../../src-shared/tournament/view/meeting';
import { homeFirst } from '../../../src-shared/tournament/view/meeting-words';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import {
  lineOfDate,
  linesOf,
  roundsOfGroup,
} from '../../../src-shared/tournament/view/schedule-lines';
import { collegeSchedule } from '../../fixtures/college-schedule';
import { sportById } from '../../fixtures/sports';
import { reopened } from '../../fixtures/stored';
import { fair, fixtures, made, make, ORIGIN, playOn, reasonOf, setup } from './build';
import { schedules, withSchedule } from './random-schedule';

const row = (home: number, visitor: number, more: Partial<ListedFixture> = {}): ListedFixture => ({
  home: `t${home}`,
  visitor: `t${visitor}`,
  ...more,
});
const own = (...schedule: ListedFixture[]) => reopened(make('league', 4, {}, { schedule }));
const rest = (t: Tournament) => simulateAll(t, { kind: 'rest' }, [], 0);

/** "Round 1: T1 v T2, T3 v T4", for each round. */
function listing(t: Tournament) {
  return roundsOf(t).map((round) => {
    const pairs = fixturesIn(t, round).map((each) => homeFirst(each).map(({ label }) => label));
    return `${round.name}: ${pairs.map((pair) => pair.join(' v ')).join(', ')}`;
  });
}

describe('laying out', () => {
  test('rows with neither round nor date are dealt in order, with nobody twice in a round', () => {
    expect(listing(own(row(1, 2), row(4, 3), row(1, 2), row(1, 3), row(2, 4)))).toEqual([
      'Round 1: T1 v T2, T4 v T3',
      'Round 2: T1 v T2',
      'Round 3: T1 v T3, T2 v T4',
    ]);
  });

  test('dates make the rounds, double-headers and all, and rows with none come last', () => {
    const [first, second] = [{ date: '2031-12-31' }, { date: '2032-01-03' }];
    expect(listing(own(row(3, 4), row(2, 1, second), row(1, 2, first), row(2, 1, second)))).toEqual(
      ['Wed 31 Dec 2031: T1 v T2', 'Sat 3 Jan 2032: T2 v T1, T2 v T1', 'No date: T3 v T4'],
    );
  });

  test('rounds keep their numbers and names, and go by date within', () => {
    const t = own(
      row(1, 2, { roundName: 'Derby day' }),
      row(1, 3, { round: 5, date: '2031-03-02' }),
      row(1, 4, { round: 5, date: '2031-03-01' }),
      row(2, 3, { round: 0 }),
      row(2, 4, { round: 2, roundName: 'Week 2' }),
    );
    expect(listing(t)).toEqual([
      'Round 0: T2 v T3',
      'Week 2: T2 v T4',
      'Round 5: T1 v T4, T1 v T3',
      'Derby day: T1 v T2',
    ]);
  });

  test('Home and the ground are as listed, whatever the home rule', () => {
    const schedule = [row(4, 1, { neutral: true }), row(3, 2)];
    const t = make('league', 4, { home: 'higher-seed' }, { schedule });
    expect(listing(t)).toEqual(['Round 1: T4 v T1, T3 v T2']);
    expect(fixtures(t).map(({ meeting }) => meeting!.neutral)).toEqual([true, false]);
    expect(findMeeting(made(setNeutral(t, 'r1.1', false, 0)), 'r1.1')!.neutral).toBe(false);
  });

  test('any schedule has exactly its rows, and its set-up makes it again', () => {
    const text = ({ home, visitor, date, neutral }: ListedFixture) =>
      [home, visitor, date, neutral].join();
    const property = fc.property(fc.integer({ min: 4, max: 9 }), schedules, (count, rows) => {
      const { schedule } = withSchedule(count, rows);
      const t = reopened(make('league', count, { groups: 2, advance: 1 }, { schedule }));
      expect(setupOf(t).schedule!.map(text).sort()).toEqual(schedule.map(text).sort());
      const again = unwrap(createTournament(setupOf(t), ORIGIN));
      expect(listing(again)).toEqual(listing(t));
      expect(rest(again).matches).toEqual(rest(t).matches);
      expect(progressOf(rest(t).tournament)).toMatchObject({
        played: schedule.length + 1,
        finished: true,
      });
    });
    fc.assert(property, { numRuns: 40 });
  });

  test.each([
    [[], 'The schedule has no fixtures.'],
    [[row(1, 2), row(9, 2)], 'Row 2 of the schedule: Home is not one of the teams.'],
    [[row(1, 9)], 'Row 1 of the schedule: The Visitors are not one of the teams.'],
    [[row(3, 3)], 'Row 1 of the schedule: “T3” cannot play itself.'],
    [[row(1, 2, { date: '2031-02-29' })], '“2031-02-29” is not a date'],
    [[row(1, 2, { round: 1.5 })], 'A round is a whole number up to 1,000, not 1.5.'],
    [[row(1, 2, { round: 1 }), row(1, 3)], 'Row 2 of the schedule has no round'],
    [Array(1001).fill(row(1, 2)), 'That makes 1,001 rounds; the most is 1,000.'],
    [Array(20_001).fill(row(1, 2)), 'That makes 20,001 fixtures; the most is 20,000.'],
  ])('refuses schedule %#', (schedule, reason) => {
    expect(checkSetup(setup('league', 4, {}, { schedule })).faults).toMatchObject([
      { field: 'schedule', reason: expect.stringContaining(reason) },
    ]);
  });

  test('warns of a team with no fixture', () => {
    const { warnings } = checkSetup(setup('league', 4, {}, { schedule: [row(1, 2)] }));
    expect(warnings).toMatchObject([{ reason: 'The schedule has no fixture for “T3” and “T4”.' }]);
  });

  test.each([
    [[1, 0, 0]],
    [[1, 0, 9]],
    [[0, 0, 1]],
    [['1', 0, 1]],
    [[1, 0, 1, 'soon']],
    [[1, 0, 1, null, 1]],
  ])('a stored row %j is named, and not skipped', (damaged) => {
    const stored = encodeTournament(own(row(1, 2)));
    const schedule = { rounds: [{}], fixtures: [[1, 0, 1], damaged] } as never;
    expect(reasonOf(checkTournament({ ...stored, schedule }, BUILT_IN_SPORTS))).toBe(
      'Line 2 of its schedule cannot be read.',
    );
  });

  test('a college season is stored as rows, and plays to the end', () => {
    const { teams, schedule } = collegeSchedule(360, 32);
    const t = reopened(
      make('league', 360, { advance: 1, wildcards: 32 }, { teams, schedule, ...fair('soccer') }),
    );
    expect(schedule.length).toBeGreaterThan(5400);
    expect(JSON.stringify(encodeTournament(t).schedule).length).toBeLessThan(28 * schedule.length);
    expect(progressOf(reopened(rest(t).tournament)).played).toBe(schedule.length + 63);
  }, 60_000);
});

describe('scores', () => {
  const scored = (schedule: ListedFixture[], sport = 'college-basketball') =>
    createWithResults(
      setup('league', 4, {}, { schedule, sport: sportById(sport), stationCount: 1 }),
      ORIGIN,
    );

  test('come in as typed results of their own rows, in whatever order those are', () => {
    const edit = scored([
      row(1, 2, { round: 2, score: '70-81' }),
      row(3, 4, { round: 2 }),
      row(1, 2, { round: 1, score: '90-66' }),
    ]);
    const t = made(edit);
    expect(fixtures(t).map(({ meeting }) => meeting!.result)).toMatchObject([
      { winner: 'home', typed: true, score: { scoreline: '90-66' } },
      { winner: 'visitor', typed: true, score: { scoreline: '70-81' } },
      null,
    ]);
    expect(unwrap(edit).matches.map((match) => agreesWith(t, match))).toEqual([true, true]);
    expect(t.stations!.calls).toMatchObject([{ fixture: 2, station: 1 }]);
  });

  test('one that cannot stand refuses all, unless it is marked as real', () => {
    const rows = [row(1, 2, { round: 2, score: '7-3' }), row(3, 4, { round: 1, score: '5-2' })];
    expect(reasonOf(scored(rows, 'pro-football'))).toMatch(/^Row 2 of the schedule, T3 v T4: /);
    const real = rows.map((each) => ({ ...each, real: true as const }));
    expect(progressOf(made(scored(real, 'pro-football'))).played).toBe(2);
    expect(reasonOf(scored([row(1, 2, { score: '80-80', real: true })]))).toMatch(/^Row 1 /);
  });

  test('a revised set-up brings its scores too', () => {
    const t = make('league', 4);
    const edit = unwrap(
      reviseSetup(t, { ...setupOf(t), schedule: [row(1, 2, { score: '80-70' })] }, 0),
    );
    expect(progressOf(edit.tournament).played).toBe(1);
    expect(edit.matches.map(({ id }) => id)).toEqual(['cup/r1.1']);
    expect(edit.discarded).not.toContain('cup/r1.1');
  });
});

describe('later changes', () => {
  const dated = () => own(row(1, 2, { date: '2031-05-01' }), row(3, 4, { date: '2031-05-09' }));

  test('a new day takes its place among the rounds, and no other match changes', () => {
    const before = dated();
    const rows = [
      row(1, 3, { date: '2031-05-05' }),
      row(2, 4, { date: '2031-04-01' }),
      row(2, 3, { date: '2031-05-09' }),
    ];
    const t = made(
      moveFixture(made(addFixtures(before, rows, 0)), 0, { round: 1, date: '2031-06-01' }, 0),
    );
    expect(listing(t)).toEqual([
      'Tue 1 Apr 2031: T2 v T4',
      'Mon 5 May 2031: T1 v T3',
      'Fri 9 May 2031: T3 v T4, T2 v T3',
      'Sun 1 Jun 2031: T1 v T2',
    ]);
    expect(rest(t).matches).toEqual(expect.arrayContaining([...rest(before).matches]));
    expect(listing(duplicate(t, 'Copy', ORIGIN, false))).toEqual(listing(t));
  });

  test('rows find a round by its name, its number, their date, or where both teams are free', () => {
    const t = own(
      row(1, 2, { round: 0, date: '2031-05-01' }),
      row(1, 3, { round: 1, roundName: 'Opening week', date: '2031-05-08' }),
    );
    const rows = [
      row(1, 4, { roundName: 'Extra' }),
      row(2, 3, { roundName: 'opening WEEK' }),
      row(4, 1, { round: 3, roundName: 'Week 3' }),
      row(2, 1, { round: 0 }),
      row(3, 1, { date: '2031-05-10' }),
      row(3, 4),
    ];
    expect(listing(made(addFixtures(t, rows, 0)))).toEqual([
      'Round 0: T1 v T2, T2 v T1, T3 v T4',
      'Opening week: T1 v T3, T3 v T1, T2 v T3',
      'Week 3: T4 v T1',
      'Extra: T1 v T4',
    ]);
  });

  test('dropping a played fixture lists its result, and the play-offs that it changes', () => {
    const start = make(
      'league',
      3,
      { advance: 2 },
      { schedule: [row(3, 1), row(1, 2), row(2, 1)] },
    );
    const t = rest(playOn(start, ({ round }) => (round.inBracket ? null : 'home'))).tournament;
    const edit = dropFixture(t, 0, 0);
    expect(unwrap(edit).cleared.map(({ id }) => id)).toEqual(['r1.1', 'k1.1']);
    expect(unwrap(edit).discarded).toEqual(['cup/r1.1', 'cup/k1.1']);
    expect(progressOf(made(edit))).toMatchObject({ played: 2, total: 3 });
    expect(reasonOf(dropFixture(own(row(1, 2)), 0, 0))).toBe(
      'A league needs at least one fixture.',
    );
  });

  test('a begun match starts again only if its move changes its ground', () => {
    const t = make('league', 4, { roundSettings: { r3: { neutral: true } } });
    expect(unwrap(moveFixture(t, 0, { round: 2 }, 0)).discarded).toEqual([]);
    expect(unwrap(moveFixture(t, 0, { round: 3 }, 0)).discarded).toEqual(['cup/r1.1']);
  });

  test('what cannot be done says why', () => {
    const [t, cup] = [dated(), make('groups-knockout', 8)];
    expect(
      [
        addFixture(make('swiss', 4), { ...row(1, 2), round: 1 }, 0),
        addFixture(cup, { ...row(2, 2), round: 1 }, 0),
        addFixture(cup, { ...row(1, 2), round: 9 }, 0),
        addFixtures(t, [row(1, 2), row(1, 7)], 0),
        addFixtures(t, Array(19_999).fill(row(1, 2)), 0),
        moveFixture(cup, 12, { round: 1 }, 0),
        setSittingOut(t, 't1', 'r1', true, 0),
        swapPlaces(t, 'r1', { seat: 0 }, { entrant: 2 }, 0),
        keepApart(t, [['t1', 't2']], 0),
      ].map(reasonOf),
    ).toEqual([
      'Fixtures can be added only to a league, or to groups.',
      '“T2” cannot play itself.',
      'There is no round 9.',
      'Row 2 of the schedule: The Visitors are not one of the teams.',
      'That makes 20,001 fixtures; the most is 20,000.',
      'Only a fixture of a league or its groups can be moved or dropped.',
      'This league has its own schedule. Move the fixture instead.',
      'This league has its own schedule. Move, drop or add fixtures instead.',
      expect.stringContaining('this league has its own schedule'),
    ]);
  });

  test('a late team joins with no fixtures, and can then be given some', () => {
    const joined = made(addEntrant(dated(), newTeam('t5', 'T5'), 0, 0));
    expect(listing(joined)).toEqual(listing(dated()));
    const t = made(addFixture(joined, { ...row(5, 1), round: 1, date: '2031-05-09' }, 0));
    expect(listing(t).at(-1)).toBe('Fri 9 May 2031: T3 v T4, T5 v T1');
  });

  test('next season plays an own schedule again 52 weeks on, and any other league in full', () => {
    const following = (t: Tournament) =>
      unwrap(createTournament(unwrap(nextSeason(rest(t).tournament)), ORIGIN));
    expect(listing(following(dated()))).toEqual([
      'Thu 29 Apr 2032: T1 v T2',
      'Fri 7 May 2032: T3 v T4',
    ]);
    const short = made(dropFixture(make('league', 4), 0, 0));
    expect(progressOf(following(short)).total).toBe(6);
    expect(setupOf(short).schedule, 'but editing its set-up keeps the change').toHaveLength(5);
  });
});

describe('simulating part of the way', () => {
  const playedIn = (t: Tournament, scope: Scope) => simulateAll(t, scope, [], 0).matches;

  test.each(FORMAT_KINDS)('a %s stops after the round, with the dice it would have had', (kind) => {
    const t = make(kind, 8);
    const [, second, third] = roundsOf(t);
    const scope = { kind: 'through-round', id: second!.id } as const;
    const { matches, tournament } = simulateAll(t, scope, [], 0);
    expect(matches).toEqual(rest(t).matches.slice(0, openWithin(t, scope)));
    expect(tournament.journal.state.firstOpen()).toBe(third!.fixtures[0]);
  });

  test('up to a date plays what is dated by then, in any round', () => {
    const t = own(
      row(1, 2, { round: 1, date: '2031-05-01' }),
      row(3, 4, { round: 1, date: '2031-06-01' }),
      row(1, 3, { round: 2, date: '2031-05-08' }),
      row(2, 4, { round: 2 }),
    );
    const played = playedIn(t, { kind: 'through-date', date: '2031-05-08' });
    expect(played.map(({ id }) => id)).toEqual(['cup/r1.1', 'cup/r2.1']);

    const lines = linesOf(t.journal.plan, t.journal.plan.order);
    const days = ['2031-01-01', '2031-05-02', '2031-05-09', '2032-01-01'];
    expect(days.map((day) => lineOfDate(t.journal.plan, lines, day))).toEqual([0, 3, 2, 5]);
  });
});

test('a group’s rounds hold its teams’ matches, within it and outside', () => {
  const t = make('league', 4, { groups: 2 }, { schedule: [row(2, 3), row(1, 2), row(1, 4)] });
  const { plan } = t.journal;
  const keys = plan.groups.map((group) =>
    roundsOfGroup(plan, group).map((round) => round.fixtures),
  );
  expect(keys).toEqual([
    [[1], [2]],
    [[0], [1]],
  ]);
});
