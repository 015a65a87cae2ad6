<script lang="ts">
  import Empty from '../../parts/dice/Empty.svelte';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import MatchPage from './MatchPage.svelte';
  import { openMatch } from './session/open-match';

  const { route }: { route: RouteTo<'match'> } = $props();
</script>

<!-- Undoing a change to the library may have changed this match, so it is opened afresh. -->
{#key library.undoRevision}
  {#await openMatch(route.id) then opened}
    {#if opened.ok}
      <MatchPage {...opened.value} />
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
