<!-- @component A match's note, folded into a button until it has one. Every key is saved at once. -->
<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { tick, untrack, type Snippet } from 'svelte';
  import { formatCount } from '../../../src-shared/base/words';
  import { NOTE_LENGTH, tidyNote } from '../../../src-shared/match/note';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';

  interface Props {
    note: string | undefined;
    onchange: (text: string) => void;
    /** Other tools, shown beside it. */
    children: Snippet;
  }

  const { note, onchange, children }: Props = $props();
  const MOST = formatCount(NOTE_LENGTH);

  let text = $state(untrack(() => note ?? ''));
  let open = $state(untrack(() => note !== undefined));
  let field = $state<HTMLTextAreaElement>();
  const length = $derived([...tidyNote(text)].length);
  const error = $derived(
    length > NOTE_LENGTH
      ? `This note has ${formatCount(length)} characters, and only the first ${MOST} are saved.`
      : null,
  );

  async function add(): Promise<void> {
    open = true;
    await tick();
    field?.focus();
  }
</script>

<div class="match-note">
  <div class="tools row">
    {#if open}
      <span class="eyebrow" aria-hidden="true">Note</span>
    {:else}
      <Button look="quiet" size="small" icon={NotebookPen} onclick={add}>Add a note</Button>
    {/if}
    {@render children()}
  </div>
  {#if open}
    <Field
      label="Note"
      hideLabel
      hint={length > 0.8 * NOTE_LENGTH ? `${formatCount(length)} of ${MOST} characters` : undefined}
      {error}
    >
      {#snippet children(control)}
        <textarea
          {...control}
          class="input"
          dir="auto"
          placeholder="What happened? It saves by itself."
          bind:this={field}
          bind:value={text}
          oninput={({ currentTarget }) => onchange(currentTarget.value)}></textarea>
      {/snippet}
    </Field>
  {/if}
</div>

<style>
  .match-note {
    flex: none;
    min-width: 0;
  }
  .tools {
    justify-content: space-between;
  }
  textarea {
    field-sizing: content;
    min-height: 3.4rem;
    max-height: 11rem;
    resize: none;
  }
</style>
