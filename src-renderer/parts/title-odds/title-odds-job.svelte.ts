import { untrack } from 'svelte';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { Match } from '../../../src-shared/match/match';
import type { TitleOdds } from '../../../src-shared/odds/title';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { Job } from '../../state/job.svelte';
import type { TitleOddsRequest } from './title-odds.worker';
import TitleOddsWorker from './title-odds.worker?worker';

interface TitleOddsOptions {
  /** Half-played matches, which count from where they stand. */
  readonly begun?: () => readonly Match[];
  /** How long the tournament must stay the same before work starts, as while a form is typed in. */
  readonly waitMs?: number;
}

/**
 * The title odds of a tournament that may change, worked out in a worker. Each change cancels the
 * work in hand. Make it while a component starts, and it ends with the component.
 */
export class TitleOddsJob {
  /** The latest estimate. Null until there is one, and while there is no tournament. */
  odds = $state.raw<TitleOdds | null>(null);
  /** Why there are no odds, once the work has failed or been cancelled. */
  failure = $state<string | null>(null);

  readonly #job = new Job<TitleOddsRequest, TitleOdds, TitleOdds>(TitleOddsWorker);
  #attempts = $state(0);

  constructor(tournament: () => Tournament | null, { begun, waitMs = 0 }: TitleOddsOptions = {}) {
    $effect(() => {
      void this.#attempts;
      const [current, matches] = [tournament(), begun?.() ?? []];
      untrack(() => this.#job.cancel());
      this.odds = this.failure = null;
      if (!current) return;
      const timer = setTimeout(() => void this.#work(current, matches), waitMs);
      return () => clearTimeout(timer);
    });
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#job.running ? this.#job.progress : 0;
  }

  cancel(): void {
    this.#job.cancel();
    this.failure = 'The odds were not worked out.';
  }

  retry(): void {
    this.#attempts++;
  }

  async #work(tournament: Tournament, begun: readonly Match[]): Promise<void> {
    const result = await this.#job.run(
      { tournament: encodeTournament(tournament), begun },
      (estimate) => (this.odds = estimate),
    );
    if (!result) return;
    this.odds = result.ok ? result.value : null;
    this.failure = result.ok ? null : result.reason;
  }
}
