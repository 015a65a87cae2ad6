<!-- @component A table's small scoreboard, for a dark ground. It scales with the font size around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES } from '../../../src-shared/base/side';
  import type { Meeting } from '../../../src-shared/tournament/view/meeting';
  import TeamName from '../teams/TeamName.svelte';
  import type { StationCard } from './now-playing-words';

  interface Props {
    card: StationCard;
    /** Without it the board is a picture, not a button. */
    onopen?: (meeting: Meeting) => void;
    /** Goes at the right-hand end. */
    tool?: Snippet<[Meeting]>;
  }

  const { card, onopen, tool }: Props = $props();
  const { station, meeting, totals } = $derived(card);
</script>

{#snippet number()}
  {#if station}<span class="number">Table <b class="numerals">{station}</b></span>{/if}
{/snippet}

<li class={{ free: !meeting }}>
  {#if meeting}
    <svelte:element
      this={onopen ? 'button' : 'div'}
      class="face"
      type={onopen && 'button'}
      role={onopen ? undefined : 'img'}
      aria-label="{card.label}. {card.note}"
      onclick={onopen && (() => onopen(meeting))}
    >
      {@render number()}
      <span class="lines">
        {#each SIDES as side (side)}
          <TeamName team={meeting.teams[side]} />
          <span class="score numerals">{totals?.[side]}</span>
        {/each}
        <span class="note truncate">{card.note}</span>
      </span>
    </svelte:element>
    {@render tool?.(meeting)}
  {:else}
    {@render number()}<i>Free</i>
  {/if}
</li>

<style>
  li,
  .face {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
  }
  li {
    height: 4.2em;
    border: 1px solid var(--board-line);
    border-radius: 0.45em;
    background: #ffffff0d;
  }
  .face {
    flex: 1;
    align-self: stretch;
    padding: 0;
    border: 0;
    border-radius: inherit;
    outline-offset: -2px;
    background: none;
    text-align: start;
  }
  button:hover {
    background: #fff1;
  }
  .number {
    display: grid;
    flex: none;
    place-content: center;
    align-self: stretch;
    width: 4em;
    border-radius: 0.6em 0 0 0.6em;
    background: var(--lamp);
    color: var(--board);
    font-size: 0.66em;
    font-weight: 700;
    line-height: 1;
    text-align: center;
    text-transform: uppercase;
  }
  b {
    font-size: 2.9em;
  }
  .lines {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.4em;
    min-width: 0;
    padding-right: 0.5em;
    font: 700 1em/1.4 var(--font-display);
  }
  .lines:first-child {
    padding-left: 0.6em;
  }
  .score {
    color: var(--lamp);
    font-size: 1.3em;
    line-height: 1;
    text-align: end;
  }
  .note {
    grid-column: 1 / -1;
    color: var(--on-board-soft);
    font: 0.76em/1.2 var(--font);
  }
  .free {
    border-style: dashed;
    background: none;
    color: var(--on-board-soft);
  }
  .free .number {
    background: none;
    color: inherit;
  }
</style>
