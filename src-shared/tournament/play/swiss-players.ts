import { SIDES } from '../../base/side';
import type { PairedRound } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { scoreOf } from './result';
import { standingsOf } from './standings';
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

/** Everyone in the table, best first. Only matches that were played, and not on neutral ground, have sides. */
export function swissPlayers(state: TournamentState, due: PairedRound): SwissPlayer[] {
  const { group, round, limitedRuns } = due;
  const sides = new Map(group.entrants.map((key): [EntrantKey, number[]] => [key, []]));
  const pairedRounds = new Map<EntrantKey, number>();
  const earlier = group.section.rounds.filter(({ order }) => order < round.order);
  for (const fixture of earlier.flatMap(({ fixtures }) => fixtures)) {
    const pair = state.occupantsOf(fixture);
    if (Math.min(...pair) < 0) continue;
    for (const key of pair) pairedRounds.set(key, (pairedRounds.get(key) ?? 0) + 1);
    const [event] = state.seriesOf(fixture);
    if (!event || !scoreOf(event.result) || state.isNeutral(event.meeting)) continue;
    for (const side of SIDES) sides.get(event.meeting[side])?.push(side === 'home' ? 1 : -1);
  }
  const limited = limitedRuns && group.stage.home === 'balanced' && !round.neutral;
  return standingsOf(state, group).map(({ entrant, seed, level, met }) => {
    const had = sides.get(entrant) ?? [];
    const balance = had.reduce((total, side) => total + side, 0);
    const last = had.at(-1) ?? 0;
    const must = Math.abs(balance) >= 2 ? -Math.sign(balance) : had.at(-2) === last ? -last : 0;
    return {
      entrant,
      seed,
      level,
      met,
      apart: state.plan.apart.get(entrant),
      rests: earlier.length - (pairedRounds.get(entrant) ?? 0),
      balance,
      last: limitedRuns ? last : 0,
      must: limited ? must : 0,
    };
  });
}
