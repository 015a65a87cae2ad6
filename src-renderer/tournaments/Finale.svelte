<!-- @component What takes the place of the next match when there is none. -->
<script lang="ts" module>
  /** Each title is celebrated once in a sitting, however often its tournament is opened. */
  const celebrated: string[] = [];
  const FRESH_MS = 10 * 60_000;
</script>

<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { untrack } from 'svelte';
  import type { Tournament } from '../../src-shared/tournament/tournament';
  import { championOf } from '../../src-shared/tournament/view/progress';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Champion from './Champion.svelte';
  import { describeTitle } from './game-words';
  import { startNextSeason } from './keeping';

  /** While `waiting`, a dialog is in the way and the celebration is held back. */
  const { tournament, waiting }: { tournament: Tournament; waiting?: boolean } = $props();
  const champion = $derived(championOf(tournament));

  const fresh = untrack(() => {
    const title = `${tournament.id} ${tournament.journal.length}`;
    if (waiting || celebrated.includes(title)) return false;
    celebrated.push(title);
    return Date.now() - tournament.updatedAt < FRESH_MS;
  });
</script>

{#snippet again()}
  <Button icon={CalendarPlus} onclick={() => startNextSeason(tournament.id)}>Next season</Button>
{/snippet}

{#if champion}
  <Champion team={champion} story={describeTitle(tournament, champion)} {fresh}>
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
