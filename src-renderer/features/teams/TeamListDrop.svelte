<!-- @component Opens the preview for a team list that is dropped anywhere on the window. -->
<script lang="ts">
  import { isDialogOpen } from '../../state/commands';
  import { onDrop } from '../../state/drops';
  import { router } from '../../state/router.svelte';

  let file = $state.raw<File | null>(null);

  $effect(() =>
    onDrop((dropped) => {
      // The reader explains how to save the spreadsheet formats that it cannot open.
      const list = /\.(csv|tsv|tab|txt|text|md|xlsx|xlsm|xls|ods|numbers|rtf)$|^[^.]*$/i.test(
        dropped.name,
      );
      if (!list || isDialogOpen()) return false;
      file = dropped;
      return true;
    }),
  );

  function close(added: boolean): void {
    file = null;
    if (added && router.route.screen !== 'teams') router.go({ screen: 'teams' });
  }
</script>

{#if file}
  {#await import('./AddListDialog.svelte') then { default: AddListDialog }}
    <AddListDialog {file} onclose={close} />
  {/await}
{/if}
