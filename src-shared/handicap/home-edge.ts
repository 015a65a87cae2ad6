import { z } from 'zod';
import { ok, refuse, type Result } from '../base/result';
import { formatCount } from '../base/words';
import { expectation, type Chances } from '../match/chances';
import { cachedChances, standardTerms } from '../match/terms';
import { settingsKey, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { parseRating } from '../teams/rating';
import { describeGap, gapFor, type RatingScale } from './rating-scale';
import { usesHouseRule } from './variations';

/** What being at home is worth: as much as the sport's own home advantage, or so many points. */
export type HomeEdge = 'book' | number;

export const MOST_EDGE = 1000;

export const homeEdgeSchema: z.ZodType<HomeEdge> = z.union([
  z.literal('book'),
  z.number().min(-MOST_EDGE).max(MOST_EDGE),
]);

export function checkEdge(edge: HomeEdge): Result<HomeEdge> {
  return homeEdgeSchema.safeParse(edge).success
    ? ok(edge)
    : refuse(`The home edge cannot be more than ${formatCount(MOST_EDGE)} either way.`);
}

/** Reads a size such as 3, 2.5 or 2,5. */
export function parseEdge(text: string): Result<HomeEdge> {
  const size = parseRating(text);
  return size.ok && typeof size.value === 'number'
    ? checkEdge(size.value)
    : refuse(`The home edge must be a number, such as 3 or 2.5, not “${text}”.`);
}

/** An invented game may give Home nothing. */
export function hasHomeAdvantage({ handicap: { homeAdvantage } }: Sport): boolean {
  return settingsKey(homeAdvantage.home) !== settingsKey(homeAdvantage.visitor);
}

/** Whether a sport's own home advantage is the book's rule, and not a house rule. */
export function isInTheBook(sport: Sport): boolean {
  return !usesHouseRule(sport, sport.handicap.homeAdvantage);
}

/** The chances between equals, with the sport's own home advantage. */
export function bookChances(sport: Sport, rules: Settings): Chances {
  const handicaps = sport.handicap.homeAdvantage;
  return cachedChances(sport, standardTerms(sport, { rules, handicaps }));
}

/** An edge in a scale's units. */
export function edgeSize(
  sport: Sport,
  rules: Settings,
  scale: RatingScale,
  edge: HomeEdge,
): number {
  return edge === 'book' ? gapFor(sport, scale, expectation(bookChances(sport, rules))) : edge;
}

export function describeEdge(sport: Sport, scale: RatingScale, edge: HomeEdge): string {
  if (edge !== 'book') return `a home edge of ${describeGap(sport, scale, edge)}`;
  return `the ${isInTheBook(sport) ? 'book’s' : 'usual'} home advantage`;
}
