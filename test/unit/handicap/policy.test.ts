import { describe, expect, it } from 'vitest';
import { swapped } from '../../../src-shared/base/side';
import { handicapsUnder, type PolicyInput } from '../../../src-shared/handicap/apply-policy';
import {
  checkPolicy,
  defaultPolicy,
  describePolicy,
  hasHomeEdge,
  POLICY_KINDS,
  policySchema,
  withScale,
  type Policy,
  type PolicyKind,
} from '../../../src-shared/handicap/policy';
import { presetSchema } from '../../../src-shared/handicap/preset';
import {
  builtInPresets,
  fixedHandicaps,
  fixedPolicy,
  savedPresets,
  takenNames,
} from '../../../src-shared/handicap/presets';
import { usesHouseRule } from '../../../src-shared/handicap/variations';
import { matchupChance, standardTerms } from '../../../src-shared/match/terms';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sportById, SPORTS } from '../../fixtures/sports';

const basketball = sportById('college-basketball');
const input = {
  rules: {},
  field: 8,
  sides: { home: { seed: 6, own: { rerolls: '13' } }, visitor: { seed: 3, own: undefined } },
};

describe('policies', () => {
  it.each<[Policy, string]>([
    [defaultPolicy(basketball), '123+0 12+0'],
    [{ kind: 'even', handicap: { rerolls: '' } }, '+0 +0'],
    [{ kind: 'team' }, '13+0 123+0'],
    [{ kind: 'team-and-home' }, '123+0 123+0'],
    [{ kind: 'graded', upsetRate: 0.25 }, '123+0 123+6'],
    [{ kind: 'graded', upsetRate: 0.5 }, '123+0 123+0'],
  ])('%j gives %s', (policy, expected) => {
    const sides = Object.values(handicapsUnder(basketball, policy, input));
    expect(sides.map(({ rerolls, start }) => `${rerolls}+${start}`).join(' ')).toBe(expected);
  });

  it.each(SPORTS)('has a sound default of every kind in $id', (sport) => {
    for (const kind of Object.keys(POLICY_KINDS) as PolicyKind[]) {
      const policy = policySchema.parse(defaultPolicy(sport, kind));
      expect(checkPolicy(sport, policy)).toEqual({ ok: true, value: policy });
      expect(describePolicy(sport, policy)).not.toMatch(/undefined|NaN|^$/);
    }
  });

  it.each([0, 0.51, 25, NaN])('refuses an upset rate of %d', (upsetRate) => {
    const policy = { kind: 'graded', upsetRate } as const;
    expect(policySchema.safeParse(policy).success).toBe(false);
    expect(checkPolicy(basketball, policy)).toEqual({
      ok: false,
      reason: 'The upset rate must be from 5% to 50%.',
    });
  });

  it('refuses another sport’s handicap', () => {
    expect(checkPolicy(basketball, { kind: 'even', handicap: { return: 1 } }).ok).toBe(false);
  });
});

