<!-- @component Takes a list by paste, file or drop, and previews it. It stores nothing itself. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack, type Snippet } from 'svelte';
  import { counted } from '../../../src-shared/base/words';
  import type { TeamList } from '../../../src-shared/files/team-list/team-list';
  import { ENCODING_ASSUMED } from '../../../src-shared/files/text/encoding';
  import type { ListRemedy } from '../../../src-shared/files/text/remark';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { onDrop } from '../../state/drops';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import EncodingPicker from './EncodingPicker.svelte';
  import { choicesFor } from './list-choices';
  import { ListInput } from './list-input.svelte';
  import { listIn, rangeOfRow } from './list-source';
  import ListPreview from './ListPreview.svelte';
  import TableChoices from './TableChoices.svelte';

  interface Props {
    /** The sport of the rating and handicap columns that name none. */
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

  const input = new ListInput();
  let list = $state.raw<TeamList | null>(null);
  let listEdition = $state(0);
  let box = $state<HTMLTextAreaElement>();
  let picker: HTMLInputElement;
  let tableChoices = $state<{ show(remedy: ListRemedy): Promise<void> }>();

  const said = $derived(choicesFor(input.choices, sport));
  const usable = $derived(list?.problems.length === 0 ? list : null);

  $effect(() => {
    if (file) untrack(() => void input.take(file));
  });

  $effect(() =>
    onDrop((dropped) => {
      void input.take(dropped);
      return true;
    }),
  );

  $effect(() => {
    let current = true;
    const { attached, text, encoding, edition } = input;
    void listIn(attached ?? text, sport, { ...said, encoding }).then((read) => {
      if (current) [list, listEdition] = [read, edition];
    });
    return () => (current = false);
  });

  function choose(): void {
    const [chosen] = picker.files ?? [];
    if (chosen) void input.take(chosen);
    picker.value = '';
  }

  function showRow(row: number): void {
    if (!box) return;
    box.focus();
    box.setSelectionRange(...rangeOfRow(input.text, row));
    box.scrollTop = (row - 4) * parseFloat(getComputedStyle(box).lineHeight);
  }

  function submit(): void {
    if (usable) onadd(usable, sport);
  }
</script>

<Dialog title="Add a list of teams" width={66} {onclose} onsubmit={submit}>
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
          placeholder={EXAMPLE}
          aria-invalid={list !== null && !usable}
          onkeydown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit()}></textarea>
      {/if}
      <Button icon={FolderOpen} onclick={() => picker.click()}>Choose a file…</Button>
      {#if input.textFile}
        <EncodingPicker
          value={input.encoding}
          hint={input.edited
            ? 'Choosing another reads the file again, without your changes.'
            : undefined}
          onchange={(encoding) => input.chooseEncoding(encoding)}
        />
      {/if}
      {@render aside?.(list)}
      {#if list?.table}
        {#key listEdition}
          <TableChoices
            bind:this={tableChoices}
            {list}
            table={list.table}
            {sport}
            value={said}
            onchange={(next) => (input.choices = next)}
          />
        {/key}
      {/if}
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
        {#if input.textFile?.encodingAssumed}
          <Notice tone="warn">
            <p class="small">
              {ENCODING_ASSUMED} If names look wrong, choose another under <b>Encoding</b>.
            </p>
          </Notice>
        {/if}
        <ListPreview
          {list}
          {sport}
          onrow={input.attached ? undefined : showRow}
          onremedy={(remedy) => void tableChoices?.show(remedy)}
        />
        {#if usable}{@render choices?.(usable)}{/if}
      {:else}
        <div class="blank stack grow soft">
          <p>
            One name a line, or cells copied from a spreadsheet. You can also drop a CSV, text or
            .xlsx file here.
          </p>
          <table class="table small">
            <caption class="visually-hidden">An example</caption>
            <thead><tr><th>name</th><th>seed</th><th>rating</th><th>colour</th></tr></thead>
            <tbody>
              <tr><td>Owls</td><td>1</td><td>91.5</td><td>navy</td></tr>
              <tr><td>Bears</td><td>2</td><td>84</td><td>#b3282d</td></tr>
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
  .blank > :is(p, table) {
    max-width: 24rem;
  }
</style>
