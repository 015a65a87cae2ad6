import type { Match } from '../match/match';
import { firstFixtureOf, type Round } from '../tournament/layout/plan';
import type { Entrant } from '../tournament/setup/entrant';
import type { Tournament } from '../tournament/tournament';
import { progressOf } from '../tournament/view/progress';
import { exactChances } from './title-exact';
import { TitleTally } from './title-simulated';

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
  /** Whether more trials are on their way. */
  readonly refining: boolean;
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

/** Simulated odds on their way. */
export interface TitleProgress {
  /** From 0 to 1. */
  readonly progress: number;
  /** The odds from the trials so far. Call it before asking for the next step. */
  estimate(): TitleOdds;
}

/**
 * Exact if they can be, and otherwise simulated. The matches of `begun` go on from the dice
 * already rolled. A simulation yields every few milliseconds, or after each trial if that is longer.
 */
export function* titleOdds(
  tournament: Tournament,
  trials = usualTrials(tournament),
  begun: readonly Match[] = [],
): Generator<TitleProgress, TitleOdds> {
  const exact = exactTitleOdds(tournament, begun);
  if (exact) return exact;
  const rounds = roundsToReach(tournament);
  const tally = new TitleTally(tournament, rounds, begun);
  const estimate = (): TitleOdds =>
    oddsFrom(tournament, rounds, tally.chances(), tally.trials, tally.trials < trials);
  const step = Math.ceil(WORK.step / trialWork(tournament));
  for (;;) {
    tally.add(Math.min(step, trials - tally.trials));
    if (tally.trials >= trials) return estimate();
    yield { progress: tally.trials / trials, estimate };
  }
}

/** `titleOdds`, run to the end. Unless `trials` are given, that is a second or two's worth. */
export function titleOddsNow(
  tournament: Tournament,
  trials = trialsWithin(tournament, WORK.brief),
): TitleOdds {
  const run = titleOdds(tournament, trials);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

/** Enough for a margin of half a point. */
const FULL_TRIALS = 40_000;
/** Fields up to this size always get that many. */
const SMALL_FIELD = 32;
/** Counted in league matches. Pairing a Swiss match costs far more than drawing its result. */
const WORK = { step: 50_000, brief: 10_000_000, usual: 60_000_000, swissMatch: 60 };

function trialWork(tournament: Tournament): number {
  const { played, total } = progressOf(tournament);
  const each = tournament.format.kind === 'swiss' ? WORK.swissMatch : 1;
  // Tie-breaks also go through the results so far, which late in a long season costs more.
  return Math.max((total - played) * each, played / 4, 1);
}

/** It goes by the work and not by the clock, so that a seed gives the same figures everywhere. */
function trialsWithin(tournament: Tournament, work: number): number {
  const hundreds = Math.round(work / trialWork(tournament) / 100);
  return Math.min(100 * Math.max(hundreds, 1), FULL_TRIALS);
}

export function usualTrials(tournament: Tournament): number {
  return tournament.entrants.length <= SMALL_FIELD
    ? FULL_TRIALS
    : trialsWithin(tournament, WORK.usual);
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
  refining = false,
): TitleOdds {
  const teams = tournament.entrants.map((entrant) => {
    const reach = chances.map((column) => column[entrant.key] ?? 0);
    return { entrant, title: reach.pop() ?? 0, reach };
  });
  const margin = trials === 0 ? 0 : 1.96 * Math.sqrt(0.25 / trials);
  return { exact: trials === 0, trials, margin, refining, rounds, teams };
}
