<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { library } from '../app/library.svelte';
  import { painted } from '../app/painted';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import ContinueCard from './home/ContinueCard.svelte';
  import { byLatest } from './home/shelf';
  import TournamentList from './home/TournamentList.svelte';
  import Welcome from './home/Welcome.svelte';

  const tournaments = $derived(byLatest(library.tournaments));
  const unfinished = $derived(tournaments.find(({ finished }) => !finished));
  // The templates bring the tournament engine with them, and need not hold up the rest.
  const templates = painted().then(() => import('./home/TemplateShelf.svelte'));
</script>

<Screen title={tournaments.length > 0 ? 'Tournaments' : 'Welcome to Boxcars'}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => router.go({ screen: 'new-tournament' })}>
      New tournament
    </Button>
  {/snippet}

  {#if library.resume || unfinished}
    <ContinueCard match={library.resume} tournament={unfinished} />
  {/if}
  {#if tournaments.length > 0}<TournamentList {tournaments} />{:else}<Welcome />{/if}
  {#await templates then { default: TemplateShelf }}
    <TemplateShelf sample={tournaments.length > 0} />
  {/await}
</Screen>
