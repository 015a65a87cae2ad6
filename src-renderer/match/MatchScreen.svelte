<script lang="ts">
  import { library } from '../app/library.svelte';
  import { router, type RouteTo } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Screen from '../ui/Screen.svelte';
  import MatchTable from './MatchTable.svelte';
  import { openMatch } from './open-match';

  const { route }: { route: RouteTo<'match'> } = $props();
</script>

<!-- Undoing a change to the library may have changed this match, so it is opened afresh. -->
{#key library.travels}
  {#await openMatch(route.id) then opened}
    {#if opened.ok}
      <MatchTable {...opened.value} />
    {:else}
      <Screen title="Match">
        <Empty title="This match cannot be opened">
          {opened.reason}
          {#snippet actions()}<Button onclick={() => router.back()}>Go back</Button>{/snippet}
        </Empty>
      </Screen>
    {/if}
  {/await}
{/key}
