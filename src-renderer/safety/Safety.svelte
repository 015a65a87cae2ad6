<!-- @component Backups, recovery, import and export. Each dialog is loaded when it is needed. -->
<script lang="ts">
  import { isArchiveName } from '../../src-shared/files/archive-version';
  import type { SafetyStatus } from '../../src-shared/library/safety';
  import { bridge } from '../app/bridge';
  import { isDialogOpen, onCommand } from '../app/commands';
  import { onDrop } from '../app/drops';
  import { library } from '../app/library.svelte';
  import { toasts } from '../app/toasts.svelte';
  import { exportArchive } from './exporting';

  type Task =
    { kind: 'backups' | 'export' } | { kind: 'import'; source: File | { backup: string } | null };

  let status = $state.raw<SafetyStatus>({ trouble: null, setAside: [], backupFailure: null });
  let task = $state.raw<Task | null>(null);

  const onclose = (): void => void (task = null);

  function chooseTournament(): void {
    if (library.tournaments.length > 0) task = { kind: 'export' };
    else toasts.show('There is no tournament to export yet.');
  }

  function takeDrop(file: File): boolean {
    if (!isArchiveName(file.name)) return false;
    if (isDialogOpen()) toasts.fail('Close the dialog, then drop the file again.');
    else task = { kind: 'import', source: file };
    return true;
  }

  $effect(() => bridge.on('safety:status', (news) => (status = news)));
  $effect(() => onDrop(takeDrop));
  $effect(() => onCommand('import', () => (task = { kind: 'import', source: null })));
  $effect(() => onCommand('export', () => exportArchive(null)));
  $effect(() => onCommand('export-tournament', chooseTournament));
  $effect(() => onCommand('backups', () => (task = { kind: 'backups' })));
</script>

{#if status.trouble}
  {#await import('./RecoveryDialog.svelte') then { default: RecoveryDialog }}
    {#if status.trouble}<RecoveryDialog trouble={status.trouble} />{/if}
  {/await}
{:else if task?.kind === 'backups'}
  {#await import('./BackupsDialog.svelte') then { default: BackupsDialog }}
    <BackupsDialog
      {onclose}
      onimport={(backup) => (task = { kind: 'import', source: { backup } })}
    />
  {/await}
{:else if task?.kind === 'export'}
  {#await import('./ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog {onclose} />
  {/await}
{:else if task?.kind === 'import'}
  {const source = $derived(task.source)}
  {#await import('./ImportDialog.svelte') then { default: ImportDialog }}
    <ImportDialog {source} {onclose} />
  {/await}
{/if}

{#if status.setAside.length > 0 || status.backupFailure}
  {#await import('./Warnings.svelte') then { default: Warnings }}<Warnings {status} />{/await}
{/if}
