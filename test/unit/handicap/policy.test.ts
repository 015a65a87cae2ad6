import { describe, expect, it } from 'vitest';
import {
  checkPolicy,
  defaultPolicy,
  describePolicy,
  handicapsUnder,
  POLICY_KINDS,
  policySchema,
  type Policy,
  type PolicyKind,
} from '../../../src-shared/handicap/policy';
import {
  builtInPresets,
  fixedHandicaps,
  fixedPolicy,
  savedPresets,
  takenNames,
  usesHouseRule,
} from '../../../src-shared/handicap/presets';
import { presetSchema } from '../../../src-shared/library/preset';
import { sportById, SPORTS } from '../../../src-shared/sports/list';

const basketball = sportById('college-basketball');
const contest = {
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
    const sides = Object.values(handicapsUnder(basketball, policy, contest));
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
