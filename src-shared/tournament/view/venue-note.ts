import type { FixtureKey, Stage } from '../layout/plan';
import type { Tournament } from '../tournament';

/** What to say above a list of matches that has Home on the left. */
export function venueNote({ journal }: Tournament): string {
  const { state, plan } = journal;
  const isNeutral = (fixture: FixtureKey): boolean => state.isNeutral({ fixture, index: 0 });
  if (plan.order.every(isNeutral)) return 'The matches are on neutral ground.';
  return plan.order.some(isNeutral)
    ? 'Home is on the left, except on neutral ground.'
    : 'Home is on the left.';
}

/** A badge for a match whose ground is not the usual one of its stage. Otherwise it is empty. */
export function venueBadge(stage: Stage, neutral: boolean): string {
  if (neutral === (stage.home === 'neutral')) return '';
  return neutral ? 'Neutral' : 'Home ground';
}
