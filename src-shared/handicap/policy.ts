import { z } from 'zod';
import { ok, refuse, type Result } from '../base/result';
import { perSideSchema, type PerSide } from '../base/side';
import { formatChance } from '../base/words';
import { completeSettings, settingsSchema, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import { likelyScale, type RatedTeam } from './field-ratings';
import { UPSET_RATES } from './graded';
import { checkEdge, describeEdge, homeEdgeSchema, MOST_EDGE, type HomeEdge } from './home-edge';
import { RATING_SCALE_KINDS, starWorth, usualScale, type RatingScale } from './rating-scale';

/** What makes one team stronger than another, wherever they play. */
export type Strength =
  | { readonly kind: 'even'; readonly handicap: Settings }
  | { readonly kind: 'team' }
  /** `upsetRate` is a fraction: 0.25 aims at one upset in four matches. */
  | { readonly kind: 'graded'; readonly upsetRate: number }
  | { readonly kind: 'rating'; readonly scale: RatingScale };

/** What being at home adds to that. On neutral ground it adds nothing. */
export type Venue =
  | { readonly kind: 'none' }
  | { readonly kind: 'edge'; readonly edge: HomeEdge }
  /** Home's handicap goes one whole step up. */
  | { readonly kind: 'step' }
  /** Each side has a handicap of its own. */
  | { readonly kind: 'sides'; readonly handicaps: PerSide<Settings> };

/**
 * How the handicaps of a match follow from who is playing and where: a strength with any home
 * edge, or one of two ready-made pairs. `partsOf` takes each apart.
 */
export type Policy =
  | EdgedPolicy
  | { readonly kind: 'home'; readonly handicaps: PerSide<Settings> }
  | { readonly kind: 'team-and-home' };

export type EdgedPolicy = Strength & { readonly edge?: HomeEdge };
export type RatedPolicy = Extract<Policy, { kind: 'rating' }>;
export type PolicyKind = Policy['kind'];

export const POLICY_KINDS: Readonly<Record<PolicyKind, { label: string; hint: string }>> = {
  home: { label: 'Home advantage', hint: 'One handicap for Home and another for the Visitors.' },
  even: { label: 'Even', hint: 'The same for everyone.' },
  team: { label: 'Each team’s own', hint: 'A team without one gets the sport’s default.' },
  'team-and-home': { label: 'Own, plus home', hint: 'Its own, and one step more for Home.' },
  graded: { label: 'Graded by seed', hint: 'The wider the gap in seeds, the bigger the edge.' },
  rating: { label: 'By rating', hint: 'The wider the gap in ratings, the better the dice.' },
};

const edge = homeEdgeSchema.optional();

export const policySchema: z.ZodType<Policy> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('home'), handicaps: perSideSchema(settingsSchema) }),
  z.object({ kind: z.literal('even'), handicap: settingsSchema, edge }),
  z.object({ kind: z.literal('team'), edge }),
  z.object({ kind: z.literal('team-and-home') }),
  z.object({
    kind: z.literal('graded'),
    upsetRate: z.number().min(UPSET_RATES.least).max(UPSET_RATES.most),
    edge,
  }),
  z.object({ kind: z.literal('rating'), scale: z.enum(RATING_SCALE_KINDS), edge }),
]);

export function partsOf(policy: Policy): { strength: Strength; venue: Venue } {
  if (policy.kind === 'team-and-home') {
    return { strength: { kind: 'team' }, venue: { kind: 'step' } };
  }
  if (policy.kind === 'home') {
    // What the two sides have in common is theirs anywhere. The rest comes from the venue.
    const { handicaps } = policy;
    const common = Object.entries(handicaps.home).filter(
      ([key, value]) => handicaps.visitor[key] === value,
    );
    return {
      strength: { kind: 'even', handicap: Object.fromEntries(common) },
      venue: { kind: 'sides', handicaps },
    };
  }
  const { edge: size, ...strength } = policy;
  return { strength, venue: size ? { kind: 'edge', edge: size } : { kind: 'none' } };
}

