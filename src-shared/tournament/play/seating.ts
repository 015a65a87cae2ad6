import { at } from '../../base/arrays';
import { sourceIndex, type FixtureKey, type FixturePlace } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { BYE, VACANT, type FixtureStatus, type Occupant, type TournamentState } from './state';

/** What follows once both seats of a fixture are known, in a tournament and in a trial of one. */
export type Seating = Pick<
  TournamentState,
  'plan' | 'seats' | 'balances' | 'tablePlaces' | 'comesTo'
>;

type SeatedStatus = Extract<FixtureStatus, 'ready' | 'bye' | 'walkover' | 'unneeded'>;

/** The fixture is either there to be played or already over. */
export function seatedStatus(state: Seating, fixture: FixtureKey): SeatedStatus {
  const { plan, seats } = state;
  const upper = seats[2 * fixture] ?? VACANT;
  const lower = seats[2 * fixture + 1] ?? VACANT;
  if (fixture === plan.reset) {
    // A reset seats the grand final's winner below, and the final seats the unbeaten team above.
    const unbeaten = seats[2 * sourceIndex(at(plan.sources, 2 * fixture))];
    if (upper < 0 || lower === unbeaten) return 'unneeded';
  }
  if (upper < 0 && lower < 0) return 'unneeded';
  if (upper === BYE || lower === BYE) return 'bye';
  return state.comesTo(fixture, upper) && state.comesTo(fixture, lower) ? 'ready' : 'walkover';
}

/** Who goes through a fixture that is not played, or `VACANT`. */
export function unplayedWinner(
  state: Seating,
  fixture: FixtureKey,
  status: Exclude<SeatedStatus, 'ready'>,
): Occupant {
  const upper = state.seats[2 * fixture] ?? VACANT;
  const lower = state.seats[2 * fixture + 1] ?? VACANT;
  if (status === 'unneeded') return fixture === state.plan.reset ? lower : VACANT;
  if (status === 'bye') return Math.max(upper, lower);
  return state.comesTo(fixture, upper) ? upper : state.comesTo(fixture, lower) ? lower : VACANT;
}

/** Whether the home rule makes the upper seat the host. Null if that takes a toss. */
export function upperHosts(
  state: Seating,
  fixture: FixtureKey,
  upper: EntrantKey,
  lower: EntrantKey,
): boolean | null {
  const { plan, balances } = state;
  const { stage } = plan.places[fixture] as FixturePlace;
  if (plan.listed.has(fixture)) return true;
  if (stage.home === 'toss') return null;
  // A schedule or a pairing has already put Home first.
  if (stage.kind === 'tables' && stage.home !== 'higher-seed') return true;
  const lead = stage.home === 'balanced' ? (balances[upper] ?? 0) - (balances[lower] ?? 0) : 0;
  return lead === 0 ? isHigherSeed(state, upper, lower, fixture) : lead < 0;
}

/** See `TournamentState.outranks`. */
export function isHigherSeed(
  { plan: { places, seeds }, tablePlaces }: Seating,
  a: EntrantKey,
  b: EntrantKey,
  fixture: FixtureKey,
): boolean {
  const inBracket = places[fixture]?.stage.kind === 'bracket';
  const byTable = inBracket ? (tablePlaces[a] ?? 0) - (tablePlaces[b] ?? 0) : 0;
  return (byTable || (seeds[a] ?? 0) - (seeds[b] ?? 0)) < 0;
}
