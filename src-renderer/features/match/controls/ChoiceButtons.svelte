<script lang="ts">
  import { formatChance, listed } from '../../../../src-shared/base/words';
  import type { ChoiceOffer } from '../../../../src-shared/sports/core/sport';
  import { actOnKey, isDigit } from '../../../state/play-keys';
  import { preferences } from '../../../state/preferences.svelte';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session, offer }: { session: MatchSession; offer: ChoiceOffer } = $props();
  const roomy = $derived(offer.options.length <= 4);
  const lit = $derived(preferences.coach ? offer.preselected : null);
  /** Without Coach, Space makes no decision for the player: it only passes one that is no choice. */
  const onSpace = $derived(
    new Set(offer.options.map(({ chance }) => chance)).size === 1 ? offer.preselected : lit,
  );

  function askForKey(): void {
    const keys = offer.options.map(({ key }) => key.toUpperCase());
    const press = roomy ? listed(keys, 'or') : 'its number';
    session.refusal = `${offer.question} Press ${press}.`;
  }

  function actionFor(key: string): (() => unknown) | undefined {
    if (key === 'Space' && onSpace === null) return askForKey;
    const picked = offer.options.find((option) =>
      key === 'Space' ? option.id === onSpace : option.key.toUpperCase() === key,
    );
    if (picked) return () => session.enter({ kind: 'choice', option: picked.id });
    if (!isDigit(key) || !offer.options.some((option) => isDigit(option.key))) return undefined;
    // A bonus larger than the player holds is passed on, so that the engine gives the reason.
    return () => session.enter({ kind: 'choice', option: `+${key}` });
  }
</script>

<svelte:document onkeydown={(event) => actOnKey(event, actionFor)} />

<div class={['choices', { roomy }]} role="group" aria-label={offer.question}>
  {#each offer.options as { id, label, hint, key, chance } (id)}
    <button
      type="button"
      class={{ lit: id === lit }}
      aria-keyshortcuts={key || undefined}
      title={hint}
      onclick={() => session.enter({ kind: 'choice', option: id })}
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
  /* A row of a dozen buttons has no room for a key beside the label. */
  .choices:not(.roomy) kbd {
    position: absolute;
    top: -0.7em;
    right: -0.1em;
    background: var(--card);
    color: var(--ink);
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
