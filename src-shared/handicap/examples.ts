import { at } from '../base/arrays';
import { perSide, SIDE_LABELS, type PerSide } from '../base/side';
import { cachedChances, standardTerms } from '../match/terms';
import type { Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { handicapsUnder, type PolicyInput } from './apply-policy';
import { middleRating, ratingValue, type RatedTeam } from './field-ratings';
import { rungOf, type Rung } from './ladder';
import type { Policy } from './policy';
import type { RatingScale } from './rating-scale';

/** Matches that show what a policy does, so that no handicap is shown without its chance. */

export interface ExampleMatchup extends Rung {
  readonly names: PerSide<string>;
}

/** The size of field that grades are shown for, where the real one is not known. */
export const EXAMPLE_FIELD = 16;

type ExampleSides = PerSide<Partial<PolicyInput['sides']['home']>>;

function under(sport: Sport, rules: Settings, policy: Policy, given?: ExampleSides): Rung {
  const sides = perSide((side) => ({ seed: 1, own: undefined, ...given?.[side] }));
  const handicaps = handicapsUnder(sport, policy, { rules, field: EXAMPLE_FIELD, sides });
  return rungOf(handicaps, cachedChances(sport, standardTerms(sport, { rules, handicaps })));
}

/** Two teams that differ only in who is at home. */
export function betweenEquals(sport: Sport, rules: Settings, policy: Policy): ExampleMatchup {
  // No two seeds are equal, so grades are left out.
  const level: Policy = policy.kind === 'graded' ? { kind: 'team', edge: policy.edge } : policy;
  return { ...under(sport, rules, level), names: SIDE_LABELS };
}

/** Two teams whose ratings are `gap` apart, on neutral ground, with the favourite as Home. */
export function atGap(sport: Sport, rules: Settings, scale: RatingScale, gap: number): Rung {
  const sides = { home: { rating: gap }, visitor: { rating: 0 } };
  return under(sport, rules, { kind: 'rating', scale }, sides);
}

/** A field's strongest team against its weakest, on neutral ground; null if all are equal. */
export function widestMatch(
  sport: Sport,
  rules: Settings,
  scale: RatingScale,
  teams: readonly RatedTeam[],
): ExampleMatchup | null {
  if (teams.length < 2) return null;
  const middle = middleRating(sport, teams);
  const rated = teams
    .map(({ name, ratings }) => ({
      name,
      value: ratingValue(sport, scale, ratings?.[sport.id], middle),
    }))
    .sort((a, b) => b.value - a.value);
  const [best, worst] = [at(rated, 0), at(rated, rated.length - 1)];
  if (best.value === worst.value) return null;
  const names = { home: best.name, visitor: worst.name };
  return { ...atGap(sport, rules, scale, best.value - worst.value), names };
}

/** One match that stands for a policy of any kind, with the favourite at home. */
export function typicalMatch(sport: Sport, rules: Settings, policy: Policy): ExampleMatchup {
  if (policy.kind === 'graded') {
    const sides = { home: { seed: 1 }, visitor: { seed: EXAMPLE_FIELD } };
    const names = { home: 'Seed 1', visitor: `Seed ${EXAMPLE_FIELD}` };
    return { ...under(sport, rules, policy, sides), names };
  }
  if (policy.kind === 'rating') {
    const sides = { home: { rating: { stars: 4 } }, visitor: { rating: { stars: 3 } } };
    const names = { home: '4 stars', visitor: '3 stars' };
    return { ...under(sport, rules, policy, sides), names };
  }
  return betweenEquals(sport, rules, policy);
}
