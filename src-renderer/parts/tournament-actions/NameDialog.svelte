<script lang="ts">
  import type { Result } from '../../../src-shared/base/result';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    title: string;
    name: string;
    hint?: string;
    /** A refusal is shown beside the field, and the dialog stays open. */
    rename: (text: string) => Result<unknown> | Promise<Result<unknown>>;
    onclose: () => void;
  }

  const { title, name, hint, rename, onclose }: Props = $props();
  let text = $derived(name);
  let error = $state<string | null>(null);

  async function onsubmit(): Promise<void> {
    const renamed = await rename(text);
    if (renamed.ok) onclose();
    else error = renamed.reason;
  }
</script>

<Dialog {title} {onclose} {onsubmit}>
  <TextField
    label="Name"
    {hint}
    {error}
    bind:value={text}
    oninput={() => (error = null)}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Rename</Button>
  {/snippet}
</Dialog>
