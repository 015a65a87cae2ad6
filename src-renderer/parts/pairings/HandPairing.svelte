<!-- @component Pairs a Swiss round by hand: choose Home and then the opponent from those left. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { BYE } from '../../../src-shared/tournament/play/state';
  import type { Pairing } from '../../../src-shared/tournament/play/swiss';
  import { entrantOf, type Tournament } from '../../../src-shared/tournament/tournament';
  import { unplayedIn, type SwissRound } from '../../../src-shared/tournament/view/swiss-round';
  import { tablesOf } from '../../../src-shared/tournament/view/table';
  import Button from '../../ui/Button.svelte';
  import TeamName from '../teams/TeamName.svelte';

  interface Props {
    tournament: Tournament;
    swiss: SwissRound;
    pairings: readonly Pairing[];
    onchange: (pairings: readonly Pairing[]) => void;
  }

  const { tournament, swiss, pairings, onchange }: Props = $props();
  let first = $state<number | null>(null);
  let root: HTMLElement;
  const ranked = $derived(tablesOf(tournament).flatMap(({ rows }) => rows));
  const left = $derived.by(() => {
    const [open, named] = [new Set(unplayedIn(swiss)), new Set(pairings.flat())];
    return ranked.filter(({ entrant }) => open.has(entrant.key) && !named.has(entrant.key));
  });

  async function change(next: readonly Pairing[]): Promise<void> {
    first = null;
    onchange(next);
    await tick();
    root.querySelector('button')?.focus();
  }

  function choose(key: number): void {
    if (first === null || first === key) first = first === key ? null : key;
    else void change([...pairings, [first, key]]);
  }
</script>

<div class="stack" bind:this={root}>
  <p class="soft small" aria-live="polite">
    {#if first !== null}Now choose who plays <bdi>{entrantOf(tournament, first).name}</bdi>.
    {:else if left.length > 0}Choose Home, and then the opponent. Anyone left over is paired for
      you.
    {:else}Everyone is paired.{/if}
  </p>
  <div class="row wrap" role="group" aria-label="Not yet paired">
    {#each left as row (row.entrant.key)}
      {const { entrant } = $derived(row)}
      <Button
        size="small"
        aria-label={entrant.name}
        aria-pressed={first === entrant.key}
        onclick={() => choose(entrant.key)}
      >
        <span class="name row"><TeamName team={entrant} /></span>
        <span class="numerals soft">
          {[row.wins, ...(row.draws > 0 ? [row.draws] : []), row.losses].join('–')}
        </span>
      </Button>
    {/each}
    {#if first !== null && left.length % 2 === 1}
      {const holder = $derived(first)}
      <Button size="small" onclick={() => change([...pairings, [holder, BYE]])}><i>Bye</i></Button>
    {/if}
  </div>
  <ul class="plain-list" aria-label="Paired by hand">
    {#each pairings as [home, visitor], place (home)}
      {const team = $derived(entrantOf(tournament, home))}
      <li>
        <TeamName {team} />
        <i class="soft">v</i>
        {#if visitor === BYE}<i class="soft">Bye</i>
        {:else}<TeamName team={entrantOf(tournament, visitor)} />{/if}
        <Button
          look="quiet"
          size="small"
          icon={X}
          label="Unpair {team.name}"
          onclick={() => change(pairings.toSpliced(place, 1))}
        />
      </li>
    {/each}
  </ul>
</div>

<style>
  .name {
    max-width: 14rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
</style>
