<!-- @component What the person should know, but need not stop playing for. -->
<script lang="ts">
  import type { SafetyStatus, SetAside } from '../../src-shared/library/safety';
  import { SHELF_NOUNS } from '../../src-shared/library/shelf-words';
  import { counted, listed } from '../../src-shared/words';
  import { library } from '../app/library.svelte';
  import { toasts } from '../app/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Errand } from './errand.svelte';

  const MOST_NAMED = 4;

  const { status }: { status: SafetyStatus } = $props();
  const errand = new Errand();
  const several = $derived(status.setAside.length > 1);

  function named(records: readonly SetAside[]): string {
    const names = records.map(({ shelf, name }) => `the ${SHELF_NOUNS[shelf][0]} “${name}”`);
    const rest = names.splice(MOST_NAMED).length;
    return listed(rest > 0 ? [...names, counted(rest, 'other record')] : names);
  }

  async function bringBack(): Promise<void> {
    const lost = await errand.ask('set-aside:bring-back', null);
    if (!lost) return toasts.fail(errand.failure ?? '');
    await library.reload();
    if (lost.value.length === 0) toasts.show('Brought back from a backup.');
    else toasts.fail(`No backup has ${named(lost.value)}.`);
  }

  async function backUp(): Promise<void> {
    if (await errand.ask('backup:now', null)) toasts.show('Backed up.');
  }
</script>

<section class="stack" aria-label="Warnings about your data">
  {#if status.setAside.length > 0}
    <Notice tone="bad">
      Boxcars found {named(status.setAside)} damaged, and has set {several ? 'them' : 'it'} aside. The
      rest of your library is as it was.
      {#snippet actions()}
        <Button size="small" look="primary" disabled={errand.busy} onclick={bringBack}>
          Bring back from a backup
        </Button>
        <Button size="small" onclick={() => errand.ask('set-aside:dismiss', null)}>Dismiss</Button>
      {/snippet}
    </Notice>
  {/if}
  {#if status.backupFailure}
    <Notice tone="bad">
      {status.backupFailure} Your results are saved, but have no second copy.
      {#snippet actions()}
        <Button size="small" disabled={errand.busy} onclick={backUp}>Back up again</Button>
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
