<!-- @component What takes the place of the next match when there is none. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import CalendarRange from '@lucide/svelte/icons/calendar-range';
  import { seasonWith } from '../../../src-shared/season/season';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { championOf } from '../../../src-shared/tournament/view/progress';
  import { describeTitle } from '../../../src-shared/tournament/view/meeting-words';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { startNextSeason } from '../tournament-actions/tournament-actions';
  import Champion from './Champion.svelte';

  const { tournament }: { tournament: Tournament } = $props();
  const champion = $derived(championOf(tournament));
  const season = $derived(seasonWith(library.seasons, tournament.id));
</script>

{#snippet again()}
  {#if season}
    <Button icon={CalendarRange} onclick={() => router.go({ screen: 'season', id: season.id })}>
      Back to the season
    </Button>
  {:else}
    <Button icon={CalendarPlus} onclick={() => startNextSeason(tournament.id)}>Next season</Button>
  {/if}
{/snippet}

{#if champion}
  <Champion team={champion} story={describeTitle(tournament, champion)}>
    <Button
      icon={Award}
      onclick={() => router.go({ screen: 'print', tournament: tournament.id, kind: 'certificate' })}
    >
      Certificate
    </Button>
    {@render again()}
  </Champion>
{:else}
  <Notice actions={again}>The tournament is over, and nobody was left to take the title.</Notice>
{/if}
