<!-- @component The roll being typed, at full size, over the table. A click picks a die to replace. -->
<script lang="ts">
  import type { Prompt } from '../../../src-shared/sports/core/sport';
  import Die from '../../parts/dice/Die.svelte';
  import type { MatchSession } from './session/match-session.svelte';

  const { session, prompt }: { session: MatchSession; prompt: Prompt & { kind: 'dice' } } =
    $props();
  const { typed, picked } = $derived(session);
  const { count, side, coloured = 0 } = $derived(prompt);
</script>

<div
  class="typed"
  role="group"
  aria-label="Dice being typed"
  style:--count={count}
  style:--team={session.teams[side].colour}
>
  <p class="truncate">
    <bdi>{session.names[side]}</bdi> <span>{typed.length} of {count} typed</span>
  </p>
  <div class="dice">
    {#each { length: count }, place (place)}
      {const face = $derived(typed[place] ?? null)}
      {const dark = $derived(place < coloured)}
      {#if face === null}
        <Die {face} coloured={dark} />
      {:else}
        <button
          type="button"
          aria-label="Correct die {place + 1}, a {dark ? 'coloured ' : ''}{face}"
          aria-pressed={picked === place}
          onclick={() => (session.picked = picked === place ? null : place)}
        >
          <Die {face} coloured={dark} decorative />
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
  .typed {
    --focus: var(--lamp);
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 0.7em;
    height: 50%;
    border-top: 0.3em solid var(--team);
    border-radius: 0 0 var(--radius-l) var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: 0 -0.4em 1.2em #0006;
    /* The same scale as the boards. */
    font-size: min(100cqw / 41, 100cqh / 25);
  }
  p {
    max-width: 90%;
  }
  bdi {
    font-weight: 700;
  }
  span {
    margin-left: 0.4em;
    color: var(--on-felt-soft);
  }
  .dice {
    --die: min(4.6em, 39em / var(--count) - 0.5em);
    display: flex;
    gap: 0.5em;
  }
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 21%;
    background: none;
  }
  button:hover {
    translate: 0 -0.15em;
  }
  button[aria-pressed='true'] {
    outline: 0.25em solid var(--lamp);
    outline-offset: 0.12em;
    translate: 0 -0.3em;
  }
</style>
