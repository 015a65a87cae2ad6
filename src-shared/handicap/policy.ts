import { z } from 'zod';
import { ok, refuse, type Result } from '../result';
import { perSide, perSideSchema, type PerSide } from '../side';
import { completeSettings, settingsSchema, type Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import { formatChance } from '../words';
import { gradeAt, gradesFor, UPSET_RATES } from './graded';

/** How the handicaps of a match follow from who is playing and who is Home. */
export type Policy =
  | { readonly kind: 'home'; readonly handicaps: PerSide<Settings> }
  | { readonly kind: 'even'; readonly handicap: Settings }
  | { readonly kind: 'team' }
  | { readonly kind: 'team-and-home' }
  /** `upsetRate` is a fraction: 0.25 aims at one upset in four matches. */
  | { readonly kind: 'graded'; readonly upsetRate: number };

export type PolicyKind = Policy['kind'];

export const POLICY_KINDS: Readonly<Record<PolicyKind, { label: string; hint: string }>> = {
  home: { label: 'Home advantage', hint: 'One handicap for Home and another for the Visitors.' },
  even: { label: 'Even', hint: 'The same for everyone.' },
  team: { label: 'Each team’s own', hint: 'A team without one gets the sport’s default.' },
  'team-and-home': { label: 'Own, plus home', hint: 'Its own, and one step more for Home.' },
  graded: { label: 'Graded by seed', hint: 'The wider the gap in seeds, the bigger the edge.' },
};

export const policySchema: z.ZodType<Policy> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('home'), handicaps: perSideSchema(settingsSchema) }),
  z.object({ kind: z.literal('even'), handicap: settingsSchema }),
  z.object({ kind: z.literal('team') }),
  z.object({ kind: z.literal('team-and-home') }),
  z.object({
    kind: z.literal('graded'),
    upsetRate: z.number().min(UPSET_RATES.least).max(UPSET_RATES.most),
  }),
]);

export function defaultPolicy(
  sport: Sport,
  kind: PolicyKind = sport.handicap.defaultPolicy,
): Policy {
  if (kind === 'home') return { kind, handicaps: sport.handicap.homeAdvantage };
  if (kind === 'even') return { kind, handicap: sport.handicap.defaults };
  if (kind === 'graded') return { kind, upsetRate: UPSET_RATES.usual };
  return { kind };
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
  return ok(policy);
}

/** What a policy may go by. */
export interface Contest {
  readonly rules: Settings;
  /** The number of teams in the tournament. */
  readonly field: number;
  /** Seeds count from 1 over the whole field. */
  readonly sides: PerSide<{ readonly seed: number; readonly own: Settings | undefined }>;
}

export function handicapsUnder(sport: Sport, policy: Policy, contest: Contest): PerSide<Settings> {
  const full = (given?: Settings): Settings => ({ ...sport.handicap.defaults, ...given });
  const { home, visitor } = contest.sides;
  switch (policy.kind) {
    case 'home':
      return perSide((side) => full(policy.handicaps[side]));
    case 'even':
      return perSide(() => full(policy.handicap));
    case 'team':
      return { home: full(home.own), visitor: full(visitor.own) };
    case 'team-and-home':
      return { home: sport.handicap.stepUp(full(home.own)), visitor: full(visitor.own) };
    case 'graded': {
      const grades = gradesFor(sport, contest.rules, contest.field, policy.upsetRate);
      const grade = gradeAt(grades, Math.abs(home.seed - visitor.seed));
      return home.seed < visitor.seed ? grade.handicaps : grade.visiting;
    }
  }
}

export function describePolicy(sport: Sport, policy: Policy): string {
  const describe = (given: Settings): string =>
    sport.handicap.describe({ ...sport.handicap.defaults, ...given });
  if (policy.kind === 'even') return `Everyone: ${describe(policy.handicap)}`;
  if (policy.kind === 'graded') {
    return `Graded by seed, aiming at ${formatChance(policy.upsetRate)} upsets`;
  }
  if (policy.kind !== 'home') return POLICY_KINDS[policy.kind].label;
  return `Home: ${describe(policy.handicaps.home)}. Visitors: ${describe(policy.handicaps.visitor)}`;
}
