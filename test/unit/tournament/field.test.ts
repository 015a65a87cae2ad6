import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { makeResultsCsv, makeStandingsCsv } from '../../../src-shared/files/csv/tournament-csv';
import { defaultPolicy } from '../../../src-shared/handicap/policy';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { newTeam } from '../../../src-shared/teams/team';
import { duplicate } from '../../../src-shared/tournament/edit/copies';
import { addEntrant, replaceEntrant } from '../../../src-shared/tournament/edit/field';
import { replayMeeting } from '../../../src-shared/tournament/edit/results';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { setSittingOut } from '../../../src-shared/tournament/edit/sit-out';
import { reinstate, withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { agreesWith } from '../../../src-shared/tournament/view/match';
import { nextMeeting, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { openingsOf } from '../../../src-shared/tournament/view/openings';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { idleNote } from '../../../src-shared/tournament/view/round-notes';
import { offerOnLeaving } from '../../../src-shared/tournament/view/swiss-round';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { SPORTS } from '../../fixtures/sports';
import { opened, reopened } from '../../fixtures/stored';
import {
  atRandom,
  fixtures,
  made,
  make,
  pairings,
  playOn,
  playRounds,
  range,
  reasonOf,
  win,
} from './build';

const team = (name: string) => newTeam(name.toLowerCase(), name);
const withLate = (t: Tournament, name = 'Late', choice = 0) =>
  made(addEntrant(t, team(name), choice, 0));
const rowOf = (t: Tournament, name: string) =>
  tablesOf(t)
    .flatMap(({ rows }) => rows)
    .find(({ entrant }) => entrant.name === name)!;

describe('a late entrant to a Swiss', () => {
  const second = playRounds(make('swiss', 5, { rounds: 3 }), 1);

  test('plays the team with the bye, even once the round has begun', () => {
    const begun = win(second, 'r2.1', 'home');
    const [a, b, bye] = pairings(begun, 'r2');
    const t = withLate(begun);
    expect(pairings(t, 'r2').slice(0, 2)).toEqual([a, b]);
    expect(pairings(t, 'r2')[2]!.split(' v ').sort()).toEqual(['Late', bye!.split(' ')[0]]);
    expect(pairings(t, 'r1')).toEqual(pairings(begun, 'r1'));
    expect(rowOf(playOn(t), 'Late').played).toBe(2);
  });

  test('can wait for the next round, where it is not given the bye', () => {
    const t = withLate(playRounds(make('swiss', 6, { rounds: 3 }), 1));
    expect(idleNote(t, roundsOf(t)[1]!)).toBe('Not paired: Late.');
    const third = playRounds(t, 2);
    expect(pairings(third, 'r3').join()).toContain('Late');
    expect(pairings(third, 'r3').at(-1)).toMatch(/^T\d v Bye$/);
  });

  test('plays a second late entrant at once', () => {
    const t = withLate(withLate(playRounds(make('swiss', 6), 1)), 'Later');
    expect(pairings(t, 'r2').at(-1)!.split(' v ').sort()).toEqual(['Late', 'Later']);
  });

  test('is left out of an earlier round that a correction pairs again', () => {
    const third = withLate(playRounds(make('swiss', 7, { rounds: 4 }), 2));
    const corrected = win(third, 'r1.1', 'visitor');
    const again = playRounds(made(replayMeeting(third, 'r1.1', 0)), 2);
    for (const t of [corrected, again]) expect(pairings(t, 'r2').join()).not.toContain('Late');
    expect(pairings(again, 'r3').join()).toContain('Late');
  });
});

describe('a late entrant to a league', () => {
  test.each([1, 2])('meets everyone in %i legs, at every size and time', (legs) => {
    for (const count of range(2, 9)) {
      for (const done of [0, 1, 3].filter((rounds) => rounds < count - 1)) {
        const end = playOn(withLate(playRounds(make('league', count, { legs }), done)));
        expect(tablesOf(end)[0]!.rows.map(({ played }) => played)).toEqual(
          Array(count + 1).fill(count * legs),
        );
        const own = playedMeetings(end).filter(({ teams }) => teams.home.name === 'Late');
        expect(Math.abs(2 * own.length - count * legs)).toBeLessThanOrEqual(1);
        // It needs a round for each match, and may have to miss the one that is under way.
        expect(roundsOf(end).length).toBeLessThanOrEqual(done + count * legs + legs + 1);
      }
    }
  });

  test('changes no other match, die for die, even where handicaps go by the field', () => {
    const policy = defaultPolicy(SPORTS[0]!, 'graded');
    const begun = playRounds(make('groups-knockout', 8, {}, { policy }), 1);
    const logs = (t: Tournament) =>
      simulateAll(t, { kind: 'rest' }, [], 0)
        .matches.filter(
          ({ id, teams }) =>
            id.includes('/r') && ![teams.home.id, teams.visitor.id].includes('late'),
        )
        .sort((a, b) => a.id.localeCompare(b.id));
    expect(logs(withLate(begun))).toEqual(logs(begun));
  });

  test('takes the name of a group that has one', () => {
    const teams = ['North', 'North', 'North', 'South', 'South'].map((group, place) => ({
      ...team(`N${place}`),
      group,
    }));
    const t = withLate(make('league', 5, {}, { teams }));
    expect(t.entrants.at(-1)!.group).toBe('South');
    expect(tablesOf(t).map(({ rows }) => rows.length)).toEqual([3, 3]);
  });
});

describe('a late entrant to a bracket', () => {
  test('takes the bye of the lowest seed that has one', () => {
    const t = withLate(win(make('knockout', 6), 'k1.2', 'T4'));
    expect(pairings(t, 'k1')).toEqual(['T1 v Bye', 'T4 v T5', 'T2 v Late', 'T3 v T6']);
    expect(pairings(t, 'k2')).toEqual(['T1 v T4', 'Winner of match 6 v Winner of match 2']);
    expect(titleOddsNow(t).teams.reduce((total, { title }) => total + title, 0)).toBeCloseTo(1, 9);
  });

  test.each([
    ['knockout', 1],
    ['double-knockout', 2],
  ] as const)('can fill every bye of a %s, and each team still has %i lives', (kind, lives) => {
    for (const count of [3, 5, 6, 7, 9, 11, 13]) {
      let t = make(kind, count);
      for (let byes; (byes = openingsOf(t)).ok;) {
        t = withLate(
          t,
          `Late ${t.entrants.length}`,
          (count * t.entrants.length) % byes.value.length,
        );
        const end = playOn(t, atRandom(t.entrants.length));
        expect(
          placingsOf(end)
            .slice(1)
            .filter(({ losses }) => losses !== lives),
        ).toEqual([]);
        expect(geometryOf(end)!.bands.flatMap((band) => band.cells())).toHaveLength(
          fixtures(end).length,
        );
      }
      expect(t.entrants).toHaveLength(2 ** Math.ceil(Math.log2(count)));
    }
  });

  test('brings the third-place match that three teams were too few for', () => {
    const end = playOn(withLate(make('knockout', 3, { thirdPlace: true })));
    expect(placingsOf(end).map(({ place }) => place)).toEqual([1, 2, 3, 4]);
  });

  test('joins the region of its bye', () => {
    const t = withLate(make('knockout', 7, { regions: ['East', 'West'] }));
    expect(t.entrants.at(-1)).toMatchObject({ region: 'East', line: 4 });
  });
});

test.each([
  [make('knockout', 8), 'Late', 'no bye for a late entrant'],
  [playRounds(make('knockout', 7), 2), 'Late', 'No bye is left'],
  [playOn(make('league', 3)), 'Late', 'is over'],
  [playRounds(make('groups-knockout', 8), 4), 'Late', 'The knockout has begun'],
  [playRounds(make('swiss', 4), 1), 'Late', 'Round 2 is the last'],
  [make('league', 128), 'Late', 'at most 128'],
  [make('swiss', 5), ' t2', 'already a team called “t2”'],
  [make('swiss', 5), ' ', 'needs a name'],
])('a late entry that cannot work is explained (%#)', (t, name, reason) => {
  expect(reasonOf(addEntrant(t, newTeam('late', name), 0, 0))).toContain(reason);
});

test('a replacement takes the standing, and leaves played matches under the old name', () => {
  const first = simulateAll(make('league', 4), { kind: 'round', id: 'r1' }, [], 0);
  const t = made(replaceEntrant(first.tournament, 't1', team('Sub'), 0));
  expect(rowOf(t, 'Sub')).toMatchObject({ played: 1, wins: rowOf(first.tournament, 'T1').wins });
  expect(pairings(t, 'r1')).toEqual(pairings(first.tournament, 'r1'));
  expect(pairings(t, 'r2').join()).toContain('Sub');
  expect(first.matches.every((match) => agreesWith(t, match))).toBe(true);
  expect(makeResultsCsv(t)).toBe(makeResultsCsv(first.tournament));
  expect(makeStandingsCsv(t)).toMatch(/Sub,.*In place of T1/);
  expect(pairings(win(t, 'r1.1', 'visitor'), 'r1').join(), 'corrected').toContain('T1');
  expect(pairings(made(replayMeeting(t, 'r1.1', 0)), 'r1').join(), 'replayed').toContain('Sub');
  expect(reasonOf(replaceEntrant(t, 't2', team('T3'), 0))).toContain('already a team');
});

describe('sitting out', () => {
  test('a Swiss round scores nothing, and frees the bye', () => {
    const t = made(setSittingOut(make('swiss', 5), 't1', 'r1', true, 0));
    expect(pairings(t, 'r1').join()).not.toMatch(/T1|Bye/);
    expect(idleNote(t, roundsOf(t)[0]!)).toBe('Sitting out: T1.');
    expect(rowOf(playOn(t), 'T1')).toMatchObject({ played: 2, byes: 0 });
    expect(makeStandingsCsv(t)).toMatch(/T1,.*Out for Round 1/);
    expect(pairings(made(setSittingOut(t, 't1', 'r1', false, 0)), 'r1').join()).toContain('T1');
  });

  test('can be asked for ahead', () => {
    const t = playOn(made(setSittingOut(make('swiss', 6), 't2', 'r3', true, 0)));
    expect(roundsOf(t).map(({ id }) => pairings(t, id).join().includes('T2'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('a league round puts the match off, with its id and its dice', () => {
    const before = make('league', 4);
    const t = made(setSittingOut(before, 't1', 'r1', true, 0));
    expect([pairings(t, 'r1'), pairings(t, 'r4')].flat().sort()).toEqual(
      pairings(before, 'r1').sort(),
    );
    const roll = (from: Tournament) =>
      simulateAll(from, { kind: 'meeting', id: 'r1.1' }, [], 0).matches;
    expect([findFixture(t, 'r1.1')!.round.name, roll(t)]).toEqual(['Round 4', roll(before)]);
    expect(roundsOf(made(setSittingOut(t, 't1', 'r1', false, 0)))).toHaveLength(3);
  });

  test('gives up the table, and is not called to another in that round', () => {
    const t = made(setSittingOut(make('league', 6, {}, { stationCount: 3 }), 't1', 'r1', true, 0));
    const seated = t.stations!.calls.flatMap(({ fixture }) => t.journal.state.occupantsOf(fixture));
    expect([seated.length, seated.includes(0)]).toEqual([4, false]);
  });

  test('is refused in a knockout, and for a match that is played', () => {
    expect(reasonOf(setSittingOut(make('knockout', 4), 't1', 'k1', true, 0))).toContain(
      'forfeited',
    );
    const played = win(make('swiss', 4), 'r1.1', 'T1');
    expect(reasonOf(setSittingOut(played, 't1', 'r1', true, 0))).toContain('no match left');
  });
});

describe('leaving an odd Swiss', () => {
  test.each([3, 11])('of %i offers the opponent the team with the bye', (count) => {
    const t = make('swiss', count);
    const { home, visitor } = nextMeeting(t)!.teams;
    expect(offerOnLeaving(t, home.key)).toMatchObject({
      entrant: visitor,
      opponent: { seed: count },
    });
    const paired = made(withdraw(t, home.id, 0, { pair: true }));
    expect(pairings(paired, 'r1')).toEqual([
      `${visitor.name} v T${count}`,
      ...pairings(t, 'r1').slice(1, -1),
    ]);
    expect(findFixture(made(withdraw(t, home.id, 0)), 'r1.1')!.status).toBe('walkover');
  });

  test('and coming back reopens a finished round only when asked', () => {
    const third = playRounds(made(withdraw(make('swiss', 9), 't1', 0)), 2);
    const back = unwrap(reinstate(third, 't1', 0));
    expect([back.cleared, nextMeeting(reopened(back.tournament))!.round.id]).toEqual([[], 'r3']);
    expect(pairings(playRounds(back.tournament, 3), 'r4').join()).toContain('T1');
    const reopen = unwrap(reinstate(third, 't1', 0, { reopen: true }));
    expect([reopen.cleared.length, nextMeeting(reopen.tournament)!.id]).toEqual([4, 'r1.1']);
  });
});

test('a team brought back to a league plays the rounds that are not finished', () => {
  const third = playRounds(made(withdraw(make('league', 6), 't1', 0)), 2);
  const end = playOn(made(reinstate(third, 't1', 0)));
  expect(rowOf(end, 'T1')).toMatchObject({ wins: 3, losses: 2, place: 2 });
});

test('a copy without results has its late entrants from the start', () => {
  const t = withLate(playRounds(make('swiss', 5), 1));
  const copy = reopened(duplicate(t, 'Again', { id: 'again', seed: 1, now: 0 }, false));
  expect([pairings(copy, 'r1').join().includes('Late'), progressOf(copy).total]).toEqual([true, 9]);
});

test.each([
  { kind: 'move', fixture: 99, round: 1 },
  { kind: 'move', fixture: 0, round: 1e9 },
  { kind: 'fixture', round: 1, group: 0, home: 1, visitor: 1 },
  { kind: 'swap', seats: [0, 2] },
  { kind: 'exchange', entrants: [0, 9] },
  { kind: 'entry', entrant: 9, group: 0, round: 1 },
  { kind: 'apart', entrants: [0, 9] },
])('a stored change that does not fit is named: %j', (amendment) => {
  const stored = { ...encodeTournament(make('league', 4)), amendments: [amendment] };
  expect(() => opened(stored)).toThrow('Change 1 to its draw does not fit');
});
