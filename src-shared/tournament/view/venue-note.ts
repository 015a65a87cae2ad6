import type { Stage } from '../layout/plan';
import type { Tournament } from '../tournament';

/** What to say above a list of matches that has Home on the left. */
export function venueNote({ journal }: Tournament): string {
  const { state, plan } = journal;
  const neutral = plan.order.filter((fixture) => state.isNeutral({ fixture, index: 0 })).length;
  if (neutral === plan.order.length) return 'The matches are on neutral ground.';
  return neutral > 0 ? 'Home is on the left, except on neutral ground.' : 'Home is on the left.';
}

/** A badge for a match whose ground is not the usual one of its stage. Otherwise it is empty. */
export function venueBadge(stage: Stage, neutral: boolean): string {
  if (neutral === (stage.home === 'neutral')) return '';
  return neutral ? 'Neutral' : 'Home ground';
}
