<script lang="ts">
  import { competitionAt } from '../../../src-shared/season/open-season';
  import NotInLibrary from '../../parts/tournament-actions/NotInLibrary.svelte';
  import { findSeason } from '../../parts/tournament-actions/season-actions';
  import type { RouteTo } from '../../state/router.svelte';
  import SeasonPage from './SeasonPage.svelte';
  import SelectionPage from './SelectionPage.svelte';

  const { route }: { route: RouteTo<'selection'> } = $props();
  const season = $derived(findSeason(route.season));
  const competition = $derived(season && competitionAt(season, route.competition));
</script>

{#if season && competition}
  <SelectionPage {season} place={{ competition, group: route.group }} />
{:else if season}
  <SeasonPage {season} />
{:else}
  <NotInLibrary what="Season" />
{/if}
