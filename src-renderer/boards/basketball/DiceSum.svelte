<!-- @component The roll, each re-roll by its die, and the sum. -->
<script lang="ts">
  import Die from '../../ui/Die.svelte';
  import type { ShownTurn } from '../periods/shown-turn';
  import { dicePlaces, workings } from './dice-sum';

  const { turn }: { turn: ShownTurn } = $props();
  const places = $derived(dicePlaces(turn));
  const sum = $derived(workings(turn));
</script>

<div class="dice" style:--count={places.length}>
  {#each places as { die, reroll }, place (place)}
    <div class={['place', { paired: reroll }]}>
      {#key die?.face}<Die face={die?.face ?? null} look={die?.look} tumble={place} />{/key}
      {#if reroll}{#key reroll.face}<Die face={reroll.face} tumble={reroll.order} />{/key}{/if}
    </div>
  {/each}
</div>
{#key sum}
  <p class="sum numerals">
    {sum}
    {#if sum && !turn.going}= <strong>{turn.points}</strong>{/if}
  </p>
{/key}

<style>
  .dice {
    --die: min(3.7em, 38em / var(--count) - 0.8em);
    display: flex;
    align-items: start;
    gap: 0.2em;
  }
  .place {
    display: grid;
    gap: 0.4em;
    padding: 0.3em;
    border-radius: 1em;
  }
  .paired {
    background: #0004;
    animation: appear 0.25s 0.5s backwards;
  }
  .sum {
    height: 1.35em;
    font-size: 2.2em;
    line-height: 1.2;
    text-shadow: 0 0.04em 0.12em #0008;
    white-space: nowrap;
    animation: spell 0.25s 0.2s backwards;
  }
  strong {
    color: var(--lamp);
    font-size: 1.25em;
    font-weight: inherit;
    line-height: 1;
  }
  @keyframes appear {
    from {
      background: none;
    }
  }
  @keyframes spell {
    from {
      opacity: 0;
    }
  }
</style>
