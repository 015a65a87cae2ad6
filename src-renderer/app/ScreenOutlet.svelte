<script lang="ts">
  import { untrack } from 'svelte';
  import { reasonOf } from '../../src-shared/result';
  import { stage } from '../big-screen/stage.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Screen from '../ui/Screen.svelte';
  import { library } from './library.svelte';
  import { router, type Route } from './router.svelte';
  import { loadScreen, type ScreenComponent } from './screens';
  import { toasts } from './toasts.svelte';

  /** The old screen stays up until the new one's code is here, so nothing flashes. */
  let shown = $state.raw<{ route: Route; View: ScreenComponent } | null>(null);
  let fault = $state<string | null>(null);

  $effect(() => {
    const { route } = router;
    fault = null;
    // News from the screen before would lie over a match's controls.
    if (route.screen === 'match') untrack(() => toasts.dropNews());
    loadScreen(route, stage.on).then(
      (View) => route === router.route && (shown = { route, View }),
      (error: unknown) => (fault = reasonOf(error)),
    );
  });
</script>

{#snippet trouble(title: string, reason: string)}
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
  {#if library.trouble}
    {@render trouble('Your library could not be read', library.trouble)}
  {:else if fault}
    {@render trouble('This screen could not be loaded', fault)}
  {:else if library.loaded}
    {#key library.edition}
      <!-- Keyed by the visit, so a screen keeps its own route for as long as it lives. -->
      {#each shown ? [shown] : [] as { route, View } (route)}
        <svelte:boundary onerror={(error) => reportError(error)}>
          <View {route} />
          {#snippet failed(error)}
            {@render trouble('This screen could not be shown', reasonOf(error))}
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
