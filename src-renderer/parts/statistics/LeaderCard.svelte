<!-- @component The first few teams in one count. It opens to show them all. -->
<script lang="ts">
  import { formatCount } from '../../../src-shared/base/words';
  import type { Ranked } from '../../../src-shared/records/ranking';
  import type { LeaderBoard, LeaderLine } from '../../../src-shared/records/statistics/leaders';
  import Dialog from '../../ui/Dialog.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import TeamName from '../teams/TeamName.svelte';
  import { formatPlace } from './text-tables';

  const { board, places, found }: { board: LeaderBoard; places: number; found?: string } = $props();
  const { label, lines } = $derived(board);
  /** A team that is being followed is shown wherever it stands. */
  const first = $derived(
    lines.filter(({ item }, index) => index < places || item.team.id === found),
  );
  let isOpen = $state(false);
</script>

{#snippet line({ place, item }: Ranked<LeaderLine>)}
  <div class={['line', { best: place === 1, found: item.team.id === found }]}>
    <span class="place soft small">{formatPlace(place)}</span>
    <TeamName team={item.team} />
    <span class="basis soft">{item.basis}</span>
    <span class="figure numerals">{item.figure}</span>
  </div>
{/snippet}

<section class="card" aria-label={label}>
  <div class="head row">
    <h2 class="eyebrow truncate grow" title={label}>{label}</h2>
    {#if lines.length > first.length}
      <button type="button" class="link small" onclick={() => (isOpen = true)}>
        All {formatCount(lines.length)}<span class="visually-hidden">: {label}</span>
      </button>
    {/if}
  </div>
  <ol class="plain-list">
    {#each first as each (each.item.team.id)}<li>{@render line(each)}</li>{/each}
  </ol>
  {#if lines.length === 0}<p class="soft small">No team to rank.</p>{/if}
</section>

{#if isOpen}
  <Dialog title={label} onclose={() => (isOpen = false)}>
    <div class="all stack">
      <VirtualList
        {label}
        items={lines}
        key={({ item }) => item.team.id}
        rowHeight={1.9}
        row={line}
      />
    </div>
  </Dialog>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-3);
  }
  .head {
    min-height: 24px;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(1.3rem, auto) minmax(0, 1fr) auto minmax(3.3rem, auto);
    align-items: center;
    gap: var(--space-2);
    height: 1.9rem;
    padding-inline: var(--space-1);
    border-radius: var(--radius);
  }
  .place,
  .figure {
    text-align: end;
  }
  .basis {
    font-size: 0.8rem;
  }
  .figure {
    font-size: 1.2rem;
  }
  .best {
    font-weight: 700;
  }
  .best .basis {
    font-weight: 400;
  }
  .best .figure {
    color: var(--accent);
    font-size: 1.45rem;
    line-height: 1;
  }
  .found {
    background: var(--accent-soft);
  }
  .all {
    max-height: 60vh;
  }
</style>
