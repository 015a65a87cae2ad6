import { withoutCopies, type Annals } from '../../src-shared/records/copies';
import { latestFirst, playedAmong, type Played } from '../../src-shared/records/played';
import { sum } from '../../src-shared/dice/distribution';
import type { Replies } from '../../src-shared/ipc';
import type { Result } from '../../src-shared/result';
import { library } from '../app/library.svelte';

const PAGE = 1000;

/** Kept until the library changes, so that going from record to match to team reads nothing. */
let remembered: { revision: number; annals: Annals } | null = null;

/** Every finished match, latest first, and every title. Make it while a component starts. */
export class History {
  annals = $state.raw<Annals | null>(null);
  progress = $state(0);
  trouble = $state<string | null>(null);

  constructor() {
    $effect(() => {
      const { revision } = library;
      if (remembered?.revision === revision) this.annals = remembered.annals;
      else return this.#read(revision);
    });
  }

  #read(revision: number): () => void {
    let wanted = true;
    void (async () => {
      const played: Played[] = [];
      let after: string | null = null;
      do {
        const page: Result<Replies['match:page']> = await library.read('match:page', {
          after,
          limit: PAGE,
        });
        if (!wanted) return;
        if (!page.ok) return void (this.trouble = page.reason);
        played.push(...playedAmong(page.value.matches));
        const expected = sum(library.tournaments.map((summary) => summary.played));
        this.progress = played.length / Math.max(expected, played.length + 1);
        after = page.value.last;
      } while (after !== null);
      remembered = { revision, annals: withoutCopies(latestFirst(played), library.tournaments) };
      this.annals = remembered.annals;
    })();
    return () => (wanted = false);
  }
}
