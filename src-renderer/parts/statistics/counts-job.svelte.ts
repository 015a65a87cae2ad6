import { untrack } from 'svelte';
import { groupBy } from '../../../src-shared/base/arrays';
import { ok, type Result } from '../../../src-shared/base/result';
import { matchIdOfResult, resultsIn } from '../../../src-shared/records/results';
import { noTotals, type CountTotals } from '../../../src-shared/records/statistics/leaders';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { Job } from '../../state/job.svelte';
import { library } from '../../state/library.svelte';
import type { CountRequest } from './counts.worker';
import CountsWorker from './counts.worker?worker';

/** Kept until a tournament changes, so that coming back to the leaders replays nothing. */
let remembered: { tournaments: readonly WeakRef<Tournament>[]; totals: CountTotals } | null = null;

/**
 * Adds up the counts of every match whose result stands, by replaying them in a worker. Make it
 * while a component starts, and it ends with the component.
 */
export class CountsJob {
  /** Null while they are being added up. */
  totals = $state.raw<CountTotals | null>(null);
  failure = $state<string | null>(null);
  /** How many results there are with a score. */
  scored = $state(0);

  readonly #job = new Job<CountRequest, CountTotals>(CountsWorker);
  #done = $state(0);
  #inHand = $state(0);

  constructor(tournamentsOf: () => readonly Tournament[]) {
    $effect(() => {
      const tournaments = tournamentsOf();
      let wanted = true;
      void untrack(() => this.#count(tournaments, () => wanted)).then((result) => {
        if (!wanted || !result) return;
        if (!result.ok) return void (this.failure = result.reason);
        this.totals = result.value;
        remembered = { tournaments: tournaments.map((t) => new WeakRef(t)), totals: result.value };
      });
      return () => {
        wanted = false;
        this.#job.cancel();
      };
    });
  }

  /** From 0 to 1. */
  get progress(): number {
    return (this.#done + this.#inHand * this.#job.progress) / Math.max(1, this.scored);
  }

  async #count(
    tournaments: readonly Tournament[],
    isWanted: () => boolean,
  ): Promise<Result<CountTotals> | null> {
    const results = resultsIn(tournaments).filter(({ tally }) => tally);
    this.totals = this.failure = null;
    [this.scored, this.#done, this.#inHand] = [results.length, 0, 0];
    const known = remembered?.tournaments.map((each) => each.deref()) ?? [];
    const isKnown =
      known.length === tournaments.length && known.every((each, n) => each === tournaments[n]);
    if (remembered && isKnown) return ok(remembered.totals);

    const byMatch = groupBy(results, matchIdOfResult);
    let totals = noTotals();
    for (const { id } of tournaments) {
      for await (const page of library.matchPages(id)) {
        if (!isWanted()) return null;
        if (!page.ok) return page;
        const matches = page.value.flatMap((match) => {
          const teams = byMatch.get(match.id)?.[0]?.teams;
          return teams ? { ...match, teams } : [];
        });
        const counting = this.#job.run({ totals, matches });
        this.#inHand = matches.length;
        const counted = await counting;
        if (!counted?.ok) return counted;
        totals = counted.value;
        [this.#done, this.#inHand] = [this.#done + matches.length, 0];
      }
    }
    return ok(totals);
  }
}
