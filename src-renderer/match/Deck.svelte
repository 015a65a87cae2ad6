<!-- @component Under the board: what is happening, and whatever answers the match's next question. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { preferences } from '../app/preferences.svelte';
  import ChoiceButtons from './ChoiceButtons.svelte';
  import DicePad from './DicePad.svelte';
  import LookBack from './LookBack.svelte';
  import PaceBar from './PaceBar.svelte';
  import PointPad from './PointPad.svelte';
  import RollButton from './RollButton.svelte';
  import type { Sitting } from './sitting.svelte';
  import TotalPad from './TotalPad.svelte';
  import { verdictOf } from './verdict';

  const { sitting, finished }: { sitting: Sitting; finished: Snippet } = $props();
  const { sport, match, prompt, shown, names, cursor } = $derived(sitting);

  let answer: HTMLElement;

  const over = $derived(cursor === null && match.outcome !== null);
  const situation = $derived(over ? verdictOf(match) : sport.situation(shown.state, names));
  const happened = $derived.by(() => {
    const step = shown.steps.at(-1);
    return step ? sport.commentary(step, names) : '';
  });
  const shortcut = $derived(
    prompt && preferences.dice === 'shortcut' && !sitting.watching
      ? sport.shortcut(shown.state)
      : null,
  );

  /** Controls come and go with every step. When one takes the focus with it, the deck has it back. */
  function keepFocus(deck: HTMLElement): () => void {
    const observer = new MutationObserver(() => {
      if (document.activeElement?.matches('body, :disabled')) answer.focus();
    });
    observer.observe(deck.closest('main') ?? deck, {
      childList: true,
      subtree: true,
      attributeFilter: ['disabled'],
    });
    return () => observer.disconnect();
  }
</script>

<section class="deck card" aria-label="Play" {@attach keepFocus}>
  <div class="words">
    <!-- Watching outruns speech, so it is not read out step by step. -->
    <div role="status" aria-live={sitting.watching ? 'off' : 'polite'} aria-label="Situation">
      <span class="visually-hidden">{happened}</span>
      <p class={{ over, 'visually-hidden': sitting.refusal && !over }}>{situation}</p>
    </div>
    {#if sitting.refusal}<p class="refusal" role="alert">{sitting.refusal}</p>{/if}
  </div>
  <div class="answer row" tabindex="-1" bind:this={answer}>
    {#if cursor !== null}
      <LookBack {sitting} place={cursor} />
    {:else if !prompt}
      {@render finished()}
    {:else if shortcut?.kind === 'total'}
      <TotalPad {sitting} {shortcut} />
    {:else if shortcut}
      <PointPad {sitting} />
    {:else if sitting.automatic}
      <RollButton {sitting} />
    {:else if prompt.kind === 'dice' && preferences.dice !== 'screen'}
      <DicePad {sitting} count={prompt.count} side={prompt.side} />
    {:else if prompt.kind === 'choice' && sport.choices && sitting.players[prompt.side] === 'person'}
      <ChoiceButtons {sitting} offer={sport.choices.offer(shown.state)} />
    {:else}
      <RollButton {sitting} />
    {/if}
  </div>
  {#if !over}<PaceBar {sitting} />{/if}
</section>

<style>
  .deck {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-2);
    height: 10.2rem;
    padding: var(--space-2) var(--space-3);
  }
  .words {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 2.7rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font: 600 1.05rem/1.25 var(--font-display);
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  .over {
    font-size: 1.5rem;
    font-weight: 800;
  }
  .refusal {
    color: var(--bad);
  }
  .words:not(:has(.over)) .refusal {
    position: absolute;
  }
  .answer {
    justify-content: center;
    min-height: 3.2rem;
  }
</style>
