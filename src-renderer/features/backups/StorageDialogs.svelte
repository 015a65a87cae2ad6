<!-- @component Backups, recovery, import and export. Each dialog is loaded when it is needed. -->
<script lang="ts">
  import { isImportableName } from '../../../src-shared/files/archive/file-name';
  import { NO_PROBLEMS } from '../../../src-shared/ipc/storage-status';
  import { bridge } from '../../state/bridge';
  import { isDialogOpen, onCommand } from '../../state/commands';
  import { onDrop } from '../../state/drops';
  import { exportArchive } from '../../state/export-archive';
  import { library } from '../../state/library.svelte';
  import { toasts } from '../../state/toasts.svelte';
  import HandedFiles from './HandedFiles.svelte';

  type StorageTask =
    | { kind: 'backups' | 'export' }
    | { kind: 'handed'; id: number }
    | { kind: 'import'; source: File | { backup: string } | null };

  let status = $state.raw(NO_PROBLEMS);
  let task = $state.raw<StorageTask | null>(null);
  let handed: HandedFiles;

  const onclose = (): void => void (task = null);

  function closeHanded(): void {
    if (task?.kind === 'handed') handed.letGo(task.id);
    onclose();
  }

  function chooseTournament(): void {
    if (library.tournaments.length > 0) task = { kind: 'export' };
    else toasts.show('There is no tournament to export yet.');
  }

  function takeDrop(file: File): boolean {
    if (!isImportableName(file.name)) return false;
    if (isDialogOpen()) toasts.fail('Close the dialog, then drop the file again.');
    else task = { kind: 'import', source: file };
    return true;
  }

  $effect(() => bridge.on('storage:status', (news) => (status = news)));
  $effect(() => onDrop(takeDrop));
  $effect(() => onCommand('import', () => (task = { kind: 'import', source: null })));
  $effect(() => onCommand('export', () => exportArchive(null)));
  $effect(() => onCommand('export-tournament', chooseTournament));
  $effect(() => onCommand('backups', () => (task = { kind: 'backups' })));
</script>

<HandedFiles
  bind:this={handed}
  free={library.loaded && !status.problem && !task}
  current={task?.kind === 'handed' && !status.problem ? task.id : null}
  onopen={(id) => (task = { kind: 'handed', id })}
/>

{#if status.problem}
  {#await import('./RecoveryDialog.svelte') then { default: RecoveryDialog }}
    {#if status.problem}<RecoveryDialog problem={status.problem} />{/if}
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
{:else if task?.kind === 'handed'}
  {const source = $derived({ handed: task.id })}
  {#await import('./ImportDialog.svelte') then { default: ImportDialog }}
    <ImportDialog {source} onclose={closeHanded} />
  {/await}
{/if}

{#if status.repair || status.backupFailure}
  {#await import('./Warnings.svelte') then { default: Warnings }}<Warnings {status} />{/await}
{/if}
