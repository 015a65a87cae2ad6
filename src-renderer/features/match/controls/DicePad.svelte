<!-- @component Takes real dice, from the keyboard or from a button for each face. -->
<script lang="ts">
  import { counted } from '../../../../src-shared/base/words';
  import type { Prompt } from '../../../../src-shared/sports/core/sport';
  import { isDialogOpen, isTyping } from '../../../state/commands';
  import { actOnKey } from '../../../state/play-keys';
  import { preferences } from '../../../state/preferences.svelte';
  import type { MatchSession } from '../session/match-session.svelte';
  import FacePad from './FacePad.svelte';

  const { session, prompt }: { session: MatchSession; prompt: Prompt & { kind: 'dice' } } =
    $props();
  const { typed, picked } = $derived(session);
  const { count, side, coloured = 0 } = $derived(prompt);

  const hint = $derived.by(() => {
    if (picked !== null) return `The next one replaces die ${picked + 1}.`;
    if (coloured > typed.length && coloured < count) {
      return `The ${coloured > 1 ? `${coloured} coloured dice` : 'coloured die'} first.`;
    }
    const any = typed.length + session.timeline.steps.length > 0;
    return any ? 'Click a typed die to correct it.' : 'Press 1 to 6, or click the faces.';
  });

  function explain(): void {
    session.refusal = 'Type the dice you rolled, or press R for dice on screen.';
  }

  function onpaste(event: ClipboardEvent): void {
    if (!isTyping() && !isDialogOpen()) session.type(event.clipboardData?.getData('text') ?? '');
  }
</script>

<svelte:document
  {onpaste}
  onkeydown={(event) => actOnKey(event, (key) => key === 'Space' && explain)}
/>

<div class="pad" role="group" aria-label="Real dice">
  <div class="grow" role="status">
    <p class="ask truncate">
      Type {counted(count, 'die', 'dice')}
      {preferences.dice === 'shortcut' ? 'to go on with this turn' : `for ${session.names[side]}`}
      <span class="visually-hidden">{typed.join(' ')}</span>
    </p>
    <p class="soft small truncate">{hint}</p>
  </div>
  <!-- A double click enters two dice alike, but never runs on into the next roll. -->
  <div data-twice={typed.length > 0 ? '' : undefined}>
    <FacePad
      coloured={(picked ?? typed.length) < coloured}
      onface={(face) => session.type(String(face))}
      onback={() => session.backspace()}
    />
  </div>
</div>

<style>
  .pad {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    max-width: 42rem;
  }
  .ask {
    position: relative;
    font-weight: 700;
  }
</style>
