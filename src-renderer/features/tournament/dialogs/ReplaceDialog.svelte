<script lang="ts">
  import { inProse } from '../../../../src-shared/base/words';
  import { replaceEntrant } from '../../../../src-shared/tournament/edit/field';
  import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { showsMistake } from './mistyped';
  import { Newcomer } from './newcomer.svelte';
  import NewcomerFields from './NewcomerFields.svelte';

  interface Props {
    controller: TournamentController;
    entrant: Entrant;
    onclose: () => void;
  }

  const { controller, entrant, onclose }: Props = $props();
  const { tournament } = $derived(controller);
  const newcomer = new Newcomer(() => tournament);
  let area = $state<HTMLElement>();

  async function onsubmit(): Promise<void> {
    if (await showsMistake(area)) return;
    const { team, newTeams } = newcomer;
    const edit = replaceEntrant(tournament, entrant.id, team, Date.now());
    if (!edit.ok) return void (newcomer.error = edit.reason);
    const label = `Replaced ${entrant.name} with ${team.name}`;
    if (await controller.apply(edit, label, newTeams)) controller.team = null;
  }
</script>

<Dialog title="Replace {inProse(entrant.name)}" width={32} {onclose} {onsubmit}>
  <div class="stack" bind:this={area}><NewcomerFields {tournament} {newcomer} /></div>
  <p class="soft small">
    The new team takes over the seed, the standing and the matches to come. Matches already played
    stay under the name {inProse(entrant.name)}.
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Replace</Button>
  {/snippet}
</Dialog>
