<script lang="ts">
  import { untrack } from 'svelte';
  import { reasonOf } from '../../src-shared/base/result';
  import Empty from '../parts/dice/Empty.svelte';
  import { bigScreen } from '../state/big-screen.svelte';
  import { library } from '../state/library.svelte';
  import { router, type Route } from '../state/router.svelte';
  import { toasts } from '../state/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import { loadScreen, type ScreenComponent } from './screens';

  /** The old screen stays up until the new one's code is here, so nothing flashes. */
  let shown = $state.raw<{ route: Route; View: ScreenComponent } | null>(null);
  let fault = $state<string | null>(null);

  $effect(() => {
    const { route } = router;
    fault = null;
    // Messages from the previous screen would cover a match's controls.
    if (route.screen === 'match') untrack(() => toasts.dropNews());
    loadScreen(route, bigScreen.on).then(
      (View) => route === router.route && (shown = { route, View }),
      (error: unknown) => (fault = reasonOf(error)),
    );
  });
</script>

{#snippet errorScreen(title: string, reason: string)}
  <Screen title="Something went wrong">
    <Empty {title}>
      {reason} Nothing that was saved has been changed.
      {#snippet actions()}
        <Button look="primary" onclick={() => library.reload()}>Try again</Button>
      {/snippet}
    </Empty>
  </Screen>
{/snippet}

<main>
  {#if library.failure}
    {@render errorScreen('Your library could not be read', library.failure)}
  {:else if fault}
    {@render errorScreen('This screen could not be loaded', fault)}
  {:else if library.loaded}
    {#key library.edition}
      <!-- Keyed by the route, so that each visit gets a new screen whose route never changes. -->
      {#each shown ? [shown] : [] as { route, View } (route)}
        <svelte:boundary onerror={(error) => reportError(error)}>
          <View {route} />
          {#snippet failed(error)}
            {@render errorScreen('This screen could not be shown', reasonOf(error))}
          {/snippet}
        </svelte:boundary>
      {/each}
    {/key}
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
