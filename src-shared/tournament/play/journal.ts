import { ok, refuse, type Result } from '../../base/result';
import type { PairedRound, Plan } from '../layout/plan';
import type { JournalEvent } from './events';
import type { TournamentState } from './state';
import { pairAgain, pairRound } from './swiss';
import { WorkingState } from './working-state';

/**
 * All that has happened in a tournament, in order. Every event fits the ones before it, and a
 * journal never changes.
 *
 * To make `with` take constant time, a journal passes its working state on to the new journal. If
 * the old one is read again, it builds another from its events. So ask for `state` each time, and
 * do not keep it across a call of `with`.
 */
export class Journal {
  readonly plan: Plan;
  readonly #seed: number;
  /** Later journals add to this array. The first `length` events are this journal's. */
  readonly #log: readonly JournalEvent[];
  readonly length: number;
  #working: WorkingState | null;

  private constructor(working: WorkingState, seed: number) {
    this.plan = working.plan;
    this.#seed = seed;
    this.#log = working.events;
    this.length = working.events.length;
    this.#working = working;
  }

  /** The journal of a new tournament: empty, but for the first pairings of a Swiss. */
  static start(plan: Plan, seed: number): Journal {
    return new Journal(new WorkingState(plan, seed), seed).with([]);
  }

  /** Exactly these events. It refuses the first that does not fit, counting lines from 1. */
  static read(plan: Plan, seed: number, events: readonly JournalEvent[]): Result<Journal> {
    const working = new WorkingState(plan, seed);
    const misfit = events.findIndex((event) => !working.apply(event));
    if (misfit < 0) return ok(new Journal(working, seed));
    return refuse(`Line ${misfit + 1} of its results does not fit the lines before it.`);
  }

  /** A fresh array each time. */
  get events(): JournalEvent[] {
    return this.#log.slice(0, this.length);
  }

  get state(): TournamentState {
    return this.#work();
  }

  /** Adds events that are known to fit, and the Swiss pairings that follow from them. */
  with(events: readonly JournalEvent[]): Journal {
    const working = this.#work();
    this.#working = null;
    for (const event of events) mustApply(working, event);
    pairDueRounds(working);
    return new Journal(working, this.#seed);
  }

  /**
   * The journal of a corrected list of events, without those that no longer fit. The caller must
   * tell the organiser what was left out, as `revised` in `edit/` does. A Swiss round is paired
   * again only if a result before it now has another winner, and it was not paired by hand.
   * With `keepPairings`, none is.
   */
  rewritten(events: readonly JournalEvent[], plan = this.plan, keepPairings = false): Journal {
    const working = new WorkingState(plan, this.#seed);
    for (const event of events) {
      const due = event.kind === 'pairing' && !keepPairings ? working.roundToPair() : null;
      const stale =
        event.kind === 'pairing' &&
        !event.byHand &&
        due?.round.id === event.round &&
        differsBefore(due, working, this.state);
      working.apply(stale ? pairAgain(working, due, event) : event);
    }
    pairDueRounds(working);
    return new Journal(working, this.#seed);
  }

  #work(): WorkingState {
    if (this.#working) return this.#working;
    const working = new WorkingState(this.plan, this.#seed);
    for (const event of this.events) mustApply(working, event);
    return (this.#working = working);
  }
}

function mustApply(working: WorkingState, event: JournalEvent): void {
  if (!working.apply(event)) throw new Error(`The event ${JSON.stringify(event)} does not fit.`);
}

/** Pairs every Swiss round that is waiting only for that. */
export function pairDueRounds(working: WorkingState): void {
  for (let due = working.roundToPair(); due; due = working.roundToPair()) {
    mustApply(working, pairRound(working, due));
  }
}

/** Whether any fixture of the group, before this round, went differently in the two states. */
function differsBefore(
  { group, round }: PairedRound,
  a: TournamentState,
  b: TournamentState,
): boolean {
  const differs = (fixture: number): boolean =>
    a.winners[fixture] !== b.winners[fixture] ||
    (a.statuses[fixture] === 'drawn') !== (b.statuses[fixture] === 'drawn');
  return group.section.rounds.some(
    ({ order, fixtures }) => order < round.order && fixtures.some(differs),
  );
}
