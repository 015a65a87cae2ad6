import { describe, expect, it } from 'vitest';
import { coarseFieldsOf, effortOf, variations } from '../../../src-shared/handicap/variations';
import { matchupChance, standardTerms, type Matchup } from '../../../src-shared/match/terms';
import { searchDesigns } from '../../../src-shared/odds/designer';
import { NEAR, shortlist } from '../../../src-shared/odds/shortlist';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sportById, SPORTS } from '../../fixtures/sports';
import { termsOf } from '../sports/script';

const basketball = sportById('college-basketball');
const design = (sport: Sport, matchup: Matchup, target: number) =>
  shortlist(sport, searchDesigns(sport, matchup, target));

/** Every pair of handicaps, but for head starts on both sides beyond those already held. */
function bruteForce(sport: Sport, matchup: Matchup) {
  const from = matchup.handicaps;
  const all = variations(sport.handicap.defaults, coarseFieldsOf(sport));
  const tried: { chance: number; effort: number }[] = [];
  for (const home of all) {
    const free = sport.choices || home.start === 0 || home.start === from.home.start;
    for (const visitor of all) {
      if (!free && visitor.start !== 0 && visitor.start !== from.visitor.start) continue;
      const handicaps = { home, visitor };
      const chance = matchupChance(sport, { ...matchup, handicaps });
      tried.push({ chance, effort: effortOf(sport, from, handicaps) });
    }
  }
  return tried;
}

/** The least miss that each effort up to 20 can buy. */
function frontier(tried: readonly { chance: number; effort: number }[], target: number) {
  const misses = Array<number>(21).fill(1);
  for (const { chance, effort } of tried) {
    misses[effort] = Math.min(misses[effort]!, Math.abs(chance - target));
  }
  return misses.map((_, effort) => Math.min(...misses.slice(0, effort + 1)));
}

describe('the handicap designer', () => {
  it.each([
    ['college-basketball', { visitor: { rerolls: '12' } }],
    ['pro-basketball', { home: { start: 7 }, visitor: { extraDice: 1, start: 3 } }],
    ['pro-football', { home: { extraRolls: 2 } }],
    ['tennis', { home: { return: 1 } }],
  ])(
    'finds in %s all that brute force finds',
    (id, setup) => {
      const sport = sportById(id);
      const matchup = termsOf(sport, setup);
      const tried = bruteForce(sport, matchup);
      for (const target of [0.07, 2 / 3]) {
        const found = searchDesigns(sport, matchup, target);
        const coarse = coarseFieldsOf(sport).map(({ key }) => key);
        const whole = found.filter(({ changed }) => changed.every((key) => coarse.includes(key)));
        const best = (effort: number) =>
          Math.min(...whole.filter((each) => each.effort <= effort).map(({ miss }) => miss));
        expect(Array.from({ length: 21 }, (_, effort) => best(effort))).toEqual(
          frontier(tried, target).map((miss) => expect.closeTo(miss, 10)),
        );
      }
    },
    120_000,
  );

  it.each(SPORTS.filter(({ choices }) => !choices))(
    'may leave out equal head starts in $id, which cancel',
    (sport) => {
      const chance = (home: number, visitor: number) =>
        matchupChance(
          sport,
          termsOf(sport, { home: { start: home }, visitor: { start: visitor } }),
        );
      expect(chance(44, 40)).toBeCloseTo(chance(4, 0), 12);
      const rising = Array.from({ length: 100 }, (_, start) => chance(start, 0));
      rising
        .slice(1)
        .forEach((next, start) => expect(next).toBeGreaterThan(rising[start]! - 1e-12));
    },
  );

  it('evens up home advantage with one face, or with a head start', () => {
    const list = design(basketball, termsOf(basketball, { visitor: { rerolls: '12' } }), 0.5);
    expect(list.map(({ merits }) => merits)).toEqual([
      ['Simplest', 'Closest'],
      ['Head start only'],
    ]);
    expect(list[0]!.handicaps.home).toEqual(list[0]!.handicaps.visitor);
    expect(list[1]!.handicaps.visitor).toEqual({ rerolls: '12', colouredDice: 0, start: 10 });
  });

  it.each(SPORTS)('puts the dice before a head start in $id', (sport) => {
    for (const target of [0.25, 0.6, 2 / 3]) {
      const [first] = design(sport, standardTerms(sport), target);
      expect(first).toMatchObject({ handicaps: { home: { start: 0 }, visitor: { start: 0 } } });
      expect(first!.miss).toBeLessThan(0.03);
    }
  });

  it('gives two in three with a few coloured dice, and still offers a head start', () => {
    const list = design(basketball, termsOf(basketball), 2 / 3);
    expect(list[0]).toMatchObject({ effort: 1, changed: ['colouredDice'] });
    const plain = list.find(({ merits }) => merits.includes('Head start only'))!;
    expect(plain.handicaps.home).toMatchObject({ colouredDice: 0, start: 4 });
  });

  it('changes nothing that is already right', () => {
    expect(design(basketball, termsOf(basketball), 0.5)).toMatchObject([{ effort: 0 }]);
  });

  it('finds the book’s home advantage from its chance', () => {
    const [first] = design(basketball, termsOf(basketball), 0.880187720572);
    expect(first).toMatchObject({ effort: 1, handicaps: basketball.handicap.homeAdvantage });
  });

  it.each(SPORTS)('gives a short and truthful list in $id, simplest first', (sport) => {
    const styles = sport.choices?.styles.map(({ id }) => id) ?? [''];
    const matchup = standardTerms(sport, { styles: { home: styles.at(-1)!, visitor: styles[0]! } });
    const list = design(sport, matchup, 0.7);
    const closest = list.find(({ merits }) => merits.includes('Closest'))!;
    expect(list.length).toBeLessThanOrEqual(6);
    expect(list[0]!.merits).toContain('Simplest');
    for (const { handicaps, chance, miss, effort, addsHeadStart } of list) {
      expect(chance).toBe(matchupChance(sport, { ...matchup, handicaps }));
      expect(miss).toBeGreaterThanOrEqual(closest.miss - 1e-12);
      expect(miss).toBeLessThanOrEqual(closest.miss + NEAR);
      expect(effort).toBeGreaterThanOrEqual(list[0]!.effort - (addsHeadStart ? 1 : 0));
    }
  });

  it.each([
    [{ rerolls: '1234' }, 1],
    [{ rerolls: '1' }, 2],
    [{ rerolls: '1236' }, 2],
    [{ rerolls: '' }, 3],
    [{ start: 17 }, 1],
    [{ rerolls: '23', start: 1 }, 3],
  ])('counts %o as %d changes', (home, effort) => {
    const from = termsOf(basketball).handicaps;
    expect(effortOf(basketball, from, termsOf(basketball, { home }).handicaps)).toBe(effort);
  });
});
