import type { Match } from '../../src-shared/match/match';
import type { Result } from '../../src-shared/result';
import type { Team } from '../../src-shared/library/team';
import { changeOf, type Edit } from '../../src-shared/tournament/edit/edit';
import type { Scope } from '../../src-shared/tournament/edit/simulate';
import type { Entrant } from '../../src-shared/tournament/entrant';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { nextGame } from '../../src-shared/tournament/view/game';
import { library } from '../app/library.svelte';
import { toasts } from '../app/toasts.svelte';
import { agreeTo, begunAmong } from './agreement';
import { Simulation } from './simulation.svelte';

/** The organiser's desk: what every view of one tournament shares, and its way of changing it. */
export class Desk {
  readonly simulation = new Simulation();
  /** The fixture whose details are open. */
  opened = $state<number | null>(null);
  /** The id of the team whose details are open. */
  team = $state<string | null>(null);
  /** The team that was searched for. Each view brings it into sight. */
  found = $state.raw<Entrant | null>(null);
  /** Stored matches that are not over, whether or not a die has been rolled. */
  unfinished = $state.raw<readonly Match[]>([]);

  readonly #current: () => Tournament;
  readonly next = $derived(nextGame(this.tournament));
  /** Half-played matches, by id. */
  readonly begun = $derived(begunAmong(this.unfinished));

  constructor(current: () => Tournament) {
    this.#current = current;
    $effect(() => {
      let latest = true;
      const request = { tournament: this.tournament.id, unfinishedOnly: true };
      void library.read('match:list', request).then((stored) => {
        if (!latest || !stored.ok) return;
        if (stored.value.length + this.unfinished.length > 0) this.unfinished = stored.value;
      });
      return () => (latest = false);
    });
  }

  get tournament(): Tournament {
    return this.#current();
  }

  simulate(scope: Scope): Promise<void> {
    return this.simulation.run(this.tournament, scope);
  }

  /** Makes an edit, first showing what it would clear. Resolves to whether it was made. */
  async apply(edit: Result<Edit>, label: string, teams: readonly Team[] = []): Promise<boolean> {
    if (!edit.ok) {
      toasts.fail(edit.reason);
      return false;
    }
    if (!(await agreeTo(edit.value, this.begun))) return false;
    const { remove, put } = changeOf(edit.value);
    void library.change({ remove, put: { ...put, teams } }, label);
    return true;
  }
}
