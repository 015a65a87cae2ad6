<!-- @component A turn's rolls in small, as a scorer would note them. -->
<script lang="ts">
  import Die from '../../dice/Die.svelte';
  import type { NotedRoll } from './shown-turn';

  interface Props {
    rolls: readonly NotedRoll[];
    /** How many rolls fit. If there are more, the earliest are left out. */
    room: number;
  }

  const { rolls, room }: Props = $props();
  const hidden = $derived(rolls.length > room ? rolls.length - room + 1 : 0);
</script>

<ol class="plain-list numerals" aria-label="Rolls in this turn">
  {#if hidden > 0}<li>{hidden} more</li>{/if}
  {#each rolls.slice(hidden) as { faces, mark, scored }, index (hidden + index)}
    <li class={{ scored }}>
      <span class="dice">
        {#each faces as face, place (place)}<Die {face} />{/each}
      </span>
      {mark}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.25em;
    height: 2.9em;
  }
  li {
    display: grid;
    place-content: center;
    padding: 0.25em 0.25em 0;
    border-radius: 0.35em;
    background: var(--chip, #0005);
    color: var(--on-felt);
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }
  .scored {
    color: var(--lamp);
  }
  .dice {
    --die: 1.15em;
    display: flex;
    gap: 0.12em;
  }
</style>
