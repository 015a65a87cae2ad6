<!-- @component What the person should know, but need not stop playing for. -->
<script lang="ts">
  import type { StorageStatus } from '../../../src-shared/ipc/storage-status';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { RequestState } from './request-state.svelte';
  import { describeRepair, lostSomething } from './storage-words';

  const { status }: { status: StorageStatus } = $props();
  const asking = new RequestState();

  async function backUp(): Promise<void> {
    if (await asking.ask('backup:now', null)) toasts.show('Backed up.');
  }
</script>

<section class="stack" aria-label="Warnings about your data">
  {#if status.repair}
    <Notice tone={lostSomething(status.repair) ? 'bad' : 'good'}>
      {describeRepair(status.repair)}
      {#snippet actions()}
        <Button size="small" onclick={() => asking.ask('storage:dismiss-repair', null)}>
          Dismiss
        </Button>
      {/snippet}
    </Notice>
  {/if}
  {#if status.backupFailure}
    <Notice tone="bad">
      {status.backupFailure} Your results are in the database and its change log.
      {#snippet actions()}
        <Button size="small" disabled={asking.busy} onclick={backUp}>Back up again</Button>
      {/snippet}
    </Notice>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-5) 0;
    overflow-wrap: anywhere;
  }
</style>
