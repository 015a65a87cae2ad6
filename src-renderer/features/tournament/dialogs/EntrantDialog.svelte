<!-- @component One team's tournament: its matches, and what the organiser can do with it. -->
<script lang="ts">
  import Coffee from '@lucide/svelte/icons/coffee';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Replace from '@lucide/svelte/icons/replace';
  import Star from '@lucide/svelte/icons/star';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { nameKey, tidyName } from '../../../../src-shared/base/name';
  import { ok, type Result } from '../../../../src-shared/base/result';
  import { inProse } from '../../../../src-shared/base/words';
  import { formatRating } from '../../../../src-shared/teams/rating';
  import { shortNameOf } from '../../../../src-shared/teams/short-name';
  import { roundsToSitOut } from '../../../../src-shared/tournament/edit/sit-out';
  import {
    reinstate,
    strikeResults,
    withdraw,
  } from '../../../../src-shared/tournament/edit/withdrawal';
  import {
    renameEntrant,
    withRenamedMatches,
  } from '../../../../src-shared/tournament/edit/settings';
  import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
  import { pathOf } from '../../../../src-shared/tournament/view/fixture';
  import { findEntrant, hasWithdrawn } from '../../../../src-shared/tournament/view/progress';
  import { entrantNotes } from '../../../../src-shared/tournament/view/round-notes';
  import { canStrike } from '../../../../src-shared/tournament/view/table';
  import { describeFixture } from '../../../../src-shared/tournament/view/meeting-words';
  import { namesTaken } from '../../../parts/teams/roster';
  import TeamMark from '../../../parts/teams/TeamMark.svelte';
  import NameDialog from '../../../parts/tournament-actions/NameDialog.svelte';
  import { library } from '../../../state/library.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import Tag from '../../../ui/Tag.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { leavingChoices, strikeChoice, type LeavingOptions } from './leaving';
  import LeavingDialog from './LeavingDialog.svelte';

  const { controller, id }: { controller: TournamentController; id: string } = $props();
  const { tournament } = $derived(controller);
  const entrant = $derived(findEntrant(tournament, id));
  const stored = $derived(library.teams.find((team) => team.id === id));
  const rating = $derived(entrant?.ratings?.[tournament.sport.id]);
  let dialog = $state<'name' | 'rating' | 'replace' | 'sit-out' | 'leaving' | null>(null);
  const onclose = (): null => (controller.team = null);

  async function rename(old: Entrant, text: string): Promise<Result<unknown>> {
    const name = tidyName(text);
    const edit = renameEntrant(tournament, id, { name }, Date.now());
    const follows = stored && !namesTaken(library.teams, id).has(nameKey(name));
    if (!edit.ok || name === old.name) return edit;
    const ids = pathOf(tournament, old).flatMap(({ meetings }) =>
      meetings.map((meeting) => meeting.matchId),
    );
    const matches = await library.read('match:get', ids);
    if (!matches.ok) return matches;
    const whole = ok(withRenamedMatches(edit.value, matches.value));
    const made = stored?.short === shortNameOf(stored?.name ?? '');
    const teams = follows ? [{ ...stored, name, ...(made && { short: shortNameOf(name) }) }] : [];
    await controller.apply(whole, `Renamed ${old.name} to ${name}`, teams);
    return whole;
  }

  const withdrawn = $derived(entrant !== undefined && hasWithdrawn(tournament, entrant));
  const choices = $derived(entrant ? leavingChoices(tournament, entrant) : []);
  const WALKOVERS =
    'After a withdrawal, results stand and every opponent still to come gets a walkover.';

  /** Withdraws the team, or brings it back. */
  async function leave(options: LeavingOptions): Promise<void> {
    const edit = (withdrawn ? reinstate : withdraw)(tournament, id, Date.now(), options);
    const label = `${withdrawn ? 'Brought back' : 'Withdrew'} ${entrant?.name}`;
    if (await controller.apply(edit, label)) controller.team = controller.opened = null;
  }

  function askOrLeave(): void {
    if (choices.length > 0) dialog = 'leaving';
    else void leave({});
  }

  let struck = $derived(tournament.journal.state.struck.has(entrant?.key ?? -1));
  async function strike(wanted: boolean): Promise<void> {
    const label = `${wanted ? 'Struck' : 'Restored'} the results of ${entrant?.name}`;
    const edit = strikeResults(tournament, id, wanted, Date.now());
    if (!(await controller.apply(edit, label))) struck = !wanted;
  }
