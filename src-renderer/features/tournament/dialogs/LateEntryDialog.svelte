<script lang="ts">
  import { addEntrant } from '../../../../src-shared/tournament/edit/field';
  import { openingsOf } from '../../../../src-shared/tournament/view/openings';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { showsMistake } from './mistyped';
  import { Newcomer } from './newcomer.svelte';
  import NewcomerFields from './NewcomerFields.svelte';
  import { openingEffect, openingLabel } from './opening-words';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  const { tournament } = $derived(controller);
  const openings = $derived(openingsOf(tournament));
  const newcomer = new Newcomer(() => tournament);
  let choice = $state(0);
  let area = $state<HTMLElement>();

  async function onsubmit(): Promise<void> {
    if (await showsMistake(area)) return;
    const { team, newTeams } = newcomer;
    const edit = addEntrant(tournament, team, choice, Date.now());
    if (!edit.ok) newcomer.error = edit.reason;
    else if (await controller.apply(edit, `Added ${team.name}`, newTeams)) onclose();
  }
</script>

<Dialog title="Add a late team" width={32} {onclose} {onsubmit}>
  {#if openings.ok}
    {const opening = $derived(openings.value[choice])}
    <div class="stack" bind:this={area}><NewcomerFields {tournament} {newcomer} /></div>
    <Select
      label="Starts in"
      hint={opening && openingEffect(tournament, opening)}
      options={openings.value.map((each, value) => ({
        value,
        label: openingLabel(tournament, each),
      }))}
      bind:value={() => choice, (next) => ([choice, newcomer.error] = [next, null])}
    />
  {:else}
    <Notice tone="warn">{openings.reason}</Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if openings.ok}<Button look="primary" type="submit">Add the team</Button>{/if}
  {/snippet}
</Dialog>
