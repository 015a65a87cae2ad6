<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import {
    GROUNDS,
    type Ground as GroundName,
  } from '../../../../src-shared/sports/definition/game-definition';
  import Ground from '../../../parts/boards/grounds/Ground.svelte';
  import { GROUND_LABELS } from '../../../parts/boards/grounds/grounds';
  import type { Rule } from '../draft/rule';

  const { rule }: { rule: Rule<GroundName> } = $props();
  const id = $props.id();
</script>

<div class="grounds" role="radiogroup" aria-label="Ground">
  {#each GROUNDS as ground (ground)}
    <label title={GROUND_LABELS[ground]}>
      <Ground {ground} />
      <input
        class="covering"
        type="radio"
        name={id}
        aria-label={GROUND_LABELS[ground]}
        checked={ground === rule.value}
        onchange={() => rule.set(ground)}
      />
      {#if ground === rule.value}<span><Check size="1em" aria-hidden="true" /></span>{/if}
    </label>
  {/each}
</div>

<style>
  .grounds {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    gap: var(--space-2);
    margin-block: var(--space-1) var(--space-2);
  }
  label {
    position: relative;
    aspect-ratio: 1.7;
    overflow: hidden;
    border-radius: var(--radius);
  }
  label:has(:checked) {
    box-shadow:
      0 0 0 2px var(--card),
      0 0 0 4px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 4px;
  }

  span {
    position: absolute;
    inset: 0 0 auto auto;
    display: flex;
    padding: 0.1rem;
    border-end-start-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }
</style>
