<script lang="ts">
  import Empty from '../../parts/dice/Empty.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
</script>

<Screen title="Season">
  <Empty title="This season is not in your library">
    If you have just deleted it, Undo brings it back.
    {#snippet actions()}
      <Button look="primary" onclick={() => router.go({ screen: 'tournaments' })}>
        See your tournaments
      </Button>
    {/snippet}
  </Empty>
</Screen>
