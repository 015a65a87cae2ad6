<!-- @component The dice of one roll in the log. If they were typed, a click opens their correction. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Die from '../../parts/dice/Die.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { isTypedRoll } from './session/correction';
  import type { MatchSession } from './session/match-session.svelte';

  interface Props {
    session: MatchSession;
    /** The roll's place in the log. */
    step: number;
    dice: readonly ComponentProps<typeof Die>[];
  }

  const { session, step, dice }: Props = $props();

  function onclick({ target, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const die = [...currentTarget.children].findIndex((each) => each.contains(target as Node));
    session.correcting = { step, die: Math.max(die, 0) };
  }
</script>

{#snippet all()}{#each dice as die, place (place)}<Die {...die} />{/each}{/snippet}

{#if isTypedRoll(session, step, preferences.dice !== 'screen')}
  <button
    type="button"
    class="roll"
    aria-label="Correct the roll {dice.map(({ face }) => face).join(' ')}"
    title="Click a die to correct it"
    {onclick}
  >
    {@render all()}
  </button>
{:else}
  <span class="roll">{@render all()}</span>
{/if}

<style>
  .roll {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--die) * 0.07);
    padding: 0;
    border: 0;
    background: none;
  }
  button :global(.die:hover) {
    outline: 2px solid var(--focus);
  }
</style>
