<!-- @component One of a card's two lines. The card's label says all of it in words. -->
<script lang="ts">
  import type { Slot } from '../../../src-shared/tournament/view/fixture';
  import HomeMark from './HomeMark.svelte';

  interface Props {
    slot: Slot;
    chance?: string | null;
    /** Whether the fixture was won or lost by someone. */
    decided: boolean;
    lit: boolean;
  }

  const { slot, chance, decided, lit }: Props = $props();
</script>

{#if slot.kind === 'team'}
  <span
    class={['slot', decided && (slot.won ? 'won' : 'lost'), { lit, withdrawn: slot.withdrawn }]}
    style:--team={slot.entrant.colour}
    data-team={slot.entrant.id}
  >
    <span class="seed numerals">{slot.seed}</span>
    <bdi class="name truncate" title={slot.label}>{slot.label}</bdi>
    {#if slot.side === 'home'}<HomeMark />{/if}
    <span class="chance">{chance}</span>
    {#if slot.score !== null}
      <span class="score numerals">{slot.score}</span>
    {:else if decided && slot.won}
      <span class="score numerals">W</span>
    {/if}
  </span>
{:else}
  <span class="slot open"><span class="truncate">{slot.label}</span></span>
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
  .score {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    min-width: 1.85em;
    padding: 0 0.2em;
    background: var(--sunken);
    font-size: 1.2em;
    line-height: 1;
  }
  .won .name {
    font-weight: 800;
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
