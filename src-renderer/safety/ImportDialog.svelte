<script lang="ts">
  import type { Choice } from '../../src-shared/files/archive-conflict';
  import { ARCHIVE_LIMITS, tooLarge } from '../../src-shared/files/archive-version';
  import type { OpenedArchive } from '../../src-shared/library/safety';
  import { describeCounts } from '../../src-shared/library/shelf-words';
  import { counted, listed } from '../../src-shared/words';
  import { bridge } from '../app/bridge';
  import { library } from '../app/library.svelte';
  import { toasts } from '../app/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Conflicts from './Conflicts.svelte';
  import { Errand } from './errand.svelte';
  import { formatWhen } from './when';

  const MOST_NAMED = 5;

  interface Props {
    /** Null asks for a file. */
    source: File | { backup: string } | null;
    onclose: () => void;
  }

  const { source, onclose }: Props = $props();
  const errand = new Errand();
  let opened = $state.raw<OpenedArchive | null>(null);
  let choices = $state<Choice[]>([]);

  const added = $derived(opened ? describeCounts(opened.added) : '');
  const changesSomething = $derived(added !== '' || choices.some((choice) => choice !== 'keep'));

  async function read(
    file: File,
  ): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> } | null> {
    const oversized = file.size > ARCHIVE_LIMITS.packed;
    const bytes = oversized ? null : await file.arrayBuffer().catch(() => null);
    if (bytes) return { name: file.name, bytes: new Uint8Array(bytes) };
    const reason = oversized ? tooLarge(ARCHIVE_LIMITS.packed) : 'It could not be read.';
    errand.failure = `“${file.name}” cannot be imported. ${reason}`;
    return null;
  }

  async function open(): Promise<void> {
    const request = source instanceof File ? await read(source) : source;
    const reply = errand.failure ? null : await errand.ask('archive:open', request);
    if (reply && !reply.value) onclose();
    choices = reply?.value?.conflicts.map(() => 'keep') ?? [];
    opened = reply?.value ?? null;
  }

  async function onsubmit(): Promise<void> {
    if (!changesSomething || !(await errand.ask('archive:import', choices))) return;
    const news = `Imported “${opened?.file}”.`;
    onclose();
    await library.reload();
    toasts.show(news);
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
  onclose={errand.busy ? undefined : cancel}
  {onsubmit}
>
  {#if opened}
    {const unchanged = $derived(describeCounts(opened.unchanged))}
    <p class="soft words">“{opened.file}”, saved on {formatWhen(opened.madeAt)}</p>
    {#if added}
      <div class="words">
        <Notice tone="good">
          <strong>Adds {added}.</strong>
          {#if opened.newTournaments.length > 0}<br />{named(opened.newTournaments)}{/if}
        </Notice>
      </div>
    {:else if opened.conflicts.length === 0}
      <Notice>There is nothing new in this file.</Notice>
    {/if}
    {#if unchanged}<p>Already here, and the same: {unchanged}.</p>{/if}
    {#if opened.conflicts.length > 0}<Conflicts conflicts={opened.conflicts} bind:choices />{/if}
  {:else if !errand.failure}
    <progress aria-label="Checking the file"></progress>
    <p role="status">Checking the file, and every roll in it…</p>
  {/if}
  {#if errand.failure}
    <div class="words"><Notice tone="bad">{errand.failure} Nothing has been changed.</Notice></div>
  {/if}
  {#snippet actions()}
    {#if !errand.busy}
      <Button onclick={cancel} {@attach (button) => button.focus()}>
        {added || choices.length > 0 ? 'Cancel' : 'Done'}
      </Button>
    {/if}
    {#if added || choices.length > 0}
      <Button look="primary" type="submit" disabled={!changesSomething || errand.busy}>
        {errand.busy ? 'Importing…' : 'Import'}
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
