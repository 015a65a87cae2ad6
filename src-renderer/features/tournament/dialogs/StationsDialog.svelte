<script lang="ts">
  import { counted, listed } from '../../../../src-shared/base/words';
  import { setStationCount } from '../../../../src-shared/tournament/edit/stations';
  import StationCountField from '../../../parts/now-playing/StationCountField.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import { showsMistake } from './mistyped';

  const { controller, onclose }: { controller: TournamentController; onclose: () => void } =
    $props();
  const { tournament } = $derived(controller);
  let count = $derived(tournament.stations?.count ?? 0);
  let area = $state<HTMLElement>();
  let requeue = $state(false);
  const going = $derived(
    (tournament.stations?.calls ?? []).flatMap(({ station }) =>
      station && count > 0 && station > count ? station : [],
    ),
  );

  async function onsubmit(): Promise<void> {
    if (await showsMistake(area)) return;
    if (count === (tournament.stations?.count ?? 0) && !requeue) return onclose();
    const begun = controller.unfinished.meetings;
    const edit = setStationCount(tournament, count, Date.now(), { begun, requeue });
    const label = count > 0 ? `Playing at ${counted(count, 'table')}` : 'Stopped seating matches';
    if (await controller.apply(edit, label)) onclose();
  }
</script>

<Dialog title="Tables to play at" {onclose} {onsubmit}>
  <div bind:this={area}>
    <StationCountField value={count} onchange={(next) => (count = next)} />
  </div>
  {#if going.length > 0}
    {const one = $derived(going.length === 1)}
    <Switch
      label="Queue the {one ? 'match at table' : 'matches at tables'} {listed(going)} again"
      hint="Otherwise {one ? 'it finishes where it is' : 'they finish where they are'}."
      checked={requeue}
      onchange={(on) => (requeue = on)}
    />
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Set the tables</Button>
  {/snippet}
</Dialog>
