<script lang="ts">
  import type { Offer } from '../../src-shared/sports/sport';
  import { formatChance } from '../../src-shared/words';
  import { preferences } from '../app/preferences.svelte';
  import { actOnKey, isDigit } from './keys';
  import type { Sitting } from './sitting.svelte';

  const { sitting, offer }: { sitting: Sitting; offer: Offer } = $props();
  const roomy = $derived(offer.options.length <= 4);

  function actionFor(key: string): (() => unknown) | undefined {
    const picked = offer.options.find((option) =>
      key === 'Space' ? option.id === offer.preselected : option.key.toUpperCase() === key,
    );
    if (picked) return () => sitting.enter({ kind: 'choice', option: picked.id });
    if (!isDigit(key) || !offer.options.some((option) => isDigit(option.key))) return undefined;
    // More bonus than is held: the engine says so.
    return () => sitting.enter({ kind: 'choice', option: `+${key}` });
  }
</script>

<svelte:document onkeydown={(event) => actOnKey(event, actionFor)} />

<div class={['choices', { roomy }]} role="group" aria-label={offer.question}>
  {#each offer.options as { id, label, hint, key, chance } (id)}
    <button
      type="button"
      class={{ lit: id === offer.preselected }}
      aria-keyshortcuts={key || undefined}
      title={hint}
      onclick={() => sitting.enter({ kind: 'choice', option: id })}
    >
      <span class="label">
        {label}
        {#if key && label !== `+${key}`}<kbd aria-hidden="true">{key.toUpperCase()}</kbd>{/if}
      </span>
      {#if !roomy || !preferences.coach}<span class="hint truncate">{hint}</span>{/if}
      {#if preferences.coach}
        <span class="hint">
          {formatChance(chance)}
          <span class={{ 'visually-hidden': !roomy }}>to win {offer.stake}</span>
        </span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .choices {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
    width: 100%;
  }
  .roomy {
    gap: var(--space-2);
  }
  button {
    position: relative;
    display: grid;
    flex: 0 1 4.2rem;
    place-content: center;
    min-width: 0;
    min-height: 3.1rem;
    padding: 0 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.2;
  }
  .roomy button {
    flex-basis: 15rem;
  }
  button:hover {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  .hint {
    font-size: 0.8rem;
    line-height: 1.1;
  }
  .roomy .hint {
    font-size: var(--text-s);
  }
  .lit {
    border-color: var(--accent-strong);
    background: var(--accent);
    color: var(--on-accent);
  }
  .label {
    font-size: var(--text-l);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
