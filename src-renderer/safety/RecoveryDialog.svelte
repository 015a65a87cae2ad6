<script lang="ts">
  import type { Replies } from '../../src-shared/ipc';
  import { isHarm, type Backup, type Trouble } from '../../src-shared/library/safety';
  import { describeCounts } from '../../src-shared/library/shelf-words';
  import { counted } from '../../src-shared/words';
  import { bridge } from '../app/bridge';
  import { library } from '../app/library.svelte';
  import { saves } from '../app/saves.svelte';
  import { toasts } from '../app/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Errand } from './errand.svelte';
  import { formatWhen } from './when';

  const WORDS: Record<Trouble['kind'], { title: string; text: string }> = {
    wiped: {
      title: 'Your library is missing',
      text: 'Boxcars has stored results here before, but its database has been wiped or was too damaged to read.',
    },
    behind: {
      title: 'Your library has lost recent changes',
      text: 'The database opens, but it is older than its own last backup.',
    },
    unopenable: {
      title: 'Your library will not open',
      text: 'The database may be damaged, or another program may be using it.',
    },
    'disk-full': {
      title: 'The disk is full',
      text: 'Your library is as you left it, but Boxcars needs room to save. Make some, then try again.',
    },
    newer: {
      title: 'This library needs a newer Boxcars',
      text: 'A later version has used it. Nothing has been changed: update Boxcars to go on.',
    },
  };

  const { trouble }: { trouble: Trouble } = $props();
  const errand = new Errand();
  let offer = $state.raw<Replies['backup:newest-good'] | null>(null);

  void bridge.ask('backup:newest-good', null).then((reply) => {
    offer = reply.ok ? reply.value : { backup: null, skipped: 0 };
  });

  async function restore({ file, madeAt }: Backup): Promise<void> {
    if (!(await errand.ask('backup:restore', file))) return;
    // Whatever could not be saved was built on the library that was lost.
    saves.giveUp();
    await library.reload();
    toasts.show(`Restored the backup of ${formatWhen(madeAt)}.`);
  }

  async function settle(how: 'trouble:try-again' | 'trouble:carry-on'): Promise<void> {
    if (!(await errand.ask(how, null))) return;
    if (how === 'trouble:try-again') saves.retry();
    else saves.giveUp();
    await library.reload();
  }
</script>

{#if offer}
  {const { backup, skipped } = $derived(offer)}
  {const mendable = $derived(isHarm(trouble))}
  <Dialog title={WORDS[trouble.kind].title} width={38}>
    <p>{WORDS[trouble.kind].text} {trouble.detail}</p>
    {#if mendable && backup?.counts}
      <Notice tone="good">
        <strong>There is a good backup from {formatWhen(backup.madeAt)}.</strong><br />
        It holds {describeCounts(backup.counts)}.
        {#if skipped > 0}{counted(skipped, 'newer backup')} could not be read.{/if}
      </Notice>
    {:else if mendable}
      <Notice tone="warn">
        There is no good backup. If you have an exported file, go on and choose File › Import.
      </Notice>
    {/if}
    {#if trouble.keptIn}
      <p class="small soft path">The database’s files are kept, as found, in {trouble.keptIn}</p>
    {/if}
    {#if errand.failure}<Notice tone="bad">{errand.failure}</Notice>{/if}
    {#snippet actions()}
      <Button look={trouble.kind === 'newer' ? 'primary' : 'quiet'} onclick={() => window.close()}>
        Quit
      </Button>
      {#if trouble.kind === 'unopenable' || trouble.kind === 'disk-full'}
        <Button disabled={errand.busy} onclick={() => settle('trouble:try-again')}>
          Try again
        </Button>
      {/if}
      {#if mendable}
        <Button disabled={errand.busy} onclick={() => settle('trouble:carry-on')}>
          {trouble.kind === 'behind' ? 'Go on without it' : 'Start afresh'}
        </Button>
      {/if}
      {#if mendable && backup}
        <Button look="primary" autofocus disabled={errand.busy} onclick={() => restore(backup)}>
          {errand.busy ? 'Working…' : 'Restore the backup'}
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .path {
    overflow-wrap: anywhere;
  }
</style>
