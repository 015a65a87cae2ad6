import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { newTeam } from '../../../src-shared/teams/team';
import { nextSeason } from '../../../src-shared/tournament/edit/copies';
import { renameEntrant } from '../../../src-shared/tournament/edit/settings';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { regionOrderOf } from '../../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { reopened } from '../../fixtures/stored';
import { fixtures, labels, make, playOn, range, setup, teams } from './build';

const fault = (field: string, words: string) => [{ field, reason: expect.stringContaining(words) }];
const pairings = (t: Tournament) =>
  playedMeetings(playOn(t))
    .map(({ round, teams }) => `${round.id} ${teams.home.name} ${teams.visitor.name}`)
    .sort();

describe('the national order of lines', () => {
  test('runs 1, 8, 5, 4, 6, 3, 7, 2 in each region', () => {
    const t = reopened(make('knockout', 32, { lineOrder: 'national', regions: ['East', 'West'] }));
    const lines = fixtures(t)
      .filter(({ round }) => round.id === 'k1')
      .map(({ seats }) => seats.map((seat) => seat.kind === 'team' && seat.seed).join('v'));
    const region = ['1v16', '8v9', '5v12', '4v13', '6v11', '3v14', '7v10', '2v15'];
    expect(lines).toEqual([...region, ...region]);
  });

  test('brings the same teams together as the standard one', () => {
    for (const count of range(2, 70)) {
      const national = make('knockout', count, { lineOrder: 'national' });
      expect(pairings(national)).toEqual(pairings(make('knockout', count)));
    }
  });
});

describe('the order of regions', () => {
  const regions = ['East', 'West', 'South', 'North'];

  test('has the first meet the second, and the third the fourth', () => {
    const semis = (t: Tournament) =>
      playedMeetings(playOn(t))
        .filter(({ round }) => round.name === 'Semi-finals')
        .map(({ teams }) => `${teams.home.region} v ${teams.visitor.region}`);
    expect(semis(make('knockout', 8, { regions }))).toEqual(['East v North', 'West v South']);
    const t = reopened(
      make('knockout', 8, { regions, regionOrder: ['south', 'North', 'East', 'WEST'] }),
    );
    expect(regionOrderOf(t)).toEqual(['South', 'North', 'East', 'West']);
    expect(semis(t)).toEqual(['South v North', 'East v West']);
  });

  test('makes a sound bracket of any number of regions', () => {
    for (const count of range(2, 16)) {
      const names = range(1, count).map((number) => `R${number}`);
      const regionOrder = names.toReversed();
      const t = reopened(playOn(make('knockout', 37, { regions: names, regionOrder })));
      expect(progressOf(t)).toMatchObject({ played: 36, finished: true });
      expect(regionOrderOf(t)).toEqual(regionOrder);
      const cells = geometryOf(t)!.bands[0]!.cells();
      expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(
        fixtures(t).length,
      );
    }
  });

  test.each([
    [regions, ['East', 'West', 'South', 'Nort'], 'no region called “Nort”. The regions are East,'],
    [regions, ['East', 'West', 'east'], '“east” is named twice'],
    [regions, ['East', 'West'], 'leaves out South and North'],
    [[], ['East', 'West'], 'no regions'],
  ])('is explained when it does not fit: %#', (regions, regionOrder, words) => {
    const asked = setup('knockout', 8, { regions, regionOrder });
    expect(checkSetup(asked).faults).toMatchObject(fault('regionOrder', words));
  });
});

