<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../../parts/dice/Empty.svelte';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import TournamentPage from './TournamentPage.svelte';

  const { route }: { route: RouteTo<'tournament'> } = $props();
  const tournament = $derived(library.held?.id === route.id ? library.held : null);
  const listed = $derived(library.tournaments.some(({ id }) => id === route.id));
  let unreadable = $state(false);

  $effect(() => {
    if (tournament || !listed || router.route !== route) return;
    void untrack(() => library.hold(route.id)).then((held) => (unreadable = !held));
  });
</script>

{#if tournament}
  <TournamentPage {tournament} meeting={route.meeting} />
{:else if !listed || unreadable}
  <Screen title="Tournament">
    <Empty title="This tournament is not in your library">
      If you have just deleted it, Undo brings it back.
      {#snippet actions()}
        <Button look="primary" onclick={() => router.go({ screen: 'tournaments' })}>
          See your tournaments
        </Button>
      {/snippet}
    </Empty>
  </Screen>
{/if}
