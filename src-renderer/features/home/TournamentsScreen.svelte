<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { library } from '../../state/library.svelte';
  import { painted } from '../../state/painted';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import ContinueCard from './ContinueCard.svelte';
  import { entriesOf } from './entries';
  import TournamentList from './TournamentList.svelte';
  import Welcome from './Welcome.svelte';

  const entries = $derived(entriesOf(library.tournaments, library.seasons));
  const unfinished = $derived(entries.find(({ finished, within }) => !finished && !within));
  // The templates import the tournament engine, so they load after the first paint.
  const templates = painted().then(() => import('./TemplateList.svelte'));
</script>

<Screen title={entries.length > 0 ? 'Tournaments' : 'Welcome to Boxcars'}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => router.go({ screen: 'new-tournament' })}>
      New tournament
    </Button>
  {/snippet}

  {#if library.resume || unfinished}
    <ContinueCard match={library.resume} entry={unfinished} />
  {/if}
  {#if entries.length > 0}<TournamentList {entries} />{:else}<Welcome />{/if}
  {#await templates then { default: TemplateList }}
    <TemplateList sample={entries.length > 0} />
  {/await}
</Screen>
