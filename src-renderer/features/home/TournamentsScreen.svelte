<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { byLatest } from '../../parts/tournament-words/summary-words';
  import { library } from '../../state/library.svelte';
  import { painted } from '../../state/painted';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import ContinueCard from './ContinueCard.svelte';
  import TournamentList from './TournamentList.svelte';
  import Welcome from './Welcome.svelte';

  const tournaments = $derived(byLatest(library.tournaments));
  const unfinished = $derived(tournaments.find(({ finished }) => !finished));
  // The templates import the tournament engine, so they load after the first paint.
  const templates = painted().then(() => import('./TemplateList.svelte'));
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
  {#await templates then { default: TemplateList }}
    <TemplateList sample={tournaments.length > 0} />
  {/await}
</Screen>
