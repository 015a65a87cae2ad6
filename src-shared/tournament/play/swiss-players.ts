import { at } from '../../base/arrays';
import { SIDES } from '../../base/side';
import type { PairedRound, Plan, Round } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { scoreOf } from './result';
import { standingsOf, type Standing } from './standings';
import type { TournamentState } from './state';

/** What the pairing of a Swiss round knows of one entrant. Sides are 1 for Home and -1 for away. */
export interface SwissPlayer {
  readonly entrant: EntrantKey;
  readonly seed: number;
  /** Its points, as a whole number. */
  readonly level: number;
  readonly met: readonly EntrantKey[];
  readonly apart: ReadonlySet<EntrantKey> | undefined;
  /** Its byes, and the rounds that it missed. */
  readonly rests: number;
  /** The sum of the sides that it has played on. */
  readonly balance: number;
  /** The side that it last played on, or 0. */
  readonly last: number;
  /** The side that it must have, to avoid three running or a balance beyond two; otherwise 0. */
  readonly must: number;
}

/** What an entrant's earlier rounds leave behind, apart from its record. */
export interface SwissPast {
  /** The rounds in which it had an opponent. */
  paired: number;
  balance: number;
  last: number;
  beforeLast: number;
}

export function addSide(past: SwissPast, side: number): void {
  past.balance += side;
  past.beforeLast = past.last;
  past.last = side;
}

function roundsBefore({ group, round }: PairedRound): Round[] {
  return group.section.rounds.filter(({ order }) => order < round.order);
}

/** By entrant key. Only matches that were played, and not on neutral ground, have sides. */
export function swissPasts(state: TournamentState, due: PairedRound): SwissPast[] {
  const pasts = Array.from(state.plan.seeds, () => ({
    paired: 0,
    balance: 0,
    last: 0,
    beforeLast: 0,
  }));
  for (const fixture of roundsBefore(due).flatMap(({ fixtures }) => fixtures)) {
    const pair = state.occupantsOf(fixture);
    if (Math.min(...pair) < 0) continue;
    for (const key of pair) at(pasts, key).paired++;
    const [event] = state.seriesOf(fixture);
    if (!event || !scoreOf(event.result) || state.isNeutral(event.meeting)) continue;
    for (const side of SIDES) addSide(at(pasts, event.meeting[side]), side === 'home' ? 1 : -1);
  }
  return pasts;
}

/** Everyone in the table, best first. */
export function swissPlayers(state: TournamentState, due: PairedRound): SwissPlayer[] {
  return playersFrom(state.plan, due, standingsOf(state, due.group), swissPasts(state, due));
}

export function playersFrom(
  plan: Plan,
  due: PairedRound,
  standings: readonly Standing[],
  pasts: readonly SwissPast[],
): SwissPlayer[] {
  const { group, round, limitedRuns } = due;
  const rounds = roundsBefore(due).length;
  const limited = limitedRuns && group.stage.home === 'balanced' && !round.neutral;
  return standings.map(({ entrant, seed, level, met }) => {
    const { paired, balance, last, beforeLast } = at(pasts, entrant);
    const lean = Math.abs(balance) >= 2 ? Math.sign(balance) : beforeLast === last ? last : 0;
    return {
      entrant,
      seed,
      level,
      met,
      apart: plan.apart.get(entrant),
      rests: rounds - paired,
      balance,
      last: limitedRuns ? last : 0,
      must: limited ? 0 - lean : 0,
    };
  });
}
