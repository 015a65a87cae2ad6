<!-- @component The roll, each re-roll by its die, and the sum. -->
<script lang="ts">
  import Die from '../../dice/Die.svelte';
  import type { ShownTurn } from './shown-turn';
  import { colouredPlaces, dicePlaces, workings } from './dice-sum';

  const { turn }: { turn: ShownTurn } = $props();
  const places = $derived(dicePlaces(turn));
  const coloured = $derived(colouredPlaces(turn));
  const sum = $derived(workings(turn));
</script>

<div class="dice" style:--count={places.length}>
  {#if coloured > 0}<p class="bracket" style:grid-column-end="span {coloured}">Coloured</p>{/if}
  {#each places as { die, reroll }, place (place)}
    <div class={['place', { paired: reroll }]}>
      {#key die?.face}<Die
          face={die?.face ?? null}
          look={die?.look}
          coloured={place < coloured}
          tumble={place}
        />{/key}
      {#if reroll}{#key reroll.face}<Die face={reroll.face} tumble={reroll.order} />{/key}{/if}
    </div>
  {/each}
</div>
{#key sum}
  <p class="sum numerals">
    {sum}
    {#if sum && !turn.inProgress}={/if}
    {#if turn.rolls.length > 0 && !turn.inProgress}<strong>{turn.points}</strong>{/if}
  </p>
{/key}

<style>
  .dice {
    --die: min(3.7em, 38em / var(--count) - 0.8em);
    display: grid;
    align-items: start;
    column-gap: 0.2em;
  }
  .bracket {
    grid-row: 1;
    grid-column-start: 1;
    margin: 0 0.4em 0.15em;
    border-bottom: 0.12em solid;
    font: 700 0.72em/1.3 var(--font);
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }
  .place {
    display: grid;
    grid-row: 2;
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
    text-shadow: 0 0.04em 0.12em var(--halo, #0008);
    white-space: nowrap;
    animation: spell 0.25s 0.2s backwards;
  }
  strong {
    color: var(--loud, var(--lamp));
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
