<script lang="ts">
  import { exportArchive } from '../../state/export-archive';
  import { library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const options = library.tournaments
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .map(({ id, name }) => ({ value: id, label: name }));
  let chosen = $state(library.held?.id ?? options[0]?.value ?? '');

  function onsubmit(): void {
    void exportArchive(chosen);
    onclose();
  }
</script>

<Dialog title="Export a tournament" {onclose} {onsubmit}>
  <Select
    label="Tournament"
    hint="The file holds its teams and every roll, and opens in any other Boxcars."
    {options}
    bind:value={chosen}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Export…</Button>
  {/snippet}
</Dialog>
