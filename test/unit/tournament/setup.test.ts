import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { nextSeason } from '../../../src-shared/tournament/edit/copies';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import type { Applicant } from '../../../src-shared/tournament/setup/entrant';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Setup } from '../../../src-shared/tournament/setup/setup';
import { SAMPLE, TEMPLATES } from '../../../src-shared/tournament/setup/templates';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { reopened } from '../../fixtures/stored';
import { fixtures, labels, make, ORIGIN, range, setup, teams } from './build';

const field = (...given: Partial<Applicant>[]) =>
  setup(
    'knockout',
    given.length,
    {},
    { teams: teams(given.length).map((team, n) => ({ ...team, ...given[n] })) },
  );

test.each<[Setup, string, string]>([
  [setup('knockout', 2, {}, { name: ' ' }), 'name', 'needs a name'],
  [setup('knockout', 2, {}, { rules: { sets: 3 } }), 'rules', '“sets”'],
  [setup('knockout', 2, {}, { policy: { kind: 'even', handicap: { start: -1 } } }), 'policy', '-1'],
  [setup('knockout', 1), 'teams', 'at least 2 teams'],
  [setup('double-knockout', 4097), 'teams', 'at most 4,096 teams, and this has 4,097'],
  [setup('swiss', 1025), 'teams', 'at most 1,024'],
  [field({}, { name: '' }), 'teams', 'needs a name'],
  [field({}, { name: 'x'.repeat(81) }), 'teams', '81 characters'],
  [field({}, { name: ' t1' }), 'teams', 'already a team called “t1”'],
  [field({}, { id: 't1' }), 'teams', 'entered twice'],
  [field({}, { seed: 0.5 }), 'teams', 'seed of “T2”'],
  [
    field({}, { handicaps: { 'college-basketball': { rerolls: '7' } } }),
    'teams',
    'handicap of “T2”',
  ],
  [field({ region: 'East' }, {}), 'teams', '“T2” has no region'],
  [
    field(...range(1, 3).map(() => ({ seed: 1, region: 'East' }))),
    'teams',
    '“T3” is the third team with seed 1',
  ],
  [field({ ratings: { 'college-basketball': NaN } }, {}), 'teams', 'rating of “T1”'],
  [field(...range(1, 17).map((n) => ({ region: `R${n}` }))), 'teams', '17 regions'],
  [setup('knockout', 8, { regions: ['East', 'east'] }), 'regions', 'already a region'],
  [setup('knockout', 8, { bestOf: [4] }), 'bestOf', '1, 3, 5 or 7, not 4'],
  [setup('league', 129), 'groups', 'at most 128 teams, so 129 teams need at least 2 groups'],
  [setup('league', 7, { groups: 4 }), 'groups', 'at most 3 groups'],
  [setup('league', 4096, { groups: 32 }), 'groups', '260,096 matches'],
  [setup('league', 4, { legs: 5 }), 'legs', '1 to 4'],
  [setup('league', 4, { advance: 1 }), 'advance', 'at least 2 teams'],
  [setup('league', 4, { tieBreaks: ['buchholz'] }), 'tieBreaks', 'for Swiss'],
  [setup('swiss', 6, { rounds: 6 }), 'rounds', 'only 5 opponents'],
  [setup('swiss', 6, { rounds: NaN }), 'rounds', 'at least 1 round'],
  [setup('groups-knockout', 7, { groups: 2, advance: 4 }), 'advance', 'smallest group has only 3'],
  [setup('groups-knockout', 8, { advance: 0 }), 'advance', 'from 1'],
])('an impossible set-up is explained (%#: $1, $2)', (asked, at, words) => {
  const { faults } = checkSetup(asked);
  expect(faults).toMatchObject([{ field: at, reason: expect.stringContaining(words) }]);
  expect(createTournament(asked, ORIGIN)).toEqual({ ok: false, reason: faults[0]!.reason });
});

test('each faulty team is pointed out', () => {
  const { faults } = checkSetup(field({}, { name: '' }, {}, { name: 'T3' }));
  expect(faults.map(({ team }) => team)).toEqual([1, 3]);
});

test.each(FORMAT_KINDS)('the defaults for a %s suit any field, without a warning', (kind) => {
  for (const count of [...range(2, 40), 128]) {
    expect(checkSetup(setup(kind, count))).toEqual({ faults: [], warnings: [] });
  }
});

test('the largest fields can be made', () => {
  expect(progressOf(make('double-knockout', 4096)).total).toBe(8190);
  expect(progressOf(make('league', 128, { legs: 4 })).total).toBe(32512);
});

test('options of other formats are neither checked nor stored', () => {
  const t = make('knockout', 4, { legs: NaN, advance: 9 });
  expect(reopened(t).format).toEqual(make('knockout', 4).format);
});

describe('seeds', () => {
  const order = (asked: Setup, seed = 1) =>
    unwrap(createTournament(asked, { ...ORIGIN, seed }))
      .entrants.map(({ name }) => name)
      .join(' ');

  test('given by hand come first, and the rest fill the gaps in list order', () => {
    expect(order(field({}, { seed: 9 }, {}, { seed: 2 }))).toBe('T1 T4 T3 T2');
  });

  test('from a random draw depend on the tournament’s seed alone', () => {
    const asked = setup('knockout', 3, {}, { seeding: 'random' });
    expect(order(asked, 5)).toBe(order(asked, 5));
    expect(new Set(range(1, 60).map((seed) => order(asked, seed))).size).toBe(6);
  });
});

test.each([SAMPLE, ...TEMPLATES])(
  'the template $id is sound, and can be edited and repeated',
  (template) => {
    expect(checkSetup(template.setup(BUILT_IN_SPORTS))).toEqual({ faults: [], warnings: [] });
    const t = unwrap(createTournament(template.setup(BUILT_IN_SPORTS), ORIGIN));
    const total = { sample: 7, national: 67, open: 31, groups: 64, family: 12 }[template.id];
    expect(progressOf(t).total).toBe(total);
    expect(fixtures(unwrap(createTournament(setupOf(t), ORIGIN))).map(labels)).toEqual(
      fixtures(t).map(labels),
    );
    const end = simulateAll(t, { kind: 'rest' }, [], 0).tournament;
    const next = unwrap(createTournament(unwrap(nextSeason(end)), ORIGIN));
    expect(progressOf(next).total).toBe(total);
    const lines = (of: typeof t) =>
      of.entrants.map(({ region, line }) => `${region} ${line}`).sort();
    expect(lines(next), 'next season has the same seed lines').toEqual(lines(t));
  },
);
