import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { perSide, swapped, type PerSide } from '../../../src-shared/base/side';
import { handicapsUnder } from '../../../src-shared/handicap/apply-policy';
import { typicalMatch, widestMatch } from '../../../src-shared/handicap/examples';
import {
  likelyScale,
  middleRating,
  ratingRemarks,
  ratingValue,
} from '../../../src-shared/handicap/field-ratings';
import { parseEdge } from '../../../src-shared/handicap/home-edge';
import { aimedChance, gapFor, usualScale } from '../../../src-shared/handicap/rating-scale';
import { matchupChance, standardTerms, styleIn } from '../../../src-shared/match/terms';
import { newExperiment, withMoreMatches } from '../../../src-shared/odds/experiment';
import type { Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Rating } from '../../../src-shared/teams/rating';
import { newTeam, withRating } from '../../../src-shared/teams/team';
import { sportById, SPORTS } from '../../fixtures/sports';

const basketball = sportById('college-basketball');
const tennis = sportById('tennis');

/** The matchup that ratings give when Home is meant to have this chance. */
function aimingAt(
  sport: Sport,
  aim: number,
  rules: Settings = sport.rules.defaults,
  wanted?: PerSide<string>,
) {
  const scale = usualScale(sport);
  const styles = perSide((side) => styleIn(sport, wanted?.[side]));
  const ratings = { home: 1500 + gapFor(sport, scale, aim), visitor: 1500 };
  const sides = perSide((side) => ({
    seed: 1,
    own: undefined,
    rating: ratings[side],
    style: styles[side],
  }));
  const handicaps = handicapsUnder(sport, { kind: 'rating', scale }, { rules, field: 2, sides });
  const matchup = { rules, handicaps, styles };
  return { matchup, chance: matchupChance(sport, matchup) };
}

/** In points of chance, over every aim from 50% to 99% in hundredths of a point. */
function worstMiss(sport: Sport, rules?: Settings) {
  let worst = 0;
  for (let aim = 5000; aim <= 9900; aim++) {
    worst = Math.max(
      worst,
      Math.abs(100 * aimingAt(sport, aim / 10_000, rules).chance - aim / 100),
    );
  }
  return worst;
}

const field = (...ratings: (Rating | undefined)[]) =>
  ratings.map((rating, index) =>
    withRating(newTeam(`t${index}`, `T${index + 1}`), basketball.id, rating),
  );

describe('the scales', () => {
  it.each([
    ['college-basketball', 'points', 11, 0.841344746069],
    ['pro-basketball', 'points', -5.5, 0.308537538726],
    ['college-football', 'points', 28, 0.977249868052],
    ['pro-football', 'points', 7, 0.691462461274],
    ['baseball', 'points', 12, 0.998650101968],
    ['baseball', 'elo', 400, 10 / 11],
    ['tennis', 'elo', -800, 1 / 101],
  ] as const)('in %s, on %s, a gap of %d is %d', (id, scale, gap, chance) => {
    expect(aimedChance(sportById(id), scale, gap)).toBeCloseTo(chance, 11);
    expect(gapFor(sportById(id), scale, chance)).toBeCloseTo(gap, 6);
  });

  it('take any gap', () => {
    for (const scale of ['points', 'elo'] as const) {
      expect([-2e6, 0, 2e6].map((gap) => aimedChance(basketball, scale, gap))).toEqual([0, 0.5, 1]);
    }
  });

  it.each(SPORTS)('make a star worth about 64% in $id', (sport) => {
    for (const scale of ['points', 'elo'] as const) {
      const gap = ratingValue(sport, scale, { stars: 4 }, 80) - 80;
      expect(aimedChance(sport, scale, gap)).toBeCloseTo(0.64, 2);
      const { chance } = typicalMatch(sport, sport.rules.defaults, { kind: 'rating', scale });
      expect(Math.abs(chance - 0.64)).toBeLessThan(0.02);
    }
  });
});

