<!-- @component Where play left off: the unfinished match, or else an unfinished tournament or season. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Match } from '../../../src-shared/match/match';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { sportName } from '../../parts/tournament-words/sport-names.svelte';
  import { library } from '../../state/library.svelte';
  import { painted } from '../../state/painted';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { detailOf, progressIn, routeOf, type ListEntry } from './entries';

  const { match, entry }: { match: Match | null; entry?: ListEntry } = $props();

  const totals = $derived.by(() => {
    const shown = match;
    return (
      shown &&
      painted()
        .then(() => import('../../parts/tournament-words/totals'))
        .then(({ totalsOf }) => totalsOf(shown))
    );
  });
  const event = $derived(library.tournaments.find(({ id }) => id === match?.tournament?.id));

  function resume(): void {
    if (match) router.go({ screen: 'match', id: match.id });
    else if (entry) router.go(routeOf(entry));
  }
</script>

<section class="row" aria-label="Where you left off">
  <div class="grow">
    {#if match}
      <p class="eyebrow truncate">Match in progress · {event?.name ?? 'Quick match'}</p>
      <p class="headline row">
        {#each ['home', 'visitor'] as const as side (side)}
          <TeamName team={match.teams[side]} />
          <span class="numerals score">{#await totals then score}{score?.[side]}{/await}</span>
        {/each}
      </p>
      <p class="detail truncate">{sportName(match.sport)}</p>
    {:else if entry}
      <p class="eyebrow">Where you left off</p>
      <p class="headline truncate"><bdi>{entry.name}</bdi></p>
      <p class="detail truncate">{detailOf(entry)} · {progressIn(entry)}</p>
    {/if}
  </div>
  <Button look="primary" size="large" icon={Play} onclick={resume}>Continue</Button>
</section>

<style>
  section {
    --focus: var(--lamp);
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: inset 0 0 3rem #0004;
  }
  .eyebrow,
  .detail {
    color: var(--on-felt-soft);
  }
  .detail {
    min-height: 1lh;
  }
  .headline {
    font: 700 1.5rem/1.5 var(--font-display);
  }
  .score {
    margin-right: var(--space-4);
    color: var(--lamp);
    font-size: 1.9rem;
    line-height: 1;
  }
</style>
