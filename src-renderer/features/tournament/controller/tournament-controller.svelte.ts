import { ok, type Result } from '../../../../src-shared/base/result';
import type { Team } from '../../../../src-shared/teams/team';
import type { Edit } from '../../../../src-shared/tournament/edit/edit';
import type { Scope } from '../../../../src-shared/tournament/edit/simulate';
import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { nextMeeting } from '../../../../src-shared/tournament/view/meeting';
import { nowPlaying } from '../../../../src-shared/tournament/view/now-playing';
import { agreedEdit } from '../../../parts/tournament-actions/confirm-edit';
import { library } from '../../../state/library.svelte';
import { toasts } from '../../../state/toasts.svelte';
import { UnfinishedMatches } from '../../../state/unfinished.svelte';
import { Simulation } from './simulation.svelte';

/** What every view of one tournament shares, and its way of changing it. */
export class TournamentController {
  readonly simulation = new Simulation();
  /** The fixture whose details are open. */
  opened = $state<number | null>(null);
  /** The id of the team whose details are open. */
  team = $state<string | null>(null);
  /** The id of the round whose pairings are being changed. */
  pairing = $state<string | null>(null);
  /** The team that was searched for. Each view brings it into sight. */
  found = $state.raw<Entrant | null>(null);

  /** The place in the plan of the group that the views are narrowed to, or -1. */
  #groupPlace = $state(-1);

  readonly #current: () => Tournament;
  /** A result leaves it the same object, so whatever follows from it alone is not worked out again. */
  readonly plan = $derived(this.tournament.journal.plan);
  /** Once a group has been chosen, finding a team of another turns to that one. */
  readonly groupPlace = $derived.by(() => {
    const { found, plan } = this;
    if (!found || this.#groupPlace < 0) return this.#groupPlace;
    return plan.groups.findIndex(({ entrants }) => entrants.includes(found.key));
  });
  readonly group = $derived(this.plan.groups[this.groupPlace]);
  readonly unfinished = new UnfinishedMatches(() => this.tournament);
  /** Half-played matches, by id. */
  readonly begun = $derived(this.unfinished.begun);
  /** The first meeting with no result, which may be in play. Null when all is over. */
  readonly next = $derived(nextMeeting(this.tournament));
  readonly now = $derived(nowPlaying(this.tournament, this.unfinished.meetings));
  /** The fixture at the head of the queue, if it is ready. */
  readonly upNext = $derived(this.now.queue[0]?.meeting?.fixture);

  constructor(current: () => Tournament) {
    this.#current = current;
  }

  get tournament(): Tournament {
    return this.#current();
  }

  chooseGroup(place: number): void {
    this.#groupPlace = place;
    this.found = null;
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
    const agreed = await agreedEdit(this.tournament, edit.value, this.begun);
    if (!agreed) return false;
    void library.edit(agreed, label, { teams });
    return true;
  }

  /** `apply`, for an edit that changes the handicaps of every match not yet begun. */
  applyToUnbegun(edit: Result<Edit>, label: string): Promise<boolean> {
    // A match that was opened but not rolled would otherwise keep the old ones.
    const discarded = this.unfinished.all.filter(({ log }) => log === '').map(({ id }) => id);
    return this.apply(edit.ok ? ok({ ...edit.value, discarded }) : edit, label);
  }
}
