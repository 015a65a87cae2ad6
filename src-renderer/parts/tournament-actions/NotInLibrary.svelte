<script lang="ts">
  import Empty from '../dice/Empty.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';

  const { what }: { what: 'Season' | 'Tournament' } = $props();
</script>

<Screen title={what}>
  <Empty title="This {what.toLowerCase()} is not in your library">
    If you have just deleted it, Undo brings it back.
    {#snippet actions()}
      <Button look="primary" onclick={() => router.go({ screen: 'tournaments' })}>
        See your tournaments
      </Button>
    {/snippet}
  </Empty>
</Screen>
