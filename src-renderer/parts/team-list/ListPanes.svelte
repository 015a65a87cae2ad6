<!-- @component The two halves of a dialog that takes a list: its text or file, and what was read. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack, type Snippet } from 'svelte';
  import { ENCODING_ASSUMED } from '../../../src-shared/files/text/encoding';
  import { chooseListFile } from '../../state/choose-list';
  import { onDrop } from '../../state/drops';
  import { isShortcut } from '../../state/keys';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import EncodingPicker from './EncodingPicker.svelte';
  import type { ListInput } from './list-input.svelte';
  import { rangeOfRow } from './list-source';

  interface Props {
    input: ListInput<object>;
    /** A file to start from. */
    file?: File;
    placeholder: string;
    invalid: boolean;
    /** Of the preview. */
    heading: string;
    /** Nothing has been given yet, so `children` only says what could be. */
    blank: boolean;
    /** Shown under the button that chooses a file. */
    controls: Snippet;
    children: Snippet;
    onsubmit: () => void;
  }

  const { input, file, placeholder, invalid, heading, blank, controls, children, onsubmit }: Props =
    $props();
  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();
  let failure = $state<string | null>(null);
  let title: HTMLElement;

  $effect(() => {
    if (file) untrack(() => void input.take(file));
  });

  $effect(() =>
    onDrop((dropped) => {
      void input.take(dropped);
      return true;
    }),
  );

  async function choose(): Promise<void> {
    const chosen = await chooseListFile();
    failure = chosen.ok ? null : chosen.reason;
    if (chosen.ok && chosen.value) await input.take(chosen.value);
  }

  export function focusPreview(): void {
    title.focus();
  }

  export function showRow(row: number): void {
    if (!box) return;
    box.focus();
    box.setSelectionRange(...rangeOfRow(input.text, row));
    box.scrollTop = (row - 4) * parseFloat(getComputedStyle(box).lineHeight);
  }
</script>

<div class="halves">
  <div class="stack">
    {#if input.attached}
      <h3 class="eyebrow">File</h3>
      <div class="file blank row wrap">
        <FileSpreadsheet size="2rem" strokeWidth={1.25} aria-hidden="true" />
        <b>{input.attached.name}</b>
        <Button size="small" onclick={() => input.detach()}>
          {input.text.trim() === '' ? 'Type or paste instead' : 'Back to what I typed'}
        </Button>
      </div>
    {:else}
      <label class="eyebrow" for={id}>Type or paste</label>
      <textarea
        {id}
        bind:this={box}
        bind:value={() => input.text, (text) => input.type(text)}
        class="input"
        spellcheck="false"
        {placeholder}
        aria-invalid={invalid}
        onkeydown={(event) => event.key === 'Enter' && isShortcut(event) && onsubmit()}></textarea>
    {/if}
    <Button icon={FolderOpen} onclick={choose}>Choose a file…</Button>
    {#if failure}<Notice tone="bad">{failure}</Notice>{/if}
    {#if input.textFile}
      <EncodingPicker
        value={input.encoding}
        hint={input.edited
          ? 'Choosing another reads the file again, without your changes.'
          : undefined}
        onchange={(encoding) => input.chooseEncoding(encoding)}
      />
    {/if}
    {@render controls()}
  </div>

  <section class="stack" aria-label="Preview">
    <h3 class="eyebrow" aria-live="polite" tabindex="-1" bind:this={title}>{heading}</h3>
    {#if blank}
      <div class="blank stack grow soft">{@render children()}</div>
    {:else}
      {#if input.textFile?.encodingAssumed}
        <Notice tone="warn">
          <p class="small">
            {ENCODING_ASSUMED} If names look wrong, choose another under <b>Encoding</b>.
          </p>
        </Notice>
      {/if}
      {@render children()}
    {/if}
  </section>
</div>

<style>
  .halves {
    --gap: var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 4fr);
    gap: var(--space-5);
    height: min(38rem, 100vh - 11rem);
  }
  textarea,
  .file {
    flex: 1 0 4rem;
  }
  textarea {
    line-height: 1.5rem;
    white-space: pre;
    resize: none;
    scrollbar-width: thin;
  }
  section {
    overflow: hidden auto;
  }
  .blank {
    --gap: var(--space-4);
    align-items: center;
    justify-content: center;
    padding: var(--space-5);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .blank.file {
    align-content: center;
    padding: var(--space-2);
  }
  .blank > :global(:is(p, table)) {
    max-width: 24rem;
  }
</style>
