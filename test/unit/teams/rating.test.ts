import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownChance } from '../../../src-renderer/parts/team-editor/own-chance';
import { byRating } from '../../../src-renderer/parts/teams/roster';
import { unwrap } from '../../../src-shared/base/result';
import { formatRating, makeRating, parseRating } from '../../../src-shared/teams/rating';
import { newTeam, teamSchema, withRating } from '../../../src-shared/teams/team';
import { sportById, SPORTS } from '../../fixtures/sports';

test.each([
  ['91.5', 91.5],
  ['91,5', 91.5],
  [' +21.30 ', 21.3],
  ['−4,25', -4.25],
  ['-.5', -0.5],
  ['-0', 0],
  ['0,912', 0.912],
  ['94.125', 94.125],
  ['1850', 1850],
  ['1\u00a0850,5', 1850.5],
  ['1’850', 1850],
  ['1,850.5', 1850.5],
  ['1.850,5', 1850.5],
  ['9.15E+01', 91.5],
  ['９１．５', 91.5],
  ['***', { stars: 3 }],
  ['★★☆☆☆', { stars: 2 }],
  ['⭐️⭐️⭐️⭐️', { stars: 4 }],
  ['1 star', { stars: 1 }],
  ['5*', { stars: 5 }],
])('%j is the rating %j', (text, rating) => {
  expect(parseRating(text)).toEqual({ ok: true, value: rating });
});

test.each([
  ...['', 'good', '-', '.', '1.2.3', '12,34,5', '9 1', '85%', '4/5', 'NaN', 'Infinity', '0x10'].map(
    (text) => [text, /^A rating is a number or 1 to 5 stars/] as const,
  ),
  ['******', /^Stars are a whole number from 1 to 5/],
  ['3.5 stars', /^Stars are a whole number/],
  ['1e999', /within 1,000,000/],
  ['1,850', /could mean two numbers. Write 1.85 or 1850/],
  ['1.234', /Write 1.2340 or 1234/],
])('%j is refused', (text, reason) => {
  expect(parseRating(text)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});

test('a decimal mark settles a number that could be read two ways', () => {
  const read = (text: string) =>
    (['.', ','] as const).map((mark) => unwrap(parseRating(text, mark)));
  expect(['1,850', '1.850', '91,5'].map(read)).toEqual([
    [1850, 1.85],
    [1.85, 1850],
    [91.5, 91.5],
  ]);
});

test('a rating reads back from its text', () => {
  const rating = fc.oneof(
    fc.double({ min: -1e6, max: 1e6, noNaN: true }).filter((value) => value !== 0),
    fc.integer({ min: 1, max: 5000 }).map((value) => value / 1000),
    fc.integer({ min: 1, max: 5 }).map((stars) => ({ stars })),
  );
  fc.assert(
    fc.property(rating, (value) => {
      expect(parseRating(makeRating(value))).toEqual({ ok: true, value });
    }),
    { numRuns: 400 },
  );
  expect([94.2857, -4, { stars: 2 }].map(formatRating)).toEqual(['94.29', '−4', '★★']);
});

test('a team without ratings is stored as it always was', () => {
  const owls = newTeam('owls', 'Owls');
  const rated = withRating(withRating(owls, 'tennis', 0), 'baseball', { stars: 2 });
  expect(teamSchema.parse(rated).ratings).toEqual({ tennis: 0, baseball: { stars: 2 } });
  const unrated = withRating(withRating(rated, 'tennis', undefined), 'baseball', undefined);
  expect(teamSchema.parse(unrated)).toStrictEqual(owls);
  expect(owls).not.toHaveProperty('ratings');
  expect(teamSchema.safeParse(withRating(owls, 'tennis', { stars: 6 })).success).toBe(false);
});

test('teams sort by rating, with stars about the middle and the unrated last', () => {
  const sport = sportById('college-basketball');
  const teams = [undefined, 60, { stars: 4 }, 100, 80].map((rating, index) =>
    withRating(newTeam(`${index}`, `T${index}`), sport.id, rating),
  );
  expect(byRating(teams, sport).map(({ id }) => id)).toEqual(['3', '2', '4', '1', '0']);
});

test.each(SPORTS)('in $id an own handicap is worth more with each step', (sport) => {
  const { defaults } = sport.handicap;
  const even = { soccer: 0.378954579, cricket: 0.498246647 }[sport.id] ?? 0.5;
  expect(unwrap(ownChance(sport, {}, null))).toBeCloseTo(even, 6);
  const stronger = sport.handicap.stepUp(defaults);
  expect(unwrap(ownChance(sport, stronger, null))).toBeGreaterThan(even + 1e-6);
});