/** The scale that a policy's ratings and home edge are on. */
export function scaleUnder(sport: Sport, policy: Policy): RatingScale {
  return policy.kind === 'rating' ? policy.scale : usualScale(sport);
}

export function defaultPolicy(
  sport: Sport,
  kind: PolicyKind = sport.handicap.defaultPolicy,
): Policy {
  if (kind === 'home') return { kind, handicaps: sport.handicap.homeAdvantage };
  if (kind === 'even') return { kind, handicap: sport.handicap.defaults };
  if (kind === 'graded') return { kind, upsetRate: UPSET_RATES.usual };
  if (kind === 'rating') return ratedPolicy(sport);
  return { kind };
}

/** Nobody has an edge. */
export function fairPolicy(sport: Sport): Policy {
  return defaultPolicy(sport, 'even');
}

/** Teams play to their ratings, on the scale that those look to be on, with no home edge. */
export function ratedPolicy(sport: Sport, teams: readonly RatedTeam[] = []): Policy {
  return { kind: 'rating', scale: likelyScale(sport, teams) };
}

export function withHomeEdge(policy: EdgedPolicy, edge: HomeEdge | undefined): Policy {
  const { strength } = partsOf(policy);
  return edge === undefined ? strength : { ...strength, edge };
}

/** On another scale, with a home edge that is worth about as much as it was. */
export function withScale(sport: Sport, policy: RatedPolicy, scale: RatingScale): Policy {
  if (typeof policy.edge !== 'number') return { ...policy, scale };
  const size = (policy.edge * starWorth(sport, scale)) / starWorth(sport, policy.scale);
  const rounded = Number(size.toFixed(scale === 'elo' ? 0 : 1));
  return { ...policy, scale, edge: Math.min(Math.max(rounded, -MOST_EDGE), MOST_EDGE) };
}

export function usesOwnHandicaps(policy: Policy): boolean {
  return partsOf(policy).strength.kind === 'team';
}

export function usesRatings(policy: Policy): boolean {
  return policy.kind === 'rating';
}

/** Whether it matters who is Home. */
export function hasHomeEdge(policy: Policy): boolean {
  return partsOf(policy).venue.kind !== 'none';
}

/** Checks a policy from outside against its sport. */
export function checkPolicy(sport: Sport, policy: Policy): Result<Policy> {
  const { least, most } = UPSET_RATES;
  if (policy.kind === 'graded' && !(policy.upsetRate >= least && policy.upsetRate <= most)) {
    return refuse(`The upset rate must be from ${formatChance(least)} to ${formatChance(most)}.`);
  }
  const given: Settings[] = [];
  if (policy.kind === 'home') given.push(policy.handicaps.home, policy.handicaps.visitor);
  if (policy.kind === 'even') given.push(policy.handicap);
  for (const handicap of given) {
    const checked = completeSettings(sport.handicap, handicap);
    if (!checked.ok) return checked;
  }
  const checked = checkEdge(('edge' in policy ? policy.edge : undefined) ?? 0);
  return checked.ok ? ok(policy) : checked;
}

export function describePolicy(sport: Sport, policy: Policy): string {
  const describe = (given: Settings): string =>
    sport.handicap.describe({ ...sport.handicap.defaults, ...given });
  if (policy.kind === 'home') {
    const { home, visitor } = policy.handicaps;
    return `Home: ${describe(home)}. Visitors: ${describe(visitor)}`;
  }
  let words = POLICY_KINDS[policy.kind].label;
  if (policy.kind === 'even') words = `Everyone: ${describe(policy.handicap)}`;
  if (policy.kind === 'graded') words += `, aiming at ${formatChance(policy.upsetRate)} upsets`;
  if (policy.kind === 'rating')
    words += `, on the ${policy.scale === 'elo' ? 'Elo' : 'points'} scale`;
  const { venue } = partsOf(policy);
  if (venue.kind !== 'edge') return words;
  return `${words}, with ${describeEdge(sport, scaleUnder(sport, policy), venue.edge)}`;
}
