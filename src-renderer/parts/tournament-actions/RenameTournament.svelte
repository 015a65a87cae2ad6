<script lang="ts">
  import NameDialog from './NameDialog.svelte';

  const { id, name, onclose }: { id: string; name: string; onclose: () => void } = $props();
</script>

<NameDialog
  title="Rename the tournament"
  {name}
  rename={async (text) => (await import('./tournament-actions')).rename(id, text)}
  {onclose}
/>
