<script lang="ts">
  import Empty from '../../../parts/dice/Empty.svelte';
  import { library } from '../../../state/library.svelte';
  import { router, type RouteTo } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { openSheets } from './open-sheets';
  import SheetsPage from './SheetsPage.svelte';
  import { untrack } from 'svelte';

  const { route }: { route: RouteTo<'score-sheets'> } = $props();
</script>

<!-- Undoing a change to the library may have changed these matches, so they are opened afresh. -->
{#key library.undoRevision}
  {#await untrack(() => openSheets(route)) then opened}
    {#if opened.ok}
      <SheetsPage {route} {...opened.value} />
    {:else}
      <Screen title="Score sheets">
        <Empty title="There is no sheet to type in">
          {opened.reason}
          {#snippet actions()}<Button onclick={() => router.back()}>Go back</Button>{/snippet}
        </Empty>
      </Screen>
    {/if}
  {/await}
{/key}
