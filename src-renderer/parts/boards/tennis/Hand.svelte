<!-- @component One side's latest dice, and their total. -->
<script lang="ts">
  import type { Side } from '../../../../src-shared/base/side';
  import type { Badge } from '../../../../src-shared/teams/team';
  import Die from '../../dice/Die.svelte';
  import TeamMark from '../../teams/TeamMark.svelte';
  import type { Throw } from './throws';

  interface Props {
    side: Side;
    team: Badge;
    /** What screen readers call the side. */
    label: string;
    thrown: Throw | null;
    toAct: boolean;
  }

  const { side, team, label, thrown, toAct }: Props = $props();
</script>

<div class="hand" style:grid-area={side} role="group" aria-label="Dice of {label}">
  <p class="whose">
    <TeamMark {team} />
    {#if toAct}<span class="lamp">To play</span>{/if}
  </p>
  <p class="label">{thrown?.label}</p>
  <div class="dice">
    {#key thrown?.place}
      {#each thrown?.dice ?? [] as face, place (place)}<Die
          {face}
          coloured={place === 0 && thrown?.coloured}
          tumble={place}
        />{/each}
    {/key}
  </div>
  <p class="sum numerals">
    {#if thrown?.working}<span class="working">{thrown.working}</span>{/if}
    {thrown?.total}
  </p>
  <p class="note">{thrown?.note}</p>
</div>

<style>
  .hand {
    --die: 2.45em;
    display: grid;
    grid-template-rows: 2.1em 1.6em 2.9em 2.6em 1.4em;
    place-content: center;
    place-items: center;
    white-space: nowrap;
  }
  .whose {
    display: flex;
    align-items: center;
    align-self: start;
    gap: 0.4em;
  }
  .lamp {
    padding: 0 0.5em;
    border-radius: 0.35em;
    background: var(--lamp);
    color: var(--board);
    font: 700 0.75em/1.95 var(--font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .label {
    font-weight: 700;
  }
  .dice {
    display: flex;
    gap: 0.22em;
  }
  .sum {
    font-size: 2.4em;
    line-height: 1;
  }
  .working {
    color: var(--on-felt-soft);
    font-size: 0.58em;
  }
  .note {
    color: var(--on-felt-soft);
    font-weight: 600;
  }
</style>
