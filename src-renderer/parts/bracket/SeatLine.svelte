<!-- @component One of a card's two lines. The card's label says all of it in words. -->
<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import type { Seat } from '../../../src-shared/tournament/view/fixture';
  import HomeMark from './HomeMark.svelte';

  interface Props {
    seat: Seat;
    chance?: string | null;
    /** Whether the fixture was won or lost by someone. */
    decided: boolean;
    lit: boolean;
    /** Leaves an open seat unlabelled. */
    blank: boolean;
    /** Marks the winner with a bolt. */
    upset: boolean;
  }

  const { seat, chance, decided, lit, blank, upset }: Props = $props();
</script>

{#if seat.kind === 'team'}
  <span
    class={['slot', decided && (seat.won ? 'won' : 'lost'), { lit, withdrawn: seat.withdrawn }]}
    style:--team={seat.entrant.colour}
    data-team={seat.entrant.id}
  >
    <span class="seed numerals">{seat.seed}</span>
    <bdi class="name truncate" title={seat.label}>{seat.label}</bdi>
    {#if seat.atHome}<HomeMark />{/if}
    {#if chance}<span class="chance">{chance}</span>{/if}
    {#if upset && seat.won}
      <span class="bolt" title="Upset">
        <Zap size="0.8em" fill="currentColor" aria-hidden="true" />
      </span>
    {/if}
    {#if seat.score !== null}
      <span class="score numerals">{seat.score}</span>
    {:else if decided && seat.won}
      <span class="score numerals">W</span>
    {/if}
  </span>
{:else}
  <span class="slot open"><span class="truncate">{blank ? '' : seat.label}</span></span>
{/if}

<style>
  .slot {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    padding-left: 0.75em;
    box-shadow:
      inset 0.42em 0 var(--team, transparent),
      inset 0.48em 0 #8884;
  }
  .slot:first-child {
    border-bottom: 1px solid var(--line);
  }
  .open {
    padding: 0 0.7em;
    box-shadow: none;
    color: var(--ink-soft);
    font-size: 0.9em;
    font-style: italic;
  }
  .open span {
    padding-right: 0.2em;
  }
  .seed {
    flex: none;
    min-width: 1.1em;
    color: var(--ink-soft);
    text-align: center;
  }
  .name {
    font-weight: 600;
  }
  .chance {
    margin-left: auto;
    color: var(--ink-soft);
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
  }
  .chance:last-child {
    padding-right: 0.6em;
  }
  .bolt {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: 1.05em;
    margin: 0 -0.3em 0 auto;
    background: var(--lamp);
    color: var(--board);
  }
  .score {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    min-width: 1.7em;
    margin-left: auto;
    padding: 0 0.2em;
    background: var(--sunken);
    font-size: 1.2em;
    line-height: 1;
  }
  .chance + .score,
  .bolt + .score {
    margin-left: 0;
  }
  .won .name {
    font-weight: 750;
  }
  .won .score {
    background: var(--board);
    color: var(--lamp);
  }
  .lost {
    color: var(--ink-soft);
  }
  .lost .name {
    font-weight: 400;
  }
  .withdrawn .name {
    text-decoration: line-through;
  }
  .lit {
    background: var(--accent-soft);
  }
</style>
