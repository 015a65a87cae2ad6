import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  describeRace,
  pickedLines,
  racePlot,
  raceText,
  spreadOut,
} from '../../../src-renderer/parts/statistics/race-view';
import { findScope, scopeOptions } from '../../../src-renderer/parts/statistics/scope';
import { sortedTeams, sortOrder } from '../../../src-renderer/parts/teams/sorted-teams';
import { searchByWords } from '../../../src-shared/base/search';
import { raceOf } from '../../../src-shared/records/statistics/race';
import { namedTablesIn } from '../../../src-shared/records/statistics/tables';
import type { Season } from '../../../src-shared/season/season';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { badge } from '../match/samples';
import { WORKED } from './worked-season';

const race = raceOf(namedTablesIn([WORKED])[0]!);

test('the race in words and figures', () => {
  const picked = pickedLines(race, ['t1', 'gone']);
  expect(describeRace(race, 'East', picked)).toBe(
    'The race in East, up to Round 4. T1: 3rd (best 1st, worst 3rd), wins less losses 0.',
  );
  expect(raceText(race, 'East', picked).rows[1]).toEqual(['Round 2', '1st (+2)']);
});

test('wins start from even, and first place is at the top', () => {
  const [t1] = pickedLines(race, ['t1']);
  expect(racePlot(race, false).pointsOf(t1!).slice(0, 3)).toEqual([
    [0, 0.5],
    [0.25, 0.75],
    [0.5, 1],
  ]);
  expect(racePlot(race, true).upTicks[0]).toEqual({ at: 0.875, label: '1st' });
});

test('labels never touch, keep their order and stay inside', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100), { maxLength: 6 }), (wanted) => {
      const placed = spreadOut(wanted, 10, 100);
      placed.forEach((y, a) => {
        expect(y).toBeGreaterThanOrEqual(0);
        expect(y).toBeLessThanOrEqual(100);
        placed.slice(0, a).forEach((other, b) => {
          expect(wanted[b]! <= wanted[a]! ? y - other : other - y).toBeGreaterThanOrEqual(10);
        });
      });
    }),
  );
});

test('reversed, teams keep their places and those with no figure stay last', () => {
  const rows = [null, 1, 3].map((value, n) => ({ team: badge(`T${10 - n}`), value }));
  const column = { figure: ({ value }: (typeof rows)[number]) => value };
  const order = (...args: [typeof column | undefined, boolean]) =>
    sortedTeams(rows, ...args).map(({ place, item }) => `${place} ${item.team.name}`);
  expect(order(column, true)).toEqual(['2 T9', '1 T8', 'null T10']);
  expect(order(undefined, false)).toEqual(['null T8', 'null T9', 'null T10']);
  expect([sortOrder(column, false), sortOrder({ ...column, lowFirst: true }, false)]).toEqual([
    'descending',
    'ascending',
  ]);
});

test.each([
  ['bodo', 'Bodø/Glimt'],
  ['LODZ', 'Widzew Łódź'],
  ['preussen', 'Preußen Münster'],
  ["john's st", 'St. John’s'],
])('“%s” finds %s', (query, name) => {
  expect(searchByWords(['Owls', name], query, (each) => [each])).toEqual([name]);
});

test('a season stands for those of its tournaments that have been made, in order of play', () => {
  const summaries = ['league', 'cup', 'other'].map(
    (id, updatedAt) =>
      ({ id, name: id, format: 'League', teams: 4, updatedAt }) as TournamentSummary,
  );
  const members = ['league', 'unmade', 'cup'].map((id) => ({ id, group: '' }));
  const season: Season = {
    id: 's',
    name: '1998',
    competitions: [{ key: 0, name: 'All', field: null, members }],
    promoted: 0,
    honours: [],
  };
  const options = scopeOptions([season], summaries);
  expect(options.map(({ name }) => name)).toEqual(['1998', 'other', 'cup', 'league']);
  expect(findScope(options, { season: 's' })!.tournaments).toEqual(['league', 'cup']);
  expect(findScope(options, { tournament: 'cup' })!.about).toContain('League · 4 teams · 1998');
  expect(findScope(options, { tournament: 'deleted' })).toBeUndefined();
});
