import { sum } from '../../../src-shared/base/arrays';
import { withoutCopies, type MatchHistory } from '../../../src-shared/records/copies';
import { latestFirst, playedAmong, type Played } from '../../../src-shared/records/played';
import { library } from '../../state/library.svelte';
import { sports } from '../../state/sports';

/** Kept until the library changes, so that moving between these screens reads nothing again. */
let remembered: { revision: number; matchHistory: MatchHistory } | null = null;

/** Loads every finished match and title. It uses `$effect`, so create it in a component's script. */
export class HistoryLoader {
  matchHistory = $state.raw<MatchHistory | null>(null);
  progress = $state(0);
  failure = $state<string | null>(null);

  constructor() {
    $effect(() => {
      const { revision } = library;
      if (remembered?.revision === revision) this.matchHistory = remembered.matchHistory;
      else return this.#read(revision);
    });
  }

  #read(revision: number): () => void {
    let wanted = true;
    void (async () => {
      const played: Played[] = [];
      for await (const page of library.matchPages()) {
        if (!wanted) return;
        if (!page.ok) return void (this.failure = page.reason);
        played.push(...playedAmong(page.value, sports));
        const expected = sum(library.tournaments.map((summary) => summary.played));
        this.progress = played.length / Math.max(expected, played.length + 1);
      }
      remembered = {
        revision,
        matchHistory: withoutCopies(latestFirst(played), library.tournaments),
      };
      this.matchHistory = remembered.matchHistory;
    })();
    return () => (wanted = false);
  }
}
