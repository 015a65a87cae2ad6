<script lang="ts">
  import { counted, listed } from '../../../src-shared/base/words';
  import type { ImportChoice } from '../../../src-shared/files/archive/conflict';
  import {
    MOST_DROPPED_BYTES,
    TOO_LARGE_TO_DROP,
  } from '../../../src-shared/files/archive/file-name';
  import { isGameFileName, MOST_GAME_BYTES } from '../../../src-shared/files/game/file-name';
  import type { OpenedArchive } from '../../../src-shared/ipc/storage-status';
  import { describeCounts } from '../../../src-shared/library/collection-words';
  import { bridge } from '../../state/bridge';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import { formatWhen } from '../../ui/dates';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Conflicts from './Conflicts.svelte';
  import { RequestState } from './request-state.svelte';

  const MOST_NAMED = 5;

  interface Props {
    /** Null asks for a file. */
    source: File | { backup: string } | { handed: number } | null;
    onclose: () => void;
  }

  const { source, onclose }: Props = $props();
  const asking = new RequestState();
  let opened = $state.raw<OpenedArchive | null>(null);
  let choices = $state<ImportChoice[]>([]);

  const added = $derived(opened ? describeCounts(opened.added) : '');
  const changesSomething = $derived(added !== '' || choices.some((choice) => choice !== 'keep'));

  async function read(
    file: File,
  ): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> } | null> {
    // Main refuses a game file that is too large, and needs no more than this to tell.
    const part = isGameFileName(file.name) ? file.slice(0, MOST_GAME_BYTES + 1) : file;
    const oversized = part.size > MOST_DROPPED_BYTES;
    const bytes = oversized ? null : await part.arrayBuffer().catch(() => null);
    if (bytes) return { name: file.name, bytes: new Uint8Array(bytes) };
    const reason = oversized ? TOO_LARGE_TO_DROP : 'It could not be read.';
    asking.failure = `“${file.name}” cannot be imported. ${reason}`;
    return null;
  }

  async function open(): Promise<void> {
    const request = source instanceof File ? await read(source) : source;
    const reply = asking.failure ? null : await asking.ask('archive:open', request);
    if (reply && !reply.value) onclose();
    choices = reply?.value?.conflicts.map(() => 'keep') ?? [];
    opened = reply?.value ?? null;
  }

  async function onsubmit(): Promise<void> {
    if (!changesSomething || !(await asking.ask('archive:import', choices))) return;
    const news = `Imported “${opened?.file}”.`;
    const game = opened?.game;
    onclose();
    await library.reload();
    if (game) await showGame(game.sport);
    toasts.show(news);
  }

  /** A game whose name was taken has become a later version, under a free one. */
  async function showGame(sport: string): Promise<void> {
    const { sports } = await import('../../state/sports');
    router.go({ screen: 'games', sport: sports.latestId(sport) });
  }

  function cancel(): void {
    void bridge.ask('archive:import', null);
    onclose();
  }

  function named(names: readonly string[]): string {
    const rest = names.length - MOST_NAMED;
    const quoted = names.slice(0, MOST_NAMED).map((name) => `“${name}”`);
    return listed(rest > 0 ? [...quoted, counted(rest, 'other')] : quoted);
  }

  void open();
</script>

<Dialog
  title="Import"
  width={opened?.conflicts.length ? 54 : 34}
  onclose={asking.busy ? undefined : cancel}
  {onsubmit}
>
  {#if opened}
    {const names = $derived([...opened.newGames, ...opened.newTournaments])}
    {const unchanged = $derived(describeCounts(opened.unchanged))}
    <p class="soft words">
      “{opened.file}”{opened.madeAt === undefined ? '' : `, saved on ${formatWhen(opened.madeAt)}`}
    </p>
    {#if added}
      <div class="words">
        <Notice tone="good">
          <strong>Adds {added}.</strong>
          {#if names.length > 0}<br />{named(names)}{/if}
        </Notice>
      </div>
    {:else if opened.conflicts.length === 0}
      <Notice>There is nothing new in this file.</Notice>
    {/if}
    {#each (opened.game?.warnings ?? []).slice(0, MOST_NAMED) as warning, place (place)}
      <div class="words"><Notice tone="warn">{warning}</Notice></div>
    {/each}
    {#if unchanged}<p>Already here, and the same: {unchanged}.</p>{/if}
    {#if opened.conflicts.length > 0}<Conflicts conflicts={opened.conflicts} bind:choices />{/if}
  {:else if !asking.failure}
    <progress aria-label="Checking the file"></progress>
    <p role="status">Checking the file, and every roll in it…</p>
  {/if}
  {#if asking.failure}
    <div class="words"><Notice tone="bad">{asking.failure} Nothing has been changed.</Notice></div>
  {/if}
  {#snippet actions()}
    {#if !asking.busy}
      <Button onclick={cancel} {@attach (button) => button.focus()}>
        {added || choices.length > 0 ? 'Cancel' : 'Done'}
      </Button>
    {/if}
    {#if added || choices.length > 0}
      <Button look="primary" type="submit" disabled={!changesSomething || asking.busy}>
        {asking.busy ? 'Importing…' : 'Import'}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .words {
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
