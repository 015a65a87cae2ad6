import { describe, expect, test } from 'vitest';
import { SPORTS } from '../../fixtures/sports';
import { boxcars, json, refusal } from './boxcars';

const RATED = '--home-rating 20 --visitor-rating 9';

describe('match and odds with ratings', () => {
  test.each([
    [RATED, 0.8413],
    ['--home-rating -3,5 --visitor-rating 7.5', 0.1587],
    ['--home-rating 8 --visitor-rating 0 --home-edge 3', 0.8413],
    ['--home-edge 3', 0.6075],
    ['--home-edge book', 0.8802],
    ['--home-rating **** --visitor-rating ***', 0.64],
    ['--rating-scale elo --home-rating 1600 --visitor-rating 1500 --home-edge 100', 0.7597],
    ['--sport tennis --home-rating 1500 --visitor-rating 1900', 0.0909],
    ['--sport tennis --first-to 3 --home-rating 1600 --visitor-rating 1500', 0.64],
    ['--sport tennis --first-to 3 --first visitor --home-rating 1600 --visitor-rating 1500', 0.64],
    ['--sport baseball --home-rating 4 --visitor-rating 0', 0.8413],
  ])('%s gives Home about %d', async (flags, chance) => {
    expect(Math.abs((await json(`odds ${flags}`)).home - chance)).toBeLessThan(0.02);
    expect((await boxcars(`odds ${flags}`)).stderr).toBe('');
  });

  test.each(SPORTS)(
    'names handicaps that give the same chance and match in $id',
    async ({ id }) => {
      const rated = `--sport ${id} --rating-scale elo --home-rating 1400 --visitor-rating 1650`;
      const { handicaps, ...odds } = await json(`odds ${rated}`);
      const flags = ['home', 'visitor'].flatMap((side) =>
        Object.entries(handicaps[side]).flatMap(([key, value]) => [
          `--${side}-${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
          String(value),
        ]),
      );
      expect(await json(`odds --sport ${id}`, ...flags)).toEqual(odds);
      const played = await json(`match --sport ${id} --seed 4`, ...flags);
      expect(await json(`match ${rated} --seed 4`)).toEqual({ ...played, handicaps });
    },
  );

  test('points out ratings that look like Elo, and a gap that the dice cannot match', async () => {
    const elo = await boxcars('odds --home-rating 1600 --visitor-rating 1500');
    expect(elo.code).toBe(0);
    expect(elo.stderr).toMatch(/^warning: Ratings from 1500 to 1600 look like Elo.*--rating-scale/);
    const short = await boxcars(
      'odds --sport tennis --first-to 1 --home-rating 2500 --visitor-rating 500',
    );
    expect(short.stderr).toBe(
      'warning: The ratings give Home >99.9%, and the nearest the dice come is 96.9%.\n',
    );
    expect(short.stdout).toMatch(/Chance for Home +96\.86%/);
  });

  test.each([
    ['--home-rating lots --visitor-rating 1', /--home-rating: .* not “lots”/],
    ['--home-rating 1 --visitor-rating 1,850', /--visitor-rating: “1,850” could mean two/],
    ['--visitor-rating 3', /--visitor-rating needs --home-rating too/],
    ['--rating-scale elo', /--rating-scale needs --home-rating and --visitor-rating/],
    [`${RATED} --rating-scale glicko`, /--rating-scale must be points or elo, not “glicko”/],
    [`${RATED} --home-edge big`, /--home-edge: .* not “big”/],
    [`${RATED} --home-edge 2000`, /--home-edge: .* more than 1,000/],
    [`${RATED} --visitor-rerolls 12`, /--visitor-rerolls does not go with --home-rating/],
    ['--home-start 3 --home-edge 3', /--home-start does not go with --home-edge/],
  ])('refuses %s', async (flags, reason) => {
    for (const verb of ['match', 'odds']) expect(await refusal(`${verb} ${flags}`)).toMatch(reason);
  });
});
