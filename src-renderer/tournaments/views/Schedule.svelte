<!-- @component Every fixture, round by round; or those of the team that was searched for. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import {
    fixtureAt,
    pathOf,
    stagesOf,
    type Round,
  } from '../../../src-shared/tournament/view/fixture';
  import { readyGames } from '../../../src-shared/tournament/view/game';
  import { rematchNotice } from '../../../src-shared/tournament/view/table';
  import { router } from '../../app/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import type { Desk } from '../desk.svelte';
  import FixtureRow from './FixtureRow.svelte';
  import Leaf from './Leaf.svelte';

  const { desk }: { desk: Desk } = $props();
  const { tournament } = $derived(desk);
  const stages = $derived(stagesOf(tournament));
  const rounds = $derived(stages.flatMap((stage) => stage.rounds));
  const playable = $derived(new Set(readyGames(tournament).map(({ round }) => round.id)));

  const lines = $derived.by((): (Round | number)[] => {
    if (desk.found)
      return pathOf(tournament, desk.found).flatMap(({ round, index }) => [round, index]);
    return rounds.flatMap((round) => [
      round,
      ...Array.from({ length: round.count }, (_, n) => round.first + n),
    ]);
  });

  let list: { reveal(index: number): void };
  const current = $derived(desk.next?.round.id ?? rounds.at(-1)?.id ?? '');
  let chosen = $derived(current);

  /** Coming up from the end leaves the round's heading at the top. */
  $effect(() => {
    const id = chosen;
    const heading = untrack(() => lines).findIndex(
      (line) => typeof line !== 'number' && line.id === id,
    );
    const frame = requestAnimationFrame(() => {
      list.reveal(lines.length);
      list.reveal(Math.max(heading, 0));
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<Leaf note={desk.found ? `The matches of ${desk.found.name}.` : 'Home is on the left.'} wide>
  {#snippet tools()}
    <Select
      label="Go to a round"
      hideLabel
      options={rounds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={chosen}
    />
  {/snippet}
  <VirtualList
    bind:this={list}
    label="Schedule"
    items={lines}
    key={(line) => (typeof line === 'number' ? line : line.id)}
    rowHeight={2.5}
  >
    {#snippet row(line)}
      {#if typeof line === 'number'}
        <FixtureRow {desk} fixture={fixtureAt(tournament, line)} />
      {:else}
        {const rematches = $derived(rematchNotice(tournament, line))}
        <div class="heading row">
          <h2>{line.name}</h2>
          <span class="grow truncate small warning" title={rematches}>{rematches}</span>
          {#if playable.has(line.id)}
            <Button
              look="quiet"
              size="small"
              icon={FastForward}
              aria-label="Simulate {line.name}"
              onclick={() => desk.simulate({ kind: 'round', id: line.id })}
            >
              Simulate
            </Button>
          {/if}
          <Button
            look="quiet"
            size="small"
            icon={Printer}
            aria-label="Print {line.name}"
            onclick={() =>
              router.go({
                screen: 'print',
                tournament: tournament.id,
                round: line.id,
                kind: 'pairings',
              })}
          >
            Print
          </Button>
        </div>
      {/if}
    {/snippet}
  </VirtualList>
</Leaf>

<style>
  .heading {
    padding: var(--space-2) 0 0 var(--space-2);
    border-bottom: 2px solid var(--ink);
  }
  h2 {
    font-size: 1.05rem;
  }
  .warning {
    color: var(--warn);
  }
</style>
