<script lang="ts">
  import { untrack } from 'svelte';
  import NotInLibrary from '../../parts/tournament-actions/NotInLibrary.svelte';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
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
  <NotInLibrary what="Tournament" />
{/if}
