import { describe, expect, it } from 'vitest';
import { effortOf, variations } from '../../../src-shared/handicap/space';
import { meetingChance, standardTerms, type Meeting } from '../../../src-shared/match/terms';
import { searchDesigns } from '../../../src-shared/odds/designer';
import { NEAR, shortlist } from '../../../src-shared/odds/shortlist';
import { sportById, SPORTS } from '../../../src-shared/sports/list';
import type { Sport } from '../../../src-shared/sports/sport';
import { termsOf } from '../sports/script';

const basketball = sportById('college-basketball');
const design = (sport: Sport, meeting: Meeting, target: number) =>
  shortlist(sport, searchDesigns(sport, meeting, target));

/** Every pair of handicaps, but for head starts on both sides beyond those already held. */
function bruteForce(sport: Sport, meeting: Meeting) {
  const from = meeting.handicaps;
  const all = variations(sport.handicap.defaults, sport.handicap.fields);
  const tried: { chance: number; effort: number }[] = [];
  for (const home of all) {
    const free = sport.choices || home.start === 0 || home.start === from.home.start;
    for (const visitor of all) {
      if (!free && visitor.start !== 0 && visitor.start !== from.visitor.start) continue;
      const handicaps = { home, visitor };
      const chance = meetingChance(sport, { ...meeting, handicaps });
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
  return misses.map((_, effort) => expect.closeTo(Math.min(...misses.slice(0, effort + 1)), 10));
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
      const meeting = termsOf(sport, setup);
      const tried = bruteForce(sport, meeting);
      for (const target of [0.07, 2 / 3]) {
        const found = searchDesigns(sport, meeting, target);
        const best = (effort: number) =>
          Math.min(...found.filter((each) => each.effort <= effort).map(({ miss }) => miss));
        expect(Array.from({ length: 21 }, (_, effort) => best(effort))).toEqual(
          frontier(tried, target),
        );
      }
    },
    120_000,
  );

  it.each(SPORTS.filter(({ choices }) => !choices))(
    'may leave out equal head starts in $id, which cancel',
    (sport) => {
      const chance = (home: number, visitor: number) =>
        meetingChance(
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
    expect(list[1]!.handicaps.visitor).toEqual({ rerolls: '12', start: 10 });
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
    const meeting = standardTerms(sport, { styles: { home: styles.at(-1)!, visitor: styles[0]! } });
    const list = design(sport, meeting, 0.7);
    const closest = list.find(({ merits }) => merits.includes('Closest'))!;
    expect(list.length).toBeLessThanOrEqual(6);
    expect(list[0]!.merits).toContain('Simplest');
    for (const { handicaps, chance, miss, effort } of list) {
      expect(chance).toBe(meetingChance(sport, { ...meeting, handicaps }));
      expect(miss).toBeGreaterThanOrEqual(closest.miss - 1e-12);
      expect(miss).toBeLessThanOrEqual(closest.miss + NEAR);
      expect(effort).toBeGreaterThanOrEqual(list[0]!.effort);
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
