<!-- @component Takes a list by paste, file or drop, and previews it. It stores nothing itself. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack, type Snippet } from 'svelte';
  import type { TeamList } from '../../src-shared/files/team-list';
  import type { Sport } from '../../src-shared/sports/sport';
  import { counted } from '../../src-shared/words';
  import { onDrop } from '../app/drops';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { editableText, listIn, rangeOfRow } from './list-source';
  import ListPreview from './ListPreview.svelte';

  interface Props {
    /** The sport of the handicap columns that name none. */
    sport: Sport;
    /** A file to start from. */
    file?: File;
    /** The label of the button that takes the list. */
    confirm?: (count: number, list: TeamList) => string;
    /** The caller's own choices, shown under the preview of a list that can be used. */
    choices?: Snippet<[TeamList]>;
    /** Shown under the button that chooses a file. */
    aside?: Snippet<[TeamList | null]>;
    /** Called only with a list that has no problems. */
    onadd: (list: TeamList, sport: Sport) => void;
    onclose: () => void;
  }

  const { sport, file, confirm, choices, aside, onadd, onclose }: Props = $props();
  const id = $props.id();
  const EXAMPLE = 'Owls\nBears\nMiami, Ohio\n…';

  let text = $state('');
  /** A file that cannot be shown as text, such as a workbook. What was typed waits behind it. */
  let attached = $state.raw<File | null>(null);
  let list = $state.raw<TeamList | null>(null);
  let box = $state<HTMLTextAreaElement>();
  let picker: HTMLInputElement;

  const usable = $derived(list?.problems.length === 0 ? list : null);

  async function take(chosen: File): Promise<void> {
    const editable = text.trim() === '' ? await editableText(chosen) : null;
    attached = editable === null ? chosen : null;
    if (editable !== null) text = editable;
  }

  $effect(() => {
    if (file) untrack(() => void take(file));
  });

  $effect(() =>
    onDrop((dropped) => {
      void take(dropped);
      return true;
    }),
  );

  $effect(() => {
    let current = true;
    void listIn(attached ?? text, sport).then((read) => current && (list = read));
    return () => (current = false);
  });

  function choose(): void {
    const [chosen] = picker.files ?? [];
    if (chosen) void take(chosen);
    picker.value = '';
  }

  function showRow(row: number): void {
    if (!box) return;
    box.focus();
    box.setSelectionRange(...rangeOfRow(text, row));
    box.scrollTop = (row - 4) * parseFloat(getComputedStyle(box).lineHeight);
  }

  function submit(): void {
    if (usable) onadd(usable, sport);
  }
</script>

<Dialog title="Add a list of teams" width={62} {onclose} onsubmit={submit}>
  <div class="halves">
    <div class="stack">
      {#if attached}
        <h3 class="eyebrow">File</h3>
        <div class="blank stack grow">
          <FileSpreadsheet size="2.5rem" strokeWidth={1.25} aria-hidden="true" />
          <b>{attached.name}</b>
          <Button size="small" onclick={() => (attached = null)}>
            {text.trim() === '' ? 'Type or paste instead' : 'Back to what I typed'}
          </Button>
        </div>
      {:else}
        <label class="eyebrow" for={id}>Type or paste</label>
        <textarea
          {id}
          bind:this={box}
          bind:value={text}
          class="input grow"
          spellcheck="false"
          placeholder={EXAMPLE}
          aria-invalid={list !== null && !usable}
          onkeydown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit()}></textarea>
      {/if}
      <Button icon={FolderOpen} onclick={() => picker.click()}>Choose a file…</Button>
      {@render aside?.(list)}
      <input
        bind:this={picker}
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        hidden
        onchange={choose}
      />
    </div>

    <section class="stack" aria-label="Preview">
      <h3 class="eyebrow" aria-live="polite">
        {list?.teams.length ? `${counted(list.teams.length, 'team')}, in seed order` : 'Preview'}
      </h3>
      {#if list}
        <ListPreview {list} onrow={attached ? undefined : showRow} />
        {#if usable}{@render choices?.(usable)}{/if}
      {:else}
        <div class="blank stack grow soft">
          <p>
            One name a line, or cells copied from a spreadsheet. You can also drop a CSV, text or
            .xlsx file here.
          </p>
          <table class="table small">
            <caption class="visually-hidden">An example</caption>
            <thead><tr><th>name</th><th>seed</th><th>colour</th><th>rerolls</th></tr></thead>
            <tbody>
              <tr><td>Owls</td><td>1</td><td>navy</td><td>12</td></tr>
              <tr><td>Bears</td><td>2</td><td>#b3282d</td><td>123</td></tr>
            </tbody>
          </table>
          <p class="small">Only the name is needed.</p>
        </div>
      {/if}
    </section>
  </div>

  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={!usable}>
      {#if usable}
        {confirm?.(usable.teams.length, usable) ?? `Add ${counted(usable.teams.length, 'team')}`}
      {:else}Add teams{/if}
    </Button>
  {/snippet}
</Dialog>

<style>
  .halves {
    --gap: var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-5);
    height: min(32rem, 100vh - 12rem);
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
  .blank > :is(p, table) {
    max-width: 24rem;
  }
</style>