describe('a rated match', () => {
  const manual = readFileSync('docs/ratings.md', 'utf8');

  it.each(SPORTS)('misses its aim in $id by no more than the manual says', (sport) => {
    const miss = worstMiss(sport);
    expect(miss).toBeLessThan(2);
    expect(manual).toMatch(new RegExp(`\\| ${sport.shortName} +\\|.*\\| ${miss.toFixed(1)} +\\|`));
  });

  it.each(tennis.rules.lengths)('comes within 2 points in tennis: $label', ({ rules }) => {
    for (const aim of [0.53, 0.64, 0.8, 0.97]) {
      expect(Math.abs(aimingAt(tennis, aim, rules).chance - aim)).toBeLessThan(0.02);
    }
  });

  it.each(SPORTS)('gets the nearest step of all in $id, at home or away, from 0–0', (sport) => {
    const steps = sport.handicap.steps(sport.rules.defaults);
    const chances = [...steps, ...steps.map(swapped)].map((handicaps) =>
      matchupChance(sport, standardTerms(sport, { handicaps })),
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9999 }), (per10000) => {
        const aim = per10000 / 10_000;
        const { matchup, chance } = aimingAt(sport, aim);
        const least = Math.min(...chances.map((each) => Math.abs(each - aim)));
        expect(Math.abs(chance - aim)).toBeCloseTo(least, 9);
        expect(sport.score(sport.start({ ...matchup, first: 'home' })).scoreline).toBe(
          sport.score(sport.start(standardTerms(sport))).scoreline,
        );
        const started = matchupChance({ ...sport, opening: 'toss' }, matchup);
        expect(started, 'whoever starts').toBeCloseTo(chance, 9);
      }),
    );
    const { home, visitor } = aimingAt(sport, 0.5).matchup.handicaps;
    expect(home).toEqual(visitor);
  });

  it('takes the first of a run of steps that gain nothing', () => {
    const { defaults } = basketball.handicap;
    // With every face re-rolled, coloured dice have nothing to add.
    const top = { ...defaults, rerolls: '123456' };
    const steps = () =>
      [0, 1, 2, 3].map((colouredDice) => ({ home: { ...top, colouredDice }, visitor: top }));
    const flat = { ...basketball, id: 'flat', handicap: { ...basketball.handicap, steps } };
    for (const aim of [0.45, 0.5, 0.55]) {
      expect(aimingAt(flat, aim).matchup.handicaps).toEqual({ home: top, visitor: top });
    }
  });

  it('makes up for a weaker style', () => {
    for (const { id } of tennis.choices!.styles) {
      for (const aim of [0.3, 0.5, 0.75]) {
        const { chance } = aimingAt(tennis, aim, tennis.rules.defaults, { home: id, visitor: '' });
        expect(Math.abs(chance - aim), `${id} at ${aim}`).toBeLessThan(0.02);
      }
    }
  });

  it.each(SPORTS)('is won in seeded play as often as its chance says, in $id', (sport) => {
    const matches = sport.choices ? 1000 : 4000;
    for (const [seed, aim] of [0.2, 0.57, 0.75, 0.99].entries()) {
      const { matchup, chance } = aimingAt(sport, aim, sport.rules.forTournaments);
      const { homeWins, draws } = withMoreMatches(sport, matchup, newExperiment(seed), matches);
      const error = Math.sqrt((chance * (1 - chance)) / matches);
      expect(Math.abs((homeWins + draws / 2) / matches - chance), `at ${aim}`).toBeLessThan(
        3.5 * error,
      );
    }
  });
});

describe('a field’s ratings', () => {
  const texts = (scale: 'points' | 'elo', ...ratings: (Rating | undefined)[]) =>
    ratingRemarks(basketball, scale, field(...ratings)).map(({ text }) => text);

  it('put three stars, and a team with none, at the median of the numbers', () => {
    const teams = field(90, 70, undefined, { stars: 3 }, 10, 74);
    const middle = middleRating(basketball, teams);
    const values = teams.map(({ ratings }) =>
      ratingValue(basketball, 'points', ratings?.[basketball.id], middle),
    );
    expect(values).toEqual([90, 70, 72, 72, 10, 74]);
  });

  it('say how the rest are treated', () => {
    const rest = 'A team without one plays as the middle of the field';
    expect(texts('points', 0, 10, undefined)).toEqual([`No rating for T3. ${rest}: 5.`]);
    expect(texts('points', { stars: 5 }, ...Array<undefined>(6).fill(undefined))).toEqual([
      `No rating for T2, T3, T4 and 3 more. ${rest}: 3 stars.`,
    ]);
    expect(texts('elo', undefined, undefined)).toEqual([
      'No team has a rating for college basketball, so all play as equals.',
    ]);
  });

  it.each([
    ['points', [1510, 1495, 1502], /from 1495 to 1510 look like Elo, but are read as points/],
    ['points', [-250, 0, 180], /look like Elo/],
    ['elo', [31.2, -4, 12], /from −4 to 31.2 look like points, but are read as Elo/],
    ['points', [3, 1, 2, 4], /look like ranks/],
    ['points', [0.9, 0.5, 0.4, 0.75], /look like shares of games won/],
  ] as const)('are doubted on %s: %j', (scale, ratings, doubt) => {
    expect(texts(scale, ...ratings)).toEqual([expect.stringMatching(doubt)]);
  });

  it.each([
    ['points', [95.2, 80, 61]],
    ['points', [{ stars: 1 }, { stars: 5 }]],
    ['elo', [2100, 1800]],
  ] as const)('pass on %s, which they are guessed to be on: %j', (scale, ratings) => {
    expect(texts(scale, ...ratings)).toEqual([]);
    expect(likelyScale(basketball, field(...ratings))).toBe(scale);
  });

  it('show the strongest against the weakest', () => {
    const widest = widestMatch(basketball, {}, 'points', field(0, undefined, 11))!;
    expect(widest.names).toEqual({ home: 'T3', visitor: 'T1' });
    expect(Math.abs(widest.chance - 0.8413)).toBeLessThan(0.02);
    expect(widestMatch(basketball, {}, 'points', field(7, undefined))).toBeNull();
  });
});

it('a home edge reads with either decimal mark, and is refused otherwise', () => {
  expect(['3', '2.5', ' 2,5 ', '−1'].map(parseEdge)).toMatchObject(
    [3, 2.5, 2.5, -1].map((value) => ({ value })),
  );
  for (const text of ['', 'three', '***', '1,000', '5000'])
    expect(parseEdge(text).ok, text).toBe(false);
});
