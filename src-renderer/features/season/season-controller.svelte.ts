import { untrack } from 'svelte';
import type { Result } from '../../../src-shared/base/result';
import type { OpenSeason } from '../../../src-shared/season/open-season';
import { tournamentIdsOf, type Season } from '../../../src-shared/season/season';
import type { SeasonEdit } from '../../../src-shared/season/season-edit';
import { seasonSummaryOf, summariesById } from '../../../src-shared/season/summary';
import { readSeason } from '../../parts/tournament-actions/read-season';
import { saveSeason } from '../../parts/tournament-actions/season-actions';
import { confirmation } from '../../state/confirm.svelte';
import { library } from '../../state/library.svelte';
import { painted } from '../../state/painted';
import { toasts } from '../../state/toasts.svelte';
import { removalQuestion } from './removal-question';

/** What every view of one season shares, and its way of changing it. Make it in a component. */
export class SeasonController {
  /** Why its tournaments could not be read. */
  failure = $state<string | null>(null);

  readonly #current: () => Season;
  #tournaments = $state.raw<OpenSeason['tournaments'] | null>(null);
  #busy = false;

  readonly summaries = $derived(summariesById(library.tournaments));
  readonly summary = $derived(seasonSummaryOf(this.season, this.summaries));
  /** Null until its tournaments have been read, which is after the screen is first drawn. */
  readonly open = $derived<OpenSeason | null>(
    this.#tournaments && { season: this.season, tournaments: this.#tournaments },
  );

  constructor(current: () => Season) {
    this.#current = current;
    const made = $derived(
      tournamentIdsOf(this.season)
        .filter((id) => this.summaries.has(id))
        .join(),
    );
    $effect(() => {
      void [made, library.tournaments];
      let latest = true;
      void painted()
        .then(() => (latest ? untrack(() => readSeason(this.season)) : null))
        .then((open) => {
          if (!open || !latest) return;
          this.failure = open.ok ? null : open.reason;
          if (open.ok && !this.#holds(open.value)) this.#tournaments = open.value.tournaments;
        });
      return () => (latest = false);
    });
  }

  get season(): Season {
    return this.#current();
  }

  /**
   * Makes an edit of the season as it is stored, first showing any results that it would remove.
   * Resolves to whether it was made.
   */
  async apply(make: (open: OpenSeason) => Result<SeasonEdit>, label: string): Promise<boolean> {
    // A double click makes one edit, not two.
    if (this.#busy) return false;
    this.#busy = true;
    try {
      const open = await readSeason(this.season);
      if (!open.ok) toasts.fail(open.reason);
      if (!open.ok) return false;
      const edit = make(open.value);
      const question = edit.ok && removalQuestion(edit.value.removed, this.summaries);
      if (question && !(await confirmation.ask(question))) return false;
      return await saveSeason(edit, label);
    } finally {
      this.#busy = false;
    }
  }

  /** Keeping the same map keeps what was worked out from it, such as the ratings. */
  #holds({ tournaments }: OpenSeason): boolean {
    const held = this.#tournaments;
    return (
      held?.size === tournaments.size && [...tournaments].every(([id, t]) => held.get(id) === t)
    );
  }
}
