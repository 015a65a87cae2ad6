<!-- @component Corrects the typed dice of a turn or a point, and says first what that changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sum } from '../../../src-shared/base/arrays';
  import { counted, dashed } from '../../../src-shared/base/words';
  import type { Timeline } from '../../../src-shared/sports/core/sport';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import FacePad from './controls/FacePad.svelte';
  import { corrected, rollsAround } from './session/correction';
  import type { MatchSession } from './session/match-session.svelte';
  import DiceField from './sheet/DiceField.svelte';

  const { session, step, die }: { session: MatchSession; step: number; die?: number } = $props();
  const { sport, timeline, names } = $derived(session);
  const id = $props.id();

  const rolls = untrack(() => rollsAround(session, step));
  const original = rolls.map(({ dice }) => dice.join('')).join(' ');
  let text = $state(original);
  let dice = $state<DiceField>();
  const field = $derived(dice?.input());

  const draft = $derived({ dice: session.typed, cells: session.ahead });
  const correction = $derived(corrected(session, draft, step, text));
  const { play } = $derived(correction);
  const stretch = $derived(sport.stretches(timeline.state)[0]?.label);
  const onclose = (): null => (session.correcting = null);

  function standing({ state }: Timeline): string {
    const { finished, winner, scoreline } = sport.score(state);
    const score = `${names.home} ${dashed(scoreline)} ${names.visitor}`;
    if (!finished) return `${score}, with play to go on`;
    return winner ? `${score}, a win for ${names[winner]}` : `${score}, a draw`;
  }

  /** Types over the selection, as a key would. With no digit, it deletes as Backspace does. */
  function press(digit = ''): void {
    if (!field) return;
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const from = digit === '' && start === end ? Math.max(0, start - 1) : start;
    field.setRangeText(digit, from, end, 'end');
    field.focus();
    text = field.value;
  }

  function onsubmit(): void {
    const chosen = play;
    if (!chosen.ok) return field?.focus();
    if (text !== original) void session.rewrite(chosen.value.timeline, chosen.value.draft);
    onclose();
  }

  $effect(() => {
    const earlier = rolls.filter(({ place }) => place < step);
    const at = sum(earlier.map(({ dice }) => dice.length + 1)) + (die ?? 0);
    if (die === undefined) field?.setSelectionRange(original.length, original.length);
    else field?.setSelectionRange(at, at + 1);
  });
</script>

<Dialog title="Correct the dice" width={40} {onclose} {onsubmit}>
  <p class="soft">Click a die of this {stretch}, and then type or click its true face.</p>
  <div class="dice stack">
    <DiceField
      aria-label="Dice of this {stretch}"
      aria-describedby={id}
      aria-invalid={play.ok ? undefined : true}
      value={text}
      rolls={correction.rolls}
      wanted={correction.wanted}
      bind:this={dice}
      oninput={(event) => (text = event.currentTarget.value)}
    />
  </div>
  <div class="faces row">
    <FacePad onface={(face) => press(String(face))} onback={() => press()} />
  </div>
  <div {id} class="outcome">
    {#if !play.ok}
      <Notice tone="bad">{play.reason}</Notice>
    {:else if text === original}
      <Notice>It stands at {standing(timeline)}.</Notice>
    {:else}
      {const { dropped } = $derived(play.value)}
      <Notice tone={dropped > 0 ? 'warn' : 'good'}>
        {#if dropped > 0}
          <b>{counted(dropped, 'later move')} would no longer fit, and would be taken back.</b>
        {/if}
        That makes it {standing(play.value.timeline)}. You can undo this.
      </Notice>
    {/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Correct</Button>
  {/snippet}
</Dialog>

<style>
  .dice {
    --die: 3.4rem;
  }
  .faces {
    justify-content: center;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .outcome {
    min-height: 3.8rem;
  }
</style>
