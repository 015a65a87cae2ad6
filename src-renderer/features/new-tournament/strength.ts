import { middleRating, ratingValue } from '../../../src-shared/handicap/field-ratings';
import {
  defaultPolicy,
  fairPolicy,
  ratedPolicy,
  usesOwnHandicaps,
  usesRatings,
  type Policy,
} from '../../../src-shared/handicap/policy';
import type { RatingScale } from '../../../src-shared/handicap/rating-scale';
import { settingsKey } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Team } from '../../../src-shared/teams/team';

/** A kind of strength that some teams bring with them, and the policy that plays to it. */
export interface BroughtStrength {
  readonly what: 'rating' | 'own handicap';
  readonly teams: number;
  readonly policy: Policy;
}

function broughtBy(sport: Sport, teams: readonly Team[]): BroughtStrength[] {
  const { defaults } = sport.handicap;
  const usual = settingsKey(defaults);
  const rated = teams.filter(({ ratings }) => ratings?.[sport.id] !== undefined);
  const handicapped = teams.filter(({ handicaps }) => {
    const own = handicaps[sport.id];
    return own && settingsKey({ ...defaults, ...own }) !== usual;
  });
  const all: BroughtStrength[] = [
    { what: 'rating', teams: rated.length, policy: ratedPolicy(sport, teams) },
    { what: 'own handicap', teams: handicapped.length, policy: defaultPolicy(sport, 'team') },
  ];
  return all.filter((brought) => brought.teams > 0);
}

/** The policy until one is chosen: fair, unless the teams bring strengths of their own. */
export function suggestedPolicy(sport: Sport, teams: readonly Team[]): Policy {
  return broughtBy(sport, teams)[0]?.policy ?? fairPolicy(sport);
}

/** What the teams bring that a policy takes no notice of. */
export function setAsideBy(
  policy: Policy,
  sport: Sport,
  teams: readonly Team[],
): BroughtStrength[] {
  return broughtBy(sport, teams).filter(({ what }) =>
    what === 'rating' ? !usesRatings(policy) : !usesOwnHandicaps(policy),
  );
}

/** Strongest first. Equals keep their order. */
export function byRating<T extends Team>(
  sport: Sport,
  scale: RatingScale,
  teams: readonly T[],
): T[] {
  const middle = middleRating(sport, teams);
  const value = ({ ratings }: Team): number =>
    ratingValue(sport, scale, ratings?.[sport.id], middle);
  return teams.toSorted((a, b) => value(b) - value(a));
}
