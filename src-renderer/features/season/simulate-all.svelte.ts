import { counted } from '../../../src-shared/base/words';
import { changeOf } from '../../../src-shared/library/change-of';
import { inOrderOfPlay } from '../../../src-shared/match/match';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { library } from '../../state/library.svelte';
import { toasts } from '../../state/toasts.svelte';

/** Lets the computer play out several small tournaments, as one step that can be undone. */
export class SimulateAll {
  /** From 0 to 1 while it runs. */
  progress = $state<number | null>(null);
  #stopped = false;

  async run(ids: readonly string[]): Promise<void> {
    if (this.progress !== null || !library.mayChange()) return;
    [this.progress, this.#stopped] = [0, false];
    try {
      await library.changeInBatches(async (save) => {
        let played = 0;
        for (const [done, id] of ids.entries()) {
          const [opened, begun] = await Promise.all([
            library.open(id),
            library.read('match:unfinished', id),
          ]);
          if (!opened.ok) toasts.fail(opened.reason);
          else if (!begun.ok) toasts.fail(begun.reason);
          if (!opened.ok || !begun.ok || !opened.value || this.#stopped) break;
          const edit = simulateAll(opened.value, { kind: 'rest' }, begun.value, Date.now());
          const matches = edit.matches.map(inOrderOfPlay);
          if (!(await save(changeOf({ ...edit, matches })))) break;
          played += matches.length;
          this.progress = (done + 1) / ids.length;
        }
        return `Simulated ${counted(played, 'match', 'matches')}`;
      });
    } finally {
      this.progress = null;
    }
  }

  /** The tournaments played so far are kept. */
  stop(): void {
    this.#stopped = true;
  }
}
