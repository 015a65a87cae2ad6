<script lang="ts">
  import { canRecover, type StorageProblem } from '../../../src-shared/ipc/storage-status';
  import { library } from '../../state/library.svelte';
  import { saves } from '../../state/saves.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { RequestState } from './request-state.svelte';
  import { describeMissing, describeSources } from './storage-words';

  const WORDS: Record<StorageProblem['kind'], { title: string; text: string }> = {
    incomplete: {
      title: 'Part of your library is missing',
      text: 'The database has been wiped or damaged, and its backups and change log cannot make all of that good.',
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
    'upgrade-failed': {
      title: 'Your library could not be upgraded',
      text: 'Nothing has been changed, and the version of Boxcars that you used before still opens it.',
    },
  };

  const { problem }: { problem: StorageProblem } = $props();
  const asking = new RequestState();
  const recoverable = $derived(canRecover(problem) ? problem : null);
  const sources = $derived(recoverable && describeSources(recoverable));

  async function settle(how: 'storage:try-again' | 'storage:recover'): Promise<void> {
    const status = await asking.ask(how, null);
    if (!status) return;
    if (status.value.problem) return void (asking.failure = 'That did not help.');
    // Whatever is waiting to be saved was built on the library as it was before the loss.
    if (status.value.repair?.missing) saves.giveUp();
    else saves.retry();
    await library.reload();
  }
</script>

<Dialog title={WORDS[problem.kind].title} width={38}>
  <p>{WORDS[problem.kind].text}</p>
  {#if problem.detail}<p class="soft wrapping">{problem.detail}</p>{/if}
  {#if recoverable}
    {#if sources}
      <Notice tone="good">{sources} {recoverable.missing ? '' : 'Nothing is missing.'}</Notice>
    {/if}
    {#if recoverable.missing}
      <Notice tone="warn">
        {describeMissing(recoverable.missing)}
        If you have an exported file, go on and choose File › Import.
      </Notice>
    {/if}
  {/if}
  {#if problem.keptIn}
    <p class="small soft wrapping">The database’s files are kept, as found, in {problem.keptIn}</p>
  {:else if problem.kind === 'unopenable' && problem.missing}
    <Notice tone="warn">No copy of the database could be kept, and going on may erase it.</Notice>
  {/if}
  {#if asking.failure}<Notice tone="bad">{asking.failure}</Notice>{/if}
  {#snippet actions()}
    <Button look={problem.kind === 'newer' ? 'primary' : 'quiet'} onclick={() => window.close()}>
      Quit
    </Button>
    {#if problem.kind !== 'newer'}
      <Button
        look={recoverable ? undefined : 'primary'}
        disabled={asking.busy}
        onclick={() => settle('storage:try-again')}
      >
        Try again
      </Button>
    {/if}
    {#if recoverable}
      {const label = $derived(recoverable.missing ? 'Recover the rest' : 'Recover everything')}
      <Button look="primary" disabled={asking.busy} onclick={() => settle('storage:recover')}>
        {asking.busy ? 'Working…' : sources ? label : 'Start afresh'}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .wrapping {
    overflow-wrap: anywhere;
  }
</style>
