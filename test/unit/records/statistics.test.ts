import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { formatResults } from '../../../src-shared/base/words';
import { makeStatisticsCsv } from '../../../src-shared/files/csv/statistics-csv';
import { ranked } from '../../../src-shared/records/ranking';
import { matchIdOfResult, resultsIn } from '../../../src-shared/records/results';
import { statisticColumns } from '../../../src-shared/records/statistics/columns';
import { raceOf } from '../../../src-shared/records/statistics/race';
import { likeTournaments, statisticsRows } from '../../../src-shared/records/statistics/rows';
import { namedTablesIn } from '../../../src-shared/records/statistics/tables';
import { teamStatistics } from '../../../src-shared/records/statistics/team-statistics';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { replaceEntrant } from '../../../src-shared/tournament/edit/field';
import { reportResult } from '../../../src-shared/tournament/edit/report-result';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { CHESS, HEARTS, sportFor } from '../../fixtures/own-games';
import {
  atRandom,
  fair,
  made,
  make,
  ORIGIN,
  playOn,
  playRounds,
  setup,
  teams,
} from '../tournament/build';
import { league, statisticsOf, WORKED } from './worked-season';

const rowsOf = (...all: Tournament[]) => statisticsRows(teamStatistics(all), namedTablesIn(all));
const columnsOf = (...all: Tournament[]) =>
  statisticColumns(rowsOf(...all), likeTournaments(all, BUILT_IN_SPORTS)[0]!);
const raceIn = (t: Tournament, table = 0) => raceOf(namedTablesIn([t])[table]!);
const ids = <T>(items: T[], idOf: (item: T) => string) => items.map(idOf).join(' ');

/** A team's row as it is shown, by the key of each column. */
function shown(t: Tournament, id: string) {
  const row = rowsOf(t).find(({ team }) => team.id === id)!;
  return Object.fromEntries(columnsOf(t).map(({ key, text }) => [key, text(row)]));
}

