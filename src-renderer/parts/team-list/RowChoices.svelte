<!-- @component Keeps only the rows of a table that have some values, such as one date. -->
<script lang="ts" generics="Choices extends RowFilters">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { FramedRows } from '../../../src-shared/files/table/table';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import {
    columnName,
    columnOptions,
    valueOptions,
    withFilter,
    type RowFilters,
  } from './list-choices';

  interface Props {
    table: FramedRows;
    /** Columns by which the reader thinks that rows should be chosen. */
    suggested: readonly number[];
    value: Choices;
    onchange: (choices: Choices) => void;
  }

  const { table, suggested, value, onchange }: Props = $props();
  let group: HTMLElement;
  let next = $state<number | null>(null);

  /** A column stays once it has been shown, so that nothing moves while a person chooses. */
  const kept = new SvelteSet<number>();
  $effect(() => {
    for (const column of [...suggested, ...(value.where ?? []).map((filter) => filter.column)])
      kept.add(column);
  });
  const shown = $derived([...kept].filter((column) => column < table.headings.length));
  const others = $derived(columnOptions(table).filter((option) => !kept.has(option.value)));

  async function add(): Promise<void> {
    if (next === null) return;
    kept.add(next);
    next = null;
    await tick();
    group.querySelectorAll('select')[shown.length - 1]?.focus();
  }
</script>

<div class="rows" role="group" aria-label="Rows to keep" bind:this={group}>
  {#each shown as column (column)}
    <Select
      label="Keep rows by {columnName(table, column)}"
      options={valueOptions(table, value, column)}
      value={value.where?.find((filter) => filter.column === column)?.value ?? null}
      onchange={(chosen) => onchange(withFilter(value, column, chosen))}
    />
  {/each}
  <div class="another">
    <Select
      label="Column to keep rows by"
      hideLabel
      options={[
        { value: null, label: shown.length > 0 ? 'And by…' : 'Keep only some rows, by…' },
        ...others,
      ]}
      bind:value={next}
    />
    {#if next !== null}<Button onclick={add}>Choose a value</Button>{/if}
  </div>
</div>

<style>
  .rows {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    align-items: end;
    overflow-wrap: anywhere;
  }
  .another {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
