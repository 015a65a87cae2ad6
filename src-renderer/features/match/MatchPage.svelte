<!-- @component An open match: its board, its controls, its keys and the timer for automatic play. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Table from '@lucide/svelte/icons/table';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import Muted from '@lucide/svelte/icons/volume-x';
  import { untrack } from 'svelte';
  import BigScreenButton from '../../parts/big-screen/BigScreenButton.svelte';
  import MatchCelebration from '../../parts/celebration/MatchCelebration.svelte';
  import { saveNote } from '../../parts/sharing/save-note';
  import { bigScreen } from '../../state/big-screen.svelte';
  import { isDialogOpen, onCommand } from '../../state/commands';
  import { confirmation } from '../../state/confirm.svelte';
  import { draftOf, keepDraft } from '../../state/drafts';
  import { actOnKey, isDigit } from '../../state/play-keys';
  import { preferences } from '../../state/preferences.svelte';
  import { router } from '../../state/router.svelte';
  import { saves } from '../../state/saves.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import BigScreenAside from './BigScreenAside.svelte';
  import BoardFrame from './BoardFrame.svelte';
  import Ending from './controls/Ending.svelte';
  import MatchControls from './controls/MatchControls.svelte';
  import CorrectionDialog from './CorrectionDialog.svelte';
  import SaveMark from '../../parts/saving/SaveMark.svelte';
  import { MatchSession } from './session/match-session.svelte';
  import type { OpenMatch } from './session/open-match';
  import SidePanel from './SidePanel.svelte';
  import { clatter } from './sound';

  const { match, timeline, context, View }: OpenMatch = $props();

  const session = untrack(
    () =>
      new MatchSession(match, timeline, {
        save: context.save,
        mayCorrect: context.mayCorrect,
        draft: draftOf(match),
        keepDraft,
        saveNote,
        mayRoll,
        realDice: () => preferences.dice !== 'screen',
        rolled: (dice) => preferences.sound && clatter(dice),
      }),
  );
  const { names, teams } = $derived(session);

  function mayRoll(stretch: string): Promise<boolean> {
    return confirmation.ask({
      title: `Roll the rest of the ${stretch} on screen?`,
      text: 'You are playing with real dice, and Boxcars would roll its own instead. You can undo this.',
      yes: 'Roll on screen',
    });
  }

  function openRules(): void {
    const { sport, terms } = match;
    router.go({ screen: 'games', sport, rules: terms.rules, back: 'Back to the match' });
  }

  /** Chances are drawn in the teams' colours, pulled towards the ink so that any of them shows. */
  const tint = (colour: string): string => `color-mix(in oklab, ${colour} 78%, var(--ink))`;

  const PAUSE_MS = { slow: 2200, steady: 1100, fast: 280 };

  $effect(() => {
    // Reading the step count restarts the timer after each step.
    const place = session.shown.steps.length;
    if (!session.automatic || saves.failure) return;
    // Automatic play waits while a dialog is open, since it may be about to replace the library.
    const timer = setInterval(
      () => !isDialogOpen() && session.step(),
      place === 0 && session.watching ? PAUSE_MS.fast : PAUSE_MS[preferences.speed],
    );
    return () => clearInterval(timer);
  });

  $effect(() => onCommand('undo', () => session.undo()));
  $effect(() => onCommand('redo', () => session.redo()));
  $effect(() => onCommand('go-rules', openRules));
  $effect(() => onCommand('print', () => router.go({ screen: 'print', match: match.id })));

  function switchDice(): void {
    preferences.dice = preferences.dice === 'screen' ? 'real' : 'screen';
    session.pause();
  }

  const KEYS = new Map<string, () => unknown>([
    ['W', () => session.toggleWatching()],
    ['F', () => session.skip()],
    ['R', switchDice],
    ['M', () => (preferences.sound = !preferences.sound)],
    ['ArrowLeft', () => session.look(session.shown.steps.length - 1)],
    ['ArrowRight', () => session.look(session.shown.steps.length + 1)],
    ['End', () => session.look(Infinity)],
    ['Backspace', () => preferences.dice !== 'screen' && session.backspace()],
    // With nothing to roll, Space must not press whatever was last clicked, such as Undo.
    ['Space', () => undefined],
  ]);

  /** The keys that the controls under the board have not taken. */
  const actionFor = (key: string): (() => unknown) | undefined =>
    isDigit(key) ? () => session.type(key) : KEYS.get(key);
</script>

<svelte:window onkeydown={(event) => actOnKey(event, actionFor)} />

<Screen
  title="{names.home} v {names.visitor}"
  subtitle="{context.label} · {session.sport.name}"
  back={context.back}
  fill
>
  {#snippet actions()}
    <SaveMark />
    <Button
      look="quiet"
      icon={Undo}
      label="Undo"
      disabled={!session.canUndo}
      onclick={() => session.undo()}
    />
    <Button
      look="quiet"
      icon={Redo}
      label="Redo"
      disabled={!session.canRedo}
      onclick={() => session.redo()}
    />
    <Button
      look="quiet"
      icon={Table}
      label="Type in the score sheet"
      onclick={() => router.go({ screen: 'score-sheets', match: match.id })}
    />
    <Button look="quiet" icon={BookOpen} label="Rules of this match" onclick={openRules} />
    <Button
      look="quiet"
      icon={preferences.sound ? Volume : Muted}
      label={preferences.sound ? 'Mute the dice' : 'Turn dice sounds on'}
      onclick={KEYS.get('M')}
    />
    <BigScreenButton />
  {/snippet}
  <div
    class={['table-top', { big: bigScreen.on }]}
    style:--home={tint(teams.home.colour)}
    style:--visitor={tint(teams.visitor.colour)}
  >
    <div class="stack">
      <BoardFrame {session} {View} notes={context.notes} />
      <MatchControls {session}>
        {#snippet finished()}<Ending {session} {context} />{/snippet}
      </MatchControls>
    </div>
    {#if bigScreen.on}<BigScreenAside {session} />{:else}<SidePanel {session} {context} />{/if}
  </div>
  <MatchCelebration sport={session.sport} match={session.match} timeline={session.timeline} />
</Screen>

{#if session.correcting}<CorrectionDialog {session} {...session.correcting} />{/if}

<style>
  .table-top {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(21.5rem, 28%);
    gap: var(--space-3);
    min-height: 0;
  }
  .big {
    grid-template-columns: minmax(0, 1fr) 36%;
  }
  @media (height < 660px) {
    /* The board is held by its height here, so it has width to spare. */
    .table-top:not(.big) {
      grid-template-columns: minmax(0, 1fr) max(23.5rem, 28%);
    }
  }
</style>
