<!-- @component Renames rounds, and moves them or the whole tournament to neutral ground. -->
<script lang="ts">
  import { changeRounds } from '../../../../src-shared/tournament/edit/rounds';
  import {
    isAllNeutral,
    withAllNeutral,
  } from '../../../../src-shared/tournament/layout/round-settings';
  import { roundsOf } from '../../../../src-shared/tournament/view/fixture';
  import RoundsEditor from '../../../parts/pickers/RoundsEditor.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  const { tournament } = $derived(controller);
  const rounds = $derived(roundsOf(tournament));
  let format = $derived(tournament.format);

  async function onsubmit(): Promise<void> {
    const edit = changeRounds(tournament, format, Date.now());
    if (await controller.apply(edit, 'Changed the rounds')) onclose();
  }
</script>

<Dialog title="Rounds and neutral ground" width={38} {onclose} {onsubmit}>
  <Switch
    label="Neutral ground throughout"
    hint="On neutral ground nobody is at home, so nobody has a home edge. Results stay as they were played."
    checked={isAllNeutral(format, rounds)}
    onchange={(neutral) => (format = withAllNeutral(format, neutral, tournament.format))}
  />
  <RoundsEditor {format} {rounds} onchange={(next) => (format = next)} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change the rounds</Button>
  {/snippet}
</Dialog>
