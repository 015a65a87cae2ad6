import type { Match } from '../match/match';
import { firstFixtureOf, type Round } from '../tournament/layout/plan';
import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { progressOf } from '../tournament/view/progress';
import { exactChances } from './title-exact';
import { simulatedChances } from './title-simulated';

interface TeamOdds {
  readonly entrant: Entrant;
  /** These are 0 or 1 only where the matter is settled. */
  readonly title: number;
  /** Its chance to reach each of `TitleOdds.rounds`. */
  readonly reach: readonly number[];
}

/** Plain data, so a worker can send it. */
export interface TitleOdds {
  readonly exact: boolean;
  /** How many times the rest was simulated, or 0. */
  readonly trials: number;
  /** Each figure is within this of the truth 19 times in 20, or better. It is 0 when exact. */
  readonly margin: number;
  /** The bracket's rounds that are worth reaching; none in a plain league or Swiss. */
  readonly rounds: readonly Round[];
  /** In seed order. The titles add up to 1, unless forfeits have left nobody to win. */
  readonly teams: readonly TeamOdds[];
}

/** Whether only a single knockout is left to play, or nothing. */
function isSolvable(tournament: Tournament): boolean {
  const { state, plan } = tournament.journal;
  const next = state.firstOpen();
  if (next === null) return true;
  const inBracket = plan.places[next]?.stage.kind === 'bracket';
  return inBracket && tournament.format.kind !== 'double-knockout';
}

/** Null where the odds have to be simulated. The work grows with the square of the field. */
export function exactTitleOdds(
  tournament: Tournament,
  begun: readonly Match[] = [],
): TitleOdds | null {
  if (!isSolvable(tournament)) return null;
  const rounds = roundsToReach(tournament);
  return oddsFrom(tournament, rounds, exactChances(tournament, rounds, begun), 0);
}

/**
 * Exact if they can be, and otherwise simulated. The matches of `begun` go on from the dice
 * already rolled. It yields its progress, from 0 to 1.
 */
export function* titleOdds(
  tournament: Tournament,
  trials = usualTrials(tournament),
  begun: readonly Match[] = [],
): Generator<number, TitleOdds> {
  const exact = exactTitleOdds(tournament, begun);
  if (exact) return exact;
  const rounds = roundsToReach(tournament);
  const chances = yield* simulatedChances(tournament, rounds, trials, begun);
  return oddsFrom(tournament, rounds, chances, trials);
}

/** `titleOdds`, run to the end. */
export function titleOddsNow(tournament: Tournament, trials?: number): TitleOdds {
  const run = titleOdds(tournament, trials);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

/** Fewer as the work grows, from 10,000 down to 100. Pairing a Swiss costs more than its dice. */
function usualTrials(tournament: Tournament): number {
  const { played, total } = progressOf(tournament);
  const toPlay = (total - played) * (tournament.format.kind === 'swiss' ? 5 : 1);
  // Each trial also goes through the results so far, which late in a long season costs more.
  const work = Math.max(toPlay, played / 10);
  return 100 * Math.min(Math.max(Math.round(5000 / work), 1), 100);
}

function roundsToReach(tournament: Tournament): Round[] {
  const { stages, places, reset } = tournament.journal.plan;
  return stages
    .flatMap(({ kind, rounds }) => (kind === 'bracket' ? rounds : []))
    .filter((round) => {
      const first = firstFixtureOf(round);
      return round.order > 0 && first !== reset && places[first]?.section.kind !== 'third-place';
    });
}

function oddsFrom(
  tournament: Tournament,
  rounds: Round[],
  chances: readonly Float64Array[],
  trials: number,
): TitleOdds {
  const teams = tournament.entrants.map((entrant) => {
    const reach = chances.map((column) => column[entrant.key] ?? 0);
    return { entrant, title: reach.pop() ?? 0, reach };
  });
  const margin = trials === 0 ? 0 : 1.96 * Math.sqrt(0.25 / trials);
  return { exact: trials === 0, trials, margin, rounds, teams };
}
