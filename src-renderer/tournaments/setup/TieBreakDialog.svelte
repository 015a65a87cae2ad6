<script lang="ts">
  import { changeTieBreaks } from '../../../src-shared/tournament/edit/settings';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Desk } from '../desk.svelte';
  import TieBreakOrder from './TieBreakOrder.svelte';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { format } = $derived(desk.tournament);
  let order = $derived(format.tieBreaks);

  async function onsubmit(): Promise<void> {
    const edit = changeTieBreaks(desk.tournament, order, Date.now());
    if (await desk.apply(edit, 'Changed the tie-breaks')) onclose();
  }
</script>

<Dialog title="Change the tie-breaks" width={36} {onclose} {onsubmit}>
  <TieBreakOrder kind={format.kind} value={order} onchange={(next) => (order = next)} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Change the tie-breaks</Button>
  {/snippet}
</Dialog>
