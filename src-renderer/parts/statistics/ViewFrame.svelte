<!-- @component One view of the statistics, in the grid of `StatisticsViews`: its tools, and its body. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { ComponentProps, Snippet } from 'svelte';
  import type { CsvStyle } from '../../../src-shared/files/csv/csv-style';
  import { saveCsv } from '../../state/save-csv';
  import Button from '../../ui/Button.svelte';
  import CopyMenu from '../sharing/CopyMenu.svelte';

  interface Props {
    /** "the statistics" */
    what: string;
    fileName: string;
    /** Null while there is nothing to copy or save. */
    exports: {
      csv: (style: CsvStyle) => string;
      tables: ComponentProps<typeof CopyMenu>['tables'];
    } | null;
    /** The small print below it. */
    note?: string;
    tools?: Snippet;
    children: Snippet;
  }

  const { what, fileName, exports, note, tools, children }: Props = $props();
</script>

<div class="tools row">
  {@render tools?.()}
  {#if exports}
    <CopyMenu {what} tables={exports.tables} />
    <Button
      look="quiet"
      size="small"
      icon={Download}
      label="Save {what} as CSV"
      onclick={() => saveCsv(fileName, exports.csv)}
    >
      CSV
    </Button>
  {/if}
</div>
<div class="view stack">
  {@render children()}
  {#if note}<p class="soft small" role="status">{note}</p>{/if}
</div>

<style>
  .tools {
    grid-area: tools;
  }
  .view {
    --gap: var(--space-1);
    grid-area: view;
    min-height: 0;
  }
</style>
