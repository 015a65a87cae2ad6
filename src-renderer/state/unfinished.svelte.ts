import { begunAmong } from '../../src-shared/match/begun';
import type { Match } from '../../src-shared/match/match';
import { library } from './library.svelte';

/** A tournament's stored matches that are not over. They are read again whenever it changes. */
export class UnfinishedMatches {
  /** Whether or not a die has been rolled. */
  all = $state.raw<readonly Match[]>([]);
  /** Those that are half played, by id. */
  readonly begun = $derived(begunAmong(this.all));
  /** The ids of the meetings of those. */
  readonly meetings = $derived(
    [...this.begun.values()].flatMap(({ tournament }) => tournament?.game ?? []),
  );

  constructor(tournament: () => { readonly id: string } | null) {
    $effect(() => {
      const id = tournament()?.id;
      if (id === undefined) return;
      let latest = true;
      void library.read('match:unfinished', id).then((stored) => {
        if (!latest || !stored.ok) return;
        if (stored.value.length + this.all.length > 0) this.all = stored.value;
      });
      return () => (latest = false);
    });
  }
}
