<!-- @component Every fixture, round by round; or those of the team that was searched for. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import {
    fixtureAt,
    pathOf,
    roundsOf,
    type Round,
  } from '../../../../src-shared/tournament/view/fixture';
  import { readyMeetings } from '../../../../src-shared/tournament/view/meeting';
  import { idleNote, rematchNotice } from '../../../../src-shared/tournament/view/round-notes';
  import {
    changeableRounds,
    listedFixtures,
  } from '../../../../src-shared/tournament/view/round-places';
  import { venueNote } from '../../../../src-shared/tournament/view/venue-note';
  import { router } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Select from '../../../ui/Select.svelte';
  import VirtualList from '../../../ui/VirtualList.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import FixtureRow from './FixtureRow.svelte';
  import InPlayStrip from './InPlayStrip.svelte';
  import TableCard from './TableCard.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const { tournament } = $derived(controller);
  const rounds = $derived(roundsOf(tournament));
  const playable = $derived(new Set(readyMeetings(tournament).map(({ round }) => round.id)));

  const changeable = $derived(new Set(changeableRounds(tournament).map(({ id }) => id)));
  const lines = $derived.by((): (Round | number)[] => {
    if (controller.found)
      return pathOf(tournament, controller.found).flatMap(({ round, key }) => [round, key]);
    return rounds.flatMap((round) => [round, ...listedFixtures(tournament, round)]);
  });

  let list: { reveal(index: number): void };
  const current = $derived(controller.next?.round.id ?? rounds.at(-1)?.id ?? '');
  let chosen = $derived(current);

  /** Scrolls to the end and then back to the chosen round, which leaves its heading at the top. */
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

<TableCard
  note={controller.found ? `The matches of ${controller.found.name}.` : venueNote(tournament)}
  wide
>
  {#snippet tools()}
    <Select
      label="Go to a round"
      hideLabel
      options={rounds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={chosen}
    />
  {/snippet}
  <!-- With tables, the strip stands above every view. -->
  {#if !tournament.stations && controller.now.playing.length > 0}<InPlayStrip {controller} />{/if}
  <VirtualList
    bind:this={list}
    label="Schedule"
    items={lines}
    key={(line) => (typeof line === 'number' ? line : line.id)}
    rowHeight={2.5}
  >
    {#snippet row(line)}
      {#if typeof line === 'number'}
        <FixtureRow {controller} fixture={fixtureAt(tournament, line)} />
      {:else}
        {const note = $derived(
          [idleNote(tournament, line), rematchNotice(tournament, line)].filter(Boolean).join(' '),
        )}
        <div class="heading row">
          <h2 class="truncate" dir="auto">{line.name}</h2>
          <span class="grow truncate small warning" title={note}>{note}</span>
          {#if changeable.has(line.id)}
            <Button
              look="quiet"
              size="small"
              icon={ArrowLeftRight}
              aria-label="Change the pairings of {line.name}"
              onclick={() => (controller.pairing = line.id)}
            >
              Change
            </Button>
          {/if}
          {#if playable.has(line.id) && !tournament.sport.scoresOnly}
            <Button
              look="quiet"
              size="small"
              icon={ClipboardPen}
              aria-label="Type in the score sheets of {line.name}"
              onclick={() =>
                router.go({ screen: 'score-sheets', tournament: tournament.id, round: line.id })}
            >
              Type in
            </Button>
            <Button
              look="quiet"
              size="small"
              icon={FastForward}
              aria-label="Simulate {line.name}"
              onclick={() => controller.simulate({ kind: 'round', id: line.id })}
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
</TableCard>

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
