<!-- @component Takes real dice, from the keyboard or from six big ones. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { FACES } from '../../src-shared/dice/distribution';
  import type { Side } from '../../src-shared/side';
  import { counted } from '../../src-shared/words';
  import { isDialogOpen, isTyping } from '../app/commands';
  import { preferences } from '../app/preferences.svelte';
  import Button from '../ui/Button.svelte';
  import Die from '../ui/Die.svelte';
  import { actOnKey } from './keys';
  import type { Sitting } from './sitting.svelte';

  const { sitting, count, side }: { sitting: Sitting; count: number; side: Side } = $props();
  const { typed } = $derived(sitting);

  function explain(): void {
    sitting.refusal = 'Type the dice you rolled, or press R for dice on screen.';
  }

  function onpaste(event: ClipboardEvent): void {
    if (!isTyping() && !isDialogOpen()) sitting.type(event.clipboardData?.getData('text') ?? '');
  }
</script>

<svelte:document
  {onpaste}
  onkeydown={(event) => actOnKey(event, (key) => key === 'Space' && explain)}
/>

<div class="pad" role="group" aria-label="Real dice">
  <div class="grow">
    <p class="eyebrow truncate" role="status">
      Type {counted(count, 'die', 'dice')}
      {preferences.dice === 'shortcut' ? 'to end the turn' : `for ${sitting.names[side]}`}
      <span class="visually-hidden">{typed.join(' ')}</span>
    </p>
    <div class="places" style:--count={count}>
      {#each { length: count }, place (place)}<Die face={typed[place] ?? null} decorative />{/each}
    </div>
  </div>
  {#each FACES as face (face)}
    <button type="button" aria-label="Enter a {face}" onclick={() => sitting.type(String(face))}>
      <Die {face} decorative />
    </button>
  {/each}
  <Button icon={Delete} label="Take back a die" onclick={() => sitting.backspace()} />
</div>

<style>
  .pad {
    --die: 3rem;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    width: 100%;
    max-width: 46rem;
  }
  p {
    position: relative;
  }
  .places {
    --die: min(1.8rem, 14.5rem / var(--count));
    display: flex;
    gap: 2px;
    margin-top: 2px;
  }
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: var(--radius-l);
    background: none;
  }
  button:hover {
    translate: 0 -2px;
  }
  button:active {
    translate: 0 1px;
  }
</style>
