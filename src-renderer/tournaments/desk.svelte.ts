import type { Match } from '../../src-shared/match/match';
import type { Result } from '../../src-shared/result';
import type { Team } from '../../src-shared/library/team';
import { changeOf, type Edit } from '../../src-shared/tournament/edit/edit';
import type { Scope } from '../../src-shared/tournament/edit/simulate';
import type { Entrant } from '../../src-shared/tournament/entrant';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { nextGame } from '../../src-shared/tournament/view/game';
import { counted } from '../../src-shared/words';
import { confirmation } from '../app/confirm.svelte';
import { library } from '../app/library.svelte';
import { toasts } from '../app/toasts.svelte';
import { describeGame, placeOf } from './game-words';
import { Simulation } from './simulation.svelte';

const MOST_LISTED = 100;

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
  readonly begun: ReadonlyMap<string, Match> = $derived(
    new Map(this.unfinished.filter(({ log }) => log !== '').map((match) => [match.id, match])),
  );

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
    if (!(await this.#agreed(edit.value))) return false;
    const { remove, put } = changeOf(edit.value);
    void library.change({ remove, put: { ...put, teams } }, label);
    return true;
  }

  async #agreed({ cleared, discarded }: Edit): Promise<boolean> {
    const dropped = discarded.flatMap((id) => this.begun.get(id) ?? []);
    if (cleared.length + dropped.length === 0) return true;
    const lines = [
      ...cleared.map((game) => `${game.title}, ${placeOf(game)}: ${describeGame(game)}`),
      ...dropped.map(({ teams }) => `Half played: ${teams.home.name} v ${teams.visitor.name}`),
    ];
    const more = lines.length - MOST_LISTED;
    const results = cleared.length > 0;
    return confirmation.ask({
      title: results
        ? `Clear ${counted(cleared.length, 'later result')}?`
        : 'Drop the dice rolled?',
      text: `${results ? 'These no longer stand' : 'What was rolled is cleared'} after this change. You can undo it.`,
      items: more > 0 ? [...lines.slice(0, MOST_LISTED), `and ${more} more`] : lines,
      yes: results ? 'Clear and go on' : 'Drop and go on',
    });
  }
}
