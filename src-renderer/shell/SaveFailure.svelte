<script lang="ts">
  import { counted } from '../../src-shared/base/words';
  import { library } from '../state/library.svelte';
  import { saves } from '../state/saves.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  async function giveUp(): Promise<void> {
    saves.giveUp();
    await library.reload();
  }
</script>

<!-- A dialog, because playing on would only pile up more that is not saved. -->
{#if saves.failure}
  <Dialog title="Not saved" onsubmit={() => saves.retry()}>
    <Notice tone="bad">{saves.failure}</Notice>
    <p>
      Boxcars is holding {counted(saves.pending, 'change')} that it could not write. Everything before
      that is safe. Put the cause right, then try again.
    </p>
    {#snippet actions()}
      <Button look="danger" onclick={giveUp}>Discard what is unsaved</Button>
      <Button look="primary" type="submit" autofocus>Try again</Button>
    {/snippet}
  </Dialog>
{/if}
