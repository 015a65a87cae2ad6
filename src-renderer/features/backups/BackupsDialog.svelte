<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Replies } from '../../../src-shared/ipc/channels';
  import type { Backup, BackupKind } from '../../../src-shared/ipc/storage-status';
  import { describeCounts } from '../../../src-shared/library/collection-words';
  import { confirmation } from '../../state/confirm.svelte';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import { formatWhen } from '../../ui/dates';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tag from '../../ui/Tag.svelte';
  import { RequestState } from './request-state.svelte';

  const KIND_LABELS: Record<BackupKind, string | null> = {
    automatic: null,
    'before-import': 'Before an import',
    'before-restore': 'Before a restore',
    'before-upgrade': 'Before an upgrade',
    'before-damage': 'Before damage',
  };

  interface Props {
    onimport: (file: string) => void;
    onclose: () => void;
  }

  const { onimport, onclose }: Props = $props();
  const asking = new RequestState();
  let restoring = $state(false);
  let listing = $state.raw<Replies['backup:list'] | null>(null);

  async function list(): Promise<void> {
    listing = (await asking.ask('backup:list', null))?.value ?? listing;
  }

  async function backUp(): Promise<void> {
    if (await asking.ask('backup:now', null)) await list();
  }

  async function restore({ file, madeAt }: Backup): Promise<void> {
    const sure = await confirmation.ask({
      title: 'Restore this backup?',
      text: `The whole library goes back to how it was on ${formatWhen(madeAt)}. What it holds now is backed up first.`,
      yes: 'Restore',
    });
    if (!sure) return;
    // The dialog stays up meanwhile, since anything played now would be wiped.
    restoring = true;
    const restored = await asking.ask('backup:restore', file);
    restoring = false;
    if (!restored) return;
    onclose();
    router.replace({ screen: 'tournaments' });
    await library.reload();
    toasts.show(`Restored the backup of ${formatWhen(madeAt)}.`);
  }

  void list();
</script>

<Dialog title="Backups" width={50} onclose={restoring ? undefined : onclose}>
  <p>
    Boxcars backs up soon after each change and when it closes. <strong>Restore</strong> takes the
    whole library back. <strong>Import</strong> adds what is missing, such as a deleted tournament.
  </p>
  {#if asking.failure}<Notice tone="bad">{asking.failure}</Notice>{/if}
  {#if listing?.backups.length}
    <div class="list">
      <table class="table" aria-busy={asking.busy}>
        <thead>
          <tr>
            <th scope="col">Made</th>
            <th scope="col">Holds</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          {#each listing.backups as backup (backup.file)}
            {const when = $derived(formatWhen(backup.madeAt, 'medium'))}
            <tr>
              <th scope="row">{when}</th>
              <td>
                {backup.counts ? describeCounts(backup.counts) : 'This file cannot be read.'}
                {#if KIND_LABELS[backup.kind]}<Tag>{KIND_LABELS[backup.kind]}</Tag>{/if}
              </td>
              <td class="number">
                {#if backup.counts}
                  <Button
                    size="small"
                    look="quiet"
                    label="Import from the backup of {when}"
                    disabled={restoring}
                    onclick={() => onimport(backup.file)}
                  >
                    Import
                  </Button>
                  <Button
                    size="small"
                    label="Restore the backup of {when}"
                    disabled={restoring}
                    onclick={() => restore(backup)}
                  >
                    Restore
                  </Button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else if listing}
    <Notice>There is no backup yet. The first is made once you have stored something.</Notice>
  {/if}
  {#if listing}
    <p class="small soft path">
      They are in {listing.folder}, on the same disk as the library. For a copy elsewhere, choose
      File › Export library.
    </p>
  {/if}
  {#snippet actions()}
    <Button icon={FolderOpen} onclick={() => asking.ask('backup:show-folder', null)}>
      Show folder
    </Button>
    <Button onclick={backUp}>Back up now</Button>
    <Button look="primary" autofocus disabled={restoring} onclick={onclose}>
      {restoring ? 'Restoring…' : 'Done'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .list {
    position: relative;
    max-height: 45vh;
    overflow-y: auto;
  }

  tbody th {
    white-space: nowrap;
  }

  .path {
    overflow-wrap: anywhere;
  }
</style>