</script>

{#if entrant}
  <Dialog title={entrant.name} width={48} {onclose}>
    <p class="row">
      <TeamMark team={entrant} />
      {[
        `Seed ${entrant.line}${entrant.region ? ` in ${entrant.region}` : ''}`,
        entrant.group,
        rating !== undefined && `Rating ${formatRating(rating)}`,
        ...entrantNotes(tournament, entrant),
      ]
        .filter(Boolean)
        .join(' · ')}
      {#if withdrawn}<Tag tone="warn">Withdrawn</Tag>{/if}
    </p>
    <ul class="plain-list" aria-label="Matches">
      {#each pathOf(tournament, entrant) as fixture (fixture.key)}
        <li class="row">
          <span class="round soft small">{fixture.round.name}</span>
          <button
            type="button"
            class="link grow truncate"
            onclick={() => ([controller.opened, controller.team] = [fixture.key, null])}
          >
            {describeFixture(fixture)}
          </button>
          {#if fixture.upset}<Tag tone="warn">Upset</Tag>{/if}
        </li>
      {/each}
    </ul>
    {#if controller.next && !withdrawn}
      <p class="soft small">{WALKOVERS}</p>
    {:else if withdrawn && canStrike(tournament, entrant)}
      {const { label, hint } = $derived(strikeChoice(tournament))}
      <Switch {label} {hint} bind:checked={struck} onchange={strike} />
    {/if}
    {#snippet actions()}
      <Button icon={Pencil} onclick={() => (dialog = 'name')}>Rename…</Button>
      <Button icon={Star} onclick={() => (dialog = 'rating')}>Rating…</Button>
      {#if controller.next}
        <Button icon={Replace} onclick={() => (dialog = 'replace')}>Replace…</Button>
      {/if}
      {#if roundsToSitOut(tournament, entrant).length > 0}
        <Button icon={Coffee} onclick={() => (dialog = 'sit-out')}>Sit out…</Button>
      {/if}
      {#if withdrawn}
        <Button icon={Undo} onclick={askOrLeave}>Bring back</Button>
      {:else if controller.next}
        <Button look="danger" icon={LogOut} onclick={askOrLeave}>Withdraw</Button>
      {/if}
      <Button onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
  {#if dialog === 'rating'}
    {#await import('./RatingDialog.svelte') then { default: RatingDialog }}
      <RatingDialog {controller} {entrant} onclose={() => (dialog = null)} />
    {/await}
  {:else if dialog === 'replace'}
    {#await import('./ReplaceDialog.svelte') then { default: ReplaceDialog }}
      <ReplaceDialog {controller} {entrant} onclose={() => (dialog = null)} />
    {/await}
  {:else if dialog === 'sit-out'}
    {#await import('./SitOutDialog.svelte') then { default: SitOutDialog }}
      <SitOutDialog {controller} {entrant} onclose={() => (dialog = null)} />
    {/await}
  {:else if dialog === 'leaving'}
    <LeavingDialog
      verb={withdrawn ? 'Bring back' : 'Withdraw'}
      name={inProse(entrant.name)}
      text={withdrawn ? 'The team plays again in every round that is not finished.' : WALKOVERS}
      {choices}
      onconfirm={leave}
      onclose={() => (dialog = null)}
    />
  {:else if dialog === 'name'}
    <NameDialog
      title="Rename the team"
      name={entrant.name}
      hint={stored && 'It is renamed among your teams too, unless one there has the new name.'}
      rename={(text) => rename(entrant, text)}
      onclose={() => (dialog = null)}
    />
  {/if}
{/if}

<style>
  li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
  .round {
    flex: none;
    width: 8.5rem;
  }
  .link {
    color: inherit;
  }
</style>
