<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { nameKey } from '../../../src-shared/base/name';
  import { definitionKey } from '../../../src-shared/sports/own/version';
  import { onCommand } from '../../state/commands';
  import { saveGame, type OwnGame } from '../../state/games';
  import { router, type RouteTo } from '../../state/router.svelte';
  import { saves } from '../../state/saves.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { tidied } from './draft/game-edits';
  import { GameEditor, shareEditor } from './draft/game-editor.svelte';
  import {
    discardDraft,
    dropDraft,
    gameDraftId,
    storedDrafts,
    storeDraft,
    titleOf,
  } from './draft/stored-drafts';
  import GameForm from './form/GameForm.svelte';
  import { firstDraft, namesTakenFrom, savedGame } from './opening';
  import { LiveReport } from './report/live-report.svelte';
  import ReportPanel from './report/ReportPanel.svelte';

  const { route }: { route: RouteTo<'game-editor'> } = $props();
  const key = untrack(() => route.draft);
  const saved = savedGame(key);
  const stored = storedDrafts().find((draft) => draft.key === key)?.game;
  let hasDraft = $state(stored !== undefined);

  const editor = new GameEditor({
    saved,
    game: stored ?? saved ?? firstDraft(untrack(() => route)),
    onchange(draft) {
      hasDraft = !saved || definitionKey(draft) !== definitionKey(saved);
      if (hasDraft) storeDraft(key, draft);
      else dropDraft(key);
    },
  });
  shareEditor(editor);

  const game = $derived(tidied(editor.game));
  const report = new LiveReport(() => game);

  $effect(() => {
    const { problems = [], remarks = [], preview } = report.latest ?? {};
    const taken = namesTakenFrom(key).has(nameKey(game.name));
    const clash = { path: ['name'], text: `There is already a game called “${game.name}”.` };
    editor.notes = [
      ...[...(taken ? [clash] : []), ...problems].map((note) => ({ ...note, stops: true })),
      ...remarks.map((note) => ({ ...note, stops: false })),
    ];
    editor.rowChances = preview?.analysis.rowChances ?? [];
  });

  $effect(() => onCommand('undo', () => editor.undo()));
  $effect(() => onCommand('redo', () => editor.redo()));

  /** What to do with the game once it is saved, which waits for the checks to catch up. */
  let afterSaving = $state<((game: OwnGame) => void) | null>(null);
  $effect(() => {
    const then = afterSaving;
    if (!then || !report.current) return;
    afterSaving = null;
    untrack(() => save(then));
  });

  function save(then: (game: OwnGame) => void): void {
    const problem = editor.notes.find(({ stops }) => stops);
    const passed = report.latest?.preview?.game;
    if (problem || !passed) {
      toasts.show('Mend this first. Your draft is kept meanwhile.');
      return void editor.focusOn(problem?.path ?? []);
    }
    const kept = saveGame(passed, key, { remove: { settings: [gameDraftId(key)] }, checked: true });
    if (kept.ok) then(kept.value);
    else toasts.fail(kept.reason);
  }

  function show({ sport }: OwnGame): void {
    router.replace({ screen: 'games', sport });
  }

  function play(own: OwnGame): void {
    show(own);
    router.go({ screen: 'quick-match', sport: own.sport });
  }

  function leave(): void {
    if (router.previous.screen === 'games') router.back();
    else router.replace({ screen: 'games' });
  }

  function discard(): void {
    discardDraft({ key, game: editor.game });
    leave();
  }
</script>

<Screen title={titleOf(editor.game)} back={{ label: 'Back to Games', go: leave }} fill>
  {#snippet actions()}
    {#if hasDraft}
      <span class="soft small">
        {saves.failure ? 'Not kept' : saves.pending > 0 ? 'Keeping…' : 'Draft kept'}
      </span>
    {/if}
    <Button
      look="quiet"
      icon={Undo}
      label="Undo"
      aria-disabled={editor.past.length === 0}
      onclick={() => editor.undo()}
    />
    <Button
      look="quiet"
      icon={Redo}
      label="Redo"
      aria-disabled={editor.future.length === 0}
      onclick={() => editor.redo()}
    />
    <Button onclick={() => (afterSaving = show)}>Save game</Button>
    <Button look="primary" icon={Dices} onclick={() => (afterSaving = play)}>Save and play</Button>
    <Menu
      label="More"
      items={[{ label: 'Discard this draft', danger: true, disabled: !hasDraft, run: discard }]}
    />
  {/snippet}

  <div class="columns">
    <div class="form stack" data-own-undo><GameForm /></div>
    <ReportPanel {report} />
  </div>
</Screen>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 50rem) clamp(24.5rem, 36%, 34rem);
    justify-content: center;
    gap: var(--space-3);
    min-height: 0;
  }
  .form {
    position: relative;
    padding: 0 var(--space-1) var(--space-1) 0;
    overflow: hidden auto;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
</style>