describe('groups that the teams name', () => {
  const grouped = (groups: readonly (string | null)[]) => ({
    teams: teams(groups.length).map((team, place) => ({ ...team, group: groups[place] })),
  });
  const tables = (t: Tournament) =>
    tablesOf(t).map(({ section, rows }) => `${section.name}: ${rows.map((r) => r.entrant.name)}`);

  test('may be of any sizes, and are kept from season to season', () => {
    const field = grouped(['b', 'A', 'B', 'Group A', 'B', 'C', 'B', 'C', 'B']);
    const t = reopened(playOn(make('groups-knockout', 9, { groups: 2 }, field)));
    expect(tables(t)).toEqual(['Group A: T2,T4', 'Group B: T1,T3,T5,T7,T9', 'Group C: T6,T8']);
    expect(t.format.groups).toBe(3);
    expect(progressOf(t)).toMatchObject({ played: 1 + 10 + 1 + 5, finished: true });
    const next = unwrap(nextSeason(t)).teams.filter(({ group }) => group === 'Group C');
    expect(next.map(({ name }) => name)).toEqual(['T6', 'T8']);
  });

  test('keep names of their own, and count 9 before 10', () => {
    const named = (...groups: string[]) => tables(make('league', 4, {}, grouped(groups)));
    expect(named('West', 'East', 'east', 'West')).toEqual(['West: T1,T4', 'East: T2,T3']);
    expect(named('10', '10', '9', '9')).toEqual(['Group 9: T3,T4', 'Group 10: T1,T2']);
    expect(named('A', 'A', 'A', 'A')).toEqual([': T1,T2,T3,T4']);
  });

  test.each([
    [['A', 'A', 'B', 'B', null], 0, 'teams', '“T5” has no group'],
    [['A', 'A', 'B'], 0, 'teams', '“T3” is alone in Group B'],
    [['B', 'B', ...range(1, 129).map(() => 'A')], 0, 'teams', 'Group A has 129 teams'],
    [['A', 'A', 'B', 'B', 'B', 'B'], 3, 'advance', 'smallest group has only 2'],
  ])('are explained when they cannot work: %#', (groups, advance, field, words) => {
    const asked = setup('league', groups.length, { advance }, grouped(groups));
    expect(checkSetup(asked).faults).toMatchObject(fault(field, words));
  });

  test('bring a warning in a format without groups', () => {
    const asked = setup('swiss', 4, {}, grouped(['A', 'A', 'B', 'B']));
    expect(checkSetup(asked)).toMatchObject({
      faults: [],
      warnings: fault('teams', 'Groups count'),
    });
  });
});

describe('seeds that several teams share, with no regions,', () => {
  const seeded = (seeds: number[]) => ({
    teams: teams(seeds.length).map((team, place) => ({ ...team, seed: seeds[place] })),
  });

  test('rank the teams, in list order where they are equal', () => {
    const t = reopened(make('knockout', 8, {}, seeded([1, 2, 1, 2, 1, 2, 1, 2])));
    expect(t.entrants.map(({ name }) => name).join()).toBe('T1,T3,T5,T7,T2,T4,T6,T8');
    expect(fixtures(t).slice(0, 4).map(labels)).toEqual([
      'T1 v T8',
      'T7 v T2',
      'T3 v T6',
      'T5 v T4',
    ]);
  });

  test('give each dealt region one team of each seed', () => {
    const t = make('knockout', 6, { regions: ['A', 'B', 'C'] }, seeded([1, 1, 1, 2, 2, 2]));
    expect(t.entrants.map(({ region, line }) => `${region}${line}`).join()).toBe(
      'A1,B1,C1,C2,B2,A2',
    );
  });
});

test('automatic short names differ within a field, and after a renaming', () => {
  const names = ['Montana State', 'Grambling State', 'Day Owls', 'Night Owls', 'Bears'];
  const field = names.map((name, place) => newTeam(`t${place}`, name));
  const shorts = (t: Tournament) => t.entrants.map(({ short }) => short);
  const t = make('knockout', 5, {}, { teams: field });
  expect(new Set(shorts(t)).size).toBe(5);

  const renamed = unwrap(renameEntrant(t, 't3', { name: 'Polar Bears' }, 0)).tournament;
  expect(new Set(shorts(renamed)).size).toBe(5);
  expect(shorts(renamed)).toEqual(shorts(t).with(3, 'POL'));
});
