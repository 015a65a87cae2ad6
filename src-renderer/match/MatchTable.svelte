<!-- @component A match that is open: its board, its controls, its keys and its clock. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import Muted from '@lucide/svelte/icons/volume-x';
  import { untrack } from 'svelte';
  import { isDialogOpen, onCommand } from '../app/commands';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { saves } from '../app/saves.svelte';
  import BigScreenButton from '../big-screen/BigScreenButton.svelte';
  import MatchAside from '../big-screen/MatchAside.svelte';
  import { stage } from '../big-screen/stage.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import BoardFrame from './BoardFrame.svelte';
  import Deck from './Deck.svelte';
  import Ending from './Ending.svelte';
  import { actOnKey, isDigit } from './keys';
  import type { OpenMatch } from './open-match';
  import SaveMark from './SaveMark.svelte';
  import SidePanel from './SidePanel.svelte';
  import { Sitting } from './sitting.svelte';
  import { clatter } from './sound';

  const { match, timeline, occasion, View }: OpenMatch = $props();

  const sitting = untrack(
    () =>
      new Sitting(match, timeline, {
        save: occasion.save,
        mayReopen: occasion.mayReopen,
        realDice: () => preferences.dice !== 'screen',
        rolled: (dice) => preferences.sound && clatter(dice),
      }),
  );
  const { names } = $derived(sitting);

  /** Chances are drawn in the teams' colours, pulled towards the ink so that any of them shows. */
  const tint = (colour: string): string => `color-mix(in oklab, ${colour} 78%, var(--ink))`;

  const PAUSE_MS = { slow: 2200, steady: 1100, fast: 280 };

  $effect(() => {
    // Reading the step count starts the clock again after each step.
    const place = sitting.shown.steps.length;
    if (!sitting.automatic || saves.failure) return;
    // Play waits behind a dialog, which may be about to replace the library.
    const timer = setInterval(
      () => !isDialogOpen() && sitting.step(),
      place === 0 && sitting.watching ? PAUSE_MS.fast : PAUSE_MS[preferences.speed],
    );
    return () => clearInterval(timer);
  });

  $effect(() => onCommand('undo', () => sitting.undo()));
  $effect(() => onCommand('redo', () => sitting.redo()));
  $effect(() => onCommand('print', () => router.go({ screen: 'print', match: match.id })));

  function switchDice(): void {
    preferences.dice = preferences.dice === 'screen' ? 'real' : 'screen';
    sitting.pause();
  }

  const KEYS = new Map<string, () => unknown>([
    ['W', () => sitting.toggleWatching()],
    ['F', () => sitting.skip()],
    ['R', switchDice],
    ['M', () => (preferences.sound = !preferences.sound)],
    ['ArrowLeft', () => sitting.look(sitting.shown.steps.length - 1)],
    ['ArrowRight', () => sitting.look(sitting.shown.steps.length + 1)],
    ['End', () => sitting.look(Infinity)],
    ['Backspace', () => preferences.dice !== 'screen' && sitting.backspace()],
    // With nothing to roll, Space must not press whatever was last clicked, such as Undo.
    ['Space', () => undefined],
  ]);

  /** The keys that the controls under the board have not taken. */
  const actionFor = (key: string): (() => unknown) | undefined =>
    isDigit(key) ? () => sitting.type(key) : KEYS.get(key);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, actionFor)} />

<Screen
  title="{names.home} v {names.visitor}"
  subtitle="{occasion.label} · {sitting.sport.name}"
  back={occasion.back}
  fill
>
  {#snippet actions()}
    <SaveMark />
    <Button
      look="quiet"
      icon={Undo}
      label="Undo"
      disabled={!sitting.canUndo}
      onclick={() => sitting.undo()}
    />
    <Button
      look="quiet"
      icon={Redo}
      label="Redo"
      disabled={!sitting.canRedo}
      onclick={() => sitting.redo()}
    />
    <Button
      look="quiet"
      icon={preferences.sound ? Volume : Muted}
      label={preferences.sound ? 'Mute the dice' : 'Turn dice sounds on'}
      onclick={KEYS.get('M')}
    />
    <BigScreenButton />
  {/snippet}
  <div
    class={['table-top', { big: stage.on }]}
    style:--home={tint(match.teams.home.colour)}
    style:--visitor={tint(match.teams.visitor.colour)}
  >
    <div class="stack">
      <BoardFrame {sitting} {View} />
      <Deck {sitting}>
        {#snippet finished()}<Ending {sitting} {occasion} />{/snippet}
      </Deck>
    </div>
    {#if stage.on}<MatchAside {sitting} />{:else}<SidePanel {sitting} />{/if}
  </div>
</Screen>

<style>
  .table-top {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(21.5rem, 28%);
    gap: var(--space-3);
    min-height: 0;
  }
  .big {
    grid-template-columns: minmax(0, 1fr) 34%;
  }
</style>