describe('the venue', () => {
  const equals = { seed: 1, own: undefined };
  const chanceUnder = (sport: Sport, policy: Policy, given: Partial<PolicyInput> = {}) => {
    const rules = sport.rules.defaults;
    const sides = { home: equals, visitor: equals };
    const handicaps = handicapsUnder(sport, policy, { rules, field: 8, sides, ...given });
    return matchupChance(sport, standardTerms(sport, { handicaps }));
  };

  it.each(SPORTS)('gives nobody an edge on neutral ground in $id', (sport) => {
    const { defaults, stepUp } = sport.handicap;
    const sides = {
      home: { seed: 2, own: stepUp(defaults), rating: 1 },
      visitor: { seed: 5, own: undefined, rating: { stars: 2 } },
    };
    const policies = Object.keys(POLICY_KINDS).flatMap((kind) => {
      const policy = defaultPolicy(sport, kind as PolicyKind);
      return [
        policy,
        policySchema.parse({ ...policy, edge: 'book' }),
        policySchema.parse({ ...policy, edge: 40 }),
      ];
    });
    for (const policy of policies) {
      const there = chanceUnder(sport, policy, { sides, neutral: true });
      const back = chanceUnder(sport, policy, { sides: swapped(sides), neutral: true });
      expect(there + back, JSON.stringify(policy)).toBeCloseTo(1, 9);
      if (hasHomeEdge(policy)) expect(chanceUnder(sport, policy, { sides })).toBeGreaterThan(there);
    }
  });

  it('keeps on neutral ground what Home and the Visitors have in common', () => {
    const handicaps = { home: { rerolls: '1', start: 5 }, visitor: { rerolls: '1', start: 2 } };
    const both = { rerolls: '1', colouredDice: 0, start: 0 };
    expect(
      handicapsUnder(basketball, { kind: 'home', handicaps }, { ...input, neutral: true }),
    ).toEqual({
      home: both,
      visitor: both,
    });
  });

  it.each(SPORTS)('is the book’s own between plain teams in $id', (sport) => {
    const book = chanceUnder(sport, defaultPolicy(sport, 'home'));
    expect(chanceUnder(sport, { kind: 'team', edge: 'book' })).toBe(book);
    const rated = chanceUnder(sport, { kind: 'rating', scale: 'points', edge: 'book' });
    expect(Math.abs(rated - book)).toBeLessThan(0.02);
  });

  it.each([
    [3, 0.6075],
    [-3, 0.3925],
    [11, 0.8413],
  ])('adds %d points to any handicap, through the dice', (edge, chance) => {
    for (const rerolls of ['', '2', '123']) {
      const policy = { kind: 'even', handicap: { rerolls }, edge } as const;
      expect(Math.abs(chanceUnder(basketball, policy) - chance)).toBeLessThan(0.02);
      const { home, visitor } = handicapsUnder(basketball, policy, input);
      expect([home.start, visitor.start]).toEqual([0, 0]);
    }
  });

  it('adds to the gap between two teams’ own handicaps', () => {
    // 12% is 12.9 points behind, so an edge of 13 makes the match even.
    const sides = { home: { seed: 1, own: { rerolls: '12' } }, visitor: equals };
    expect(chanceUnder(basketball, { kind: 'team', edge: 13 }, { sides })).toBeCloseTo(0.5, 9);
  });

  it.each<[Policy, string]>([
    [{ kind: 'rating', scale: 'elo' }, 'By rating, on the Elo scale'],
    [
      { kind: 'rating', scale: 'points', edge: 2.5 },
      'By rating, on the points scale, with a home edge of 2.5 points',
    ],
    [{ kind: 'team', edge: 'book' }, 'Each team’s own, with the book’s home advantage'],
    [{ kind: 'graded', upsetRate: 0.25 }, 'Graded by seed, aiming at 25% upsets'],
  ])('describes %j', (policy, words) => {
    expect(describePolicy(basketball, policy)).toBe(words);
    expect(policySchema.parse(policy)).toEqual(policy);
  });

  it('keeps its worth when the scale changes', () => {
    const policy = { kind: 'rating', scale: 'points', edge: 4 } as const;
    expect(withScale(basketball, policy, 'elo')).toEqual({ ...policy, scale: 'elo', edge: 101 });
  });

  it.each([NaN, Infinity, 1001])('refuses an edge of %d', (edge) => {
    expect(checkPolicy(basketball, { kind: 'team', edge }).ok).toBe(false);
  });
});

describe('presets', () => {
  it.each(SPORTS)('are built in for $id, and keep their meaning as plain handicaps', (sport) => {
    for (const { policy } of builtInPresets(sport).map((preset) => presetSchema.parse(preset))) {
      expect(fixedPolicy(fixedHandicaps(sport, policy)!)).toEqual(policy);
    }
  });

  it('tell a book rule from a house rule', () => {
    const tennis = sportById('tennis');
    expect(usesHouseRule(basketball, basketball.handicap.homeAdvantage)).toBe(false);
    expect(usesHouseRule(tennis, tennis.handicap.homeAdvantage)).toBe(true);
  });

  it('are named within their sport', () => {
    const stored = ['Cup 10', 'Cup 9', 'Lawn'].map((name, index) => ({
      id: name,
      name,
      sport: index < 2 ? basketball.id : 'tennis',
      policy: { kind: 'team' } as const,
    }));
    expect(savedPresets(basketball, stored).map(({ name }) => name)).toEqual(['Cup 9', 'Cup 10']);
    expect(takenNames(basketball, stored, 'Cup 9')).toEqual(
      new Set(['home advantage', 'level', 'no re-roll faces', 'cup 10']),
    );
  });
});
