<script lang="ts">
  import NotInLibrary from '../../parts/tournament-actions/NotInLibrary.svelte';
  import { findSeason } from '../../parts/tournament-actions/season-actions';
  import type { RouteTo } from '../../state/router.svelte';
  import SeasonPage from './SeasonPage.svelte';

  const { route }: { route: RouteTo<'season'> } = $props();
  const season = $derived(findSeason(route.id));
</script>

{#if season}<SeasonPage {season} />{:else}<NotInLibrary what="Season" />{/if}
