<script lang="ts">
  import { keepingResults } from '../../../../src-shared/tournament/edit/amended';
  import { apartOf, withApart } from '../../../../src-shared/tournament/edit/apart';
  import { changedPairings } from '../../../../src-shared/tournament/view/round-notes';
  import ApartEditor from '../../../parts/pairings/ApartEditor.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  let tournament = $derived(controller.tournament);
  const changes = $derived(changedPairings(controller.tournament, tournament));
  let editor: { settle(): boolean };

  function onchange(sets: readonly (readonly string[])[]): string | null {
    const next = withApart(controller.tournament, sets);
    if (next.ok) tournament = next.value;
    return next.ok ? null : next.reason;
  }

  async function onsubmit(): Promise<void> {
    if (!editor.settle()) return;
    if (tournament === controller.tournament) return onclose();
    const edit = keepingResults(controller.tournament, tournament, Date.now());
    if (await controller.apply(edit, 'Changed who is kept apart')) onclose();
  }
</script>

<Dialog title="Keep teams apart" width={38} {onclose} {onsubmit}>
  <ApartEditor
    bind:this={editor}
    teams={tournament.entrants}
    format={tournament.format}
    apart={apartOf(tournament)}
    {onchange}
  />
  {#if changes}<Notice>{changes}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>