describe('a season worked out on paper', () => {
  test('records, averages, venues, streaks and form', () => {
    expect(shown(WORKED, 't1')).toEqual({
      record: '2–2',
      share: '.500',
      gamesBehind: '½',
      scored: '78.5',
      conceded: '69.5',
      margin: '+9.0',
      home: '2–0',
      visitor: '0–1',
      neutral: '0–1',
      streak: 'L2',
      form: 'WWLL',
      schedule: '.595',
      luck: '0.0',
    });
    expect(shown(WORKED, 't3')).toMatchObject({ gamesBehind: '1½', margin: '−17.5', luck: '−1.0' });
    expect(shown(WORKED, 't2')).toMatchObject({ gamesBehind: '0', streak: 'W2', luck: '+0.5' });
  });

  test('strength of schedule leaves out the games against the team itself', () => {
    // The opponents' shares are 5/8 for T1, 2/3 for T2, 5/12 for T3 and 7/18 for T4.
    const { t1, t3 } = statisticsOf(WORKED);
    expect(t1!.schedule).toBeCloseTo((2 * (5 / 8) + (2 / 3 + 5 / 12 + 7 / 18 + 2 / 3) / 4) / 3, 12);
    expect(t3!.schedule).toBeCloseTo((2 * (5 / 12) + (7 / 18 + 5 / 8) / 2) / 3, 12);
    expect(statisticsOf(league(2, ['1: t1 t2 80-70'])).t1!.schedule).toBeNull();
  });

  test('the race', () => {
    const { rounds, lines } = raceIn(WORKED);
    expect(rounds.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
    expect(lines.map(({ team, levels }) => [team.id, ...levels])).toEqual([
      ['t2', -1, 0, 0, 1],
      ['t4', 1, 0, 1, 1],
      ['t1', 1, 2, 1, 0],
      ['t3', -1, -2, -2, -2],
    ]);
    // After round 3, T4 is level with T1 at 2–1 and has beaten it.
    expect(lines.map(({ places }) => places[2])).toEqual([3, 1, 2, 4]);
  });

  test('the CSV has numbers, and wins apart from losses', () => {
    const [head, , , third] = makeStatisticsCsv(rowsOf(WORKED)).split('\r\n');
    const cells = Object.fromEntries(
      head!.split(',').map((name, n) => [name, third!.split(',')[n]]),
    );
    expect(cells).toMatchObject({
      Won: '2',
      Lost: '2',
      'Games behind': '0.5',
      'For a match': '78.5',
      'Lost on neutral ground': '1',
      'Strength of schedule': '0.5949',
    });
    expect(head).not.toContain('Drawn');
  });
});

describe('other kinds of game and result', () => {
  test('a draw is half a win, and a table with points measures the gap in them', () => {
    const t = league(3, ['1: t1 t2 2-0', '2: t1 t3 1-1', '3: t2 t3 1-1'], fair('soccer'));
    expect(shown(t, 't1')).toMatchObject({ record: '1–1–0', share: '.750', streak: 'D1' });
    expect(shown(t, 't2')).toMatchObject({ pointsBehind: '3', form: 'LD' });
    expect(shown(t, 't2')).not.toHaveProperty('gamesBehind');
    expect(raceIn(t).lines[0]!.levels).toEqual([3, 4, 4]);
  });

  test('where the lower score wins, fewer is a margin above 0 and sorts first', () => {
    const t = league(2, ['1: t1 t2 20-50'], { sport: sportFor(HEARTS), rules: {} });
    expect(shown(t, 't1')).toMatchObject({ record: '1–0', scored: '20.0', margin: '+30.0' });
    const { figure, lowFirst } = columnsOf(t).find(({ key }) => key === 'scored')!;
    expect(ranked(rowsOf(t), figure, lowFirst)[0]!.item.team.id).toBe('t1');
  });

  test('tennis counts games, not sets', () => {
    const t = league(2, ['1: t1 t2 7-5 0-6 6-4'], fair('tennis'));
    expect(shown(t, 't1')).toMatchObject({ record: '1–0', scored: '13.0', margin: '−2.0' });
    expect(columnsOf(t).find(({ key }) => key === 'scored')!.hint).toContain('own games');
  });

  test('a winner that was picked has no score, and a game with no odds has no luck', () => {
    const chess = { sport: sportFor(CHESS), rules: {} };
    const pick = (t: Tournament) =>
      unwrap(reportResult(t, nextMeeting(t)!.id, { winner: 'home' }, 0)).tournament;
    const picked = pick(league(3, ['1: t1 t2'], chess));
    expect(columnsOf(picked).map(({ key }) => key)).not.toContain('scored');
    expect(statisticsOf(picked).t1).toMatchObject({ results: { wins: 1 }, luck: null });
    const mixed = pick(league(3, ['1: t1 t2', '2: t1 t3 4-2'], chess));
    expect(statisticsOf(mixed).t1).toMatchObject({ scored: 4, conceded: 2 });
  });

  test('a forfeit counts in the record and the streak, and in no other figure', () => {
    const before = league(3, ['1: t1 t2 80-70', '2: t2 t3 80-70', '3: t1 t3']);
    const given = (by: 'visitor' | 'both') =>
      statisticsOf(made(forfeit(before, nextMeeting(before)!.id, by, 0)));
    expect(given('visitor').t1).toEqual({
      ...statisticsOf(before).t1,
      results: { wins: 2, draws: 0, losses: 0 },
      streak: { ending: 'W', length: 2 },
      form: ['W', 'W'],
    });
    expect([given('both').t1!.form, given('both').t3!.form]).toEqual([
      ['W', 'L'],
      ['L', 'L'],
    ]);
  });

  test('a withdrawal gives walkovers, and struck results count for nobody', () => {
    const before = league(3, ['1: t1 t2 80-70', '2: t2 t3 80-70', '3: t1 t3']);
    const left = made(withdraw(before, 't1', 0));
    expect(shown(left, 't3')).toMatchObject({ record: '1–1', visitor: '0–1', gamesBehind: '0' });
    expect(shown(left, 't1').gamesBehind).toBe('–');
    const struck = made(withdraw(before, 't1', 0, { struck: true }));
    expect(ids(resultsIn([struck]), ({ teams }) => teams.home.id)).toBe('t2');
    expect(shown(struck, 't1').record).toBe('0–0');
  });

  test('a walkover in a round to come is in the record, but not yet in the form', () => {
    const before = league(4, ['1: t2 t3 70-80', '2: t2 t4', '3: t3 t4', '4: t1 t2']);
    const left = made(withdraw(before, 't1', 0));
    expect(shown(left, 't2')).toMatchObject({ record: '1–1', streak: 'L1', form: 'L' });
    expect(
      shown(
        playOn(left, () => 'visitor'),
        't2',
      ).form,
    ).toBe('LLW');
  });

  test('a team that was replaced keeps the games that it played', () => {
    const before = league(2, ['1: t1 t2 80-70', '2: t1 t2']);
    const after = playOn(made(replaceEntrant(before, 't1', newTeam('new', 'New'), 0)), () => 'T2');
    const all = statisticsOf(after);
    expect([all.t1!.form, all.new!.form, all.t2!.form]).toEqual([['W'], ['L'], ['L', 'W']]);
  });

  test('each game of a series counts, under the id of its match, and a bye does not', () => {
    const { tournament, matches } = simulateAll(
      make('knockout', 3, { bestOf: [3] }),
      { kind: 'rest' },
      [],
      0,
    );
    expect(resultsIn([tournament]).map(matchIdOfResult)).toEqual(matches.map(({ id }) => id));
  });

  test('luck goes by the chances under the handicaps that were played', () => {
    const t = league(2, ['1: t1 t2 70-80'], {});
    const { home } = resultsIn([t])[0]!.chances!;
    expect(home).toBeGreaterThan(0.55);
    expect(statisticsOf(t).t1!.luck).toBeCloseTo(-home, 12);
  });
});

describe('conferences and seasons', () => {
  const grouped = teams(4).map((team, n) => ({ ...team, group: n < 2 ? 'East' : 'West' }));
  const lines = ['1: t1 t2 80-70', '1: t3 t4 80-70', '2: t2 t3 80-70', '3: t2 t4 80-70'];
  const given = { ...fair('college-basketball'), teams: grouped };
  const regular = league(4, lines, given, { groups: 2 });

  test('games behind and the race go by the games that count in the table', () => {
    expect(shown(regular, 't2')).toMatchObject({ record: '2–1', table: '0–1', gamesBehind: '1' });
    expect(raceIn(regular).rounds).toHaveLength(1);
    const allCount = league(4, lines, given, { groups: 2, allCount: true });
    expect(shown(allCount, 't2').gamesBehind).toBe('0');
    expect(raceIn(allCount).lines[1]!.levels).toEqual([-1, 0, 1]);
  });

  test('a streak runs on from one tournament into the next', () => {
    const cup = { ...playOn(make('knockout', 2), () => 'T2'), id: 'later' };
    expect(statisticsOf(regular, cup).t2).toMatchObject({
      results: { wins: 3, losses: 1 },
      streak: { ending: 'W', length: 3 },
    });
  });

  test('tables are told apart by name', () => {
    const names = (...all: Tournament[]) => namedTablesIn(all).map(({ name }) => name);
    expect(names(regular, { ...WORKED, name: 'Second' })).toEqual(['East', 'West', 'Second']);
    expect(names(regular, { ...regular, name: 'Again' }).at(-1)).toBe('Again: West');
  });

  test('tournaments of different games are not averaged together', () => {
    const soccer = make('league', 2, {}, fair('soccer'));
    const games = likeTournaments([regular, soccer, WORKED], BUILT_IN_SPORTS);
    expect(games.map(({ unit, tournaments }) => `${unit.many} ${tournaments.length}`)).toEqual([
      'points 2',
      'goals 1',
    ]);
  });
});

test('equal figures share a place, and no figure has none', () => {
  const places = ranked([null, 0.1 + 0.2, 1, 0.3, 0], (value) => value);
  expect(places.map(({ place }) => place)).toEqual([1, 2, 2, 4, null]);
});

describe('in any league', () => {
  const seed = fc.nat();

  test('the figures agree with the table, and balance', () => {
    const sport = fc.constantFrom('college-basketball', 'soccer', 'golf', 'baseball');
    fc.assert(
      fc.property(sport, fc.integer({ min: 3, max: 7 }), seed, (id, count, dice) => {
        const given = setup('league', count, { legs: 2 }, fair(id));
        const start = unwrap(createTournament(given, { ...ORIGIN, seed: dice }));
        const { tournament } = simulateAll(start, { kind: 'rest' }, [], 0);
        const all = statisticsOf(tournament);
        for (const row of tablesOf(tournament)[0]!.rows) {
          const { results, venues, scored, margin } = all[row.entrant.id]!;
          expect(formatResults(results, true)).toBe(formatResults(row, true));
          expect(venues.home.wins + venues.visitor.wins + venues.neutral.wins).toBe(row.wins);
          expect(scored! * row.played).toBeCloseTo(row.scored, 8);
          expect(margin! * row.played).toBeCloseTo(row.difference, 8);
        }
        // Where all play all, the schedules average out to exactly even.
        expect(sum(Object.values(all).map(({ schedule }) => schedule!)) / count).toBeCloseTo(
          0.5,
          9,
        );
      }),
      { numRuns: 20 },
    );
  });

  test('the race passes through the table as it stood after each round', () => {
    const kind = fc.constantFrom('league' as const, 'swiss' as const);
    fc.assert(
      fc.property(kind, fc.integer({ min: 4, max: 9 }), seed, (format, count, tosses) => {
        const until = (rounds: number) =>
          playOn(make(format, count), (m) => (m.round.order < rounds ? atRandom(tosses)(m) : null));
        const { rounds, lines } = raceIn(until(Infinity));
        expect(rounds.length).toBeGreaterThan(1);
        rounds.forEach((_, step) => {
          // A Swiss gives the next round's bye as soon as it is paired.
          if (format === 'swiss' && count % 2 === 1 && step < rounds.length - 1) return;
          const then = lines.toSorted((a, b) => a.places[step]! - b.places[step]!);
          const [table] = tablesOf(until(step + 1));
          expect(then.map(({ team }) => team.id)).toEqual(table!.rows.map((row) => row.entrant.id));
        });
      }),
      { numRuns: 25 },
    );
  });

  test('a team that withdraws was not last before it did', () => {
    const t = made(withdraw(playRounds(make('league', 6), 3), 't1', 0));
    expect(raceIn(t).lines.at(-1)).toMatchObject({ team: { id: 't1' }, places: { 1: 1, 2: 6 } });
  });
});
