<!-- @component Under the board: the situation, and the controls for the next roll or choice. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { preferences } from '../../../state/preferences.svelte';
  import type { MatchSession } from '../session/match-session.svelte';
  import ChoiceButtons from './ChoiceButtons.svelte';
  import DicePad from './DicePad.svelte';
  import LookBack from './LookBack.svelte';
  import PaceBar from './PaceBar.svelte';
  import PointPad from './PointPad.svelte';
  import { verdictOf } from '../sheet/result-words';
  import RollButton from './RollButton.svelte';
  import TotalPad from './TotalPad.svelte';

  const { session, finished }: { session: MatchSession; finished: Snippet } = $props();
  const { sport, match, prompt, shown, names, cursor } = $derived(session);

  let answer: HTMLElement;

  const over = $derived(cursor === null && match.outcome !== null);
  const situation = $derived(over ? verdictOf(match) : sport.situation(shown.state, names));
  const happened = $derived.by(() => {
    const step = shown.steps.at(-1);
    return step ? sport.commentary(step, names) : '';
  });
  const shortcut = $derived(
    prompt && preferences.dice === 'shortcut' && !session.watching
      ? sport.shortcut(shown.state)
      : null,
  );

  const totals = $derived(cursor === null && shortcut?.kind === 'total');
  const aim = $derived.by(() => {
    if (totals) return 'Type each total in its team’s row. Enter goes down, and then across.';
    return over || shortcut ? '' : sport.rollFor(shown.state, names);
  });
  const certain = $derived(cursor === null && !session.watching ? session.certain : null);

  /** The controls change with every step. If the focused one goes, this panel takes the focus. */
  function keepFocus(panel: HTMLElement): () => void {
    const observer = new MutationObserver(() => {
      if (document.activeElement?.matches('body, :disabled')) answer.focus();
    });
    observer.observe(panel.closest('main') ?? panel, {
      childList: true,
      subtree: true,
      attributeFilter: ['disabled'],
    });
    return () => observer.disconnect();
  }
</script>

<section
  class={['match-controls card', { totals }]}
  aria-label="Play"
  data-once
  {@attach keepFocus}
>
  <div class="words">
    <!-- A watched match moves faster than a screen reader speaks, so its steps are not read out. -->
    <div role="status" aria-live={session.watching ? 'off' : 'polite'} aria-label="Situation">
      <span class="visually-hidden">{happened}</span>
      <p class={['situation', { over }]}>{situation}</p>
      {#if aim && !certain && !session.refusal}<p class="aim">{aim}</p>{/if}
    </div>
    {#if session.refusal}
      <p class="refusal" role="alert">{session.refusal}</p>
    {:else if certain}
      <p class="aim" role="status">
        No roll can stop {names[certain]} now.
        <button type="button" class="link" onclick={() => session.skip()}>Finish the match</button>
      </p>
    {/if}
  </div>
  <div class="answer row" tabindex="-1" bind:this={answer}>
    {#if cursor !== null}
      <LookBack {session} place={cursor} />
    {:else if !prompt}
      {@render finished()}
    {:else if totals}
      <TotalPad {session} />
    {:else if shortcut}
      <PointPad {session} />
    {:else if session.automatic}
      <RollButton {session} />
    {:else if prompt.kind === 'dice' && preferences.dice !== 'screen'}
      <DicePad {session} {prompt} />
    {:else if prompt.kind === 'choice' && sport.choices && session.players[prompt.side] === 'person'}
      <ChoiceButtons {session} offer={sport.choices.offer(shown.state)} />
    {:else}
      <RollButton {session} />
    {/if}
  </div>
  {#if !over}<PaceBar {session} />{/if}
</section>

<style>
  .match-controls {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-2);
    height: 10.8rem;
    padding: var(--space-2) var(--space-3);
  }
  .totals {
    height: auto;
  }
  .totals .words {
    min-height: 0;
  }
  .words {
    position: relative;
    display: grid;
    place-content: center;
    min-height: 3.7rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  .situation {
    font: 600 1.05rem/1.2 var(--font-display);
  }
  .aim {
    color: var(--ink-soft);
    font-weight: 600;
  }
  .over {
    font-size: 1.5rem;
    font-weight: 800;
  }
  .refusal {
    color: var(--bad);
    font-weight: 700;
  }
  .answer {
    justify-content: center;
    min-height: 3.2rem;
  }
</style>
