<!-- @component Says which column of a table holds what, and which row has its headings. -->
<script lang="ts">
  import { columnKey, columnLabel, columnsFor } from '../../../src-shared/files/team-list/columns';
  import type { ListTable } from '../../../src-shared/files/team-list/team-list';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Select from '../../ui/Select.svelte';
  import {
    columnHolding,
    columnOptions,
    headerOptions,
    usualFields,
    withColumn,
    type ListChoices,
  } from './list-choices';

  interface Props {
    table: ListTable;
    sport: Sport;
    value: ListChoices;
    onchange: (choices: ListChoices) => void;
  }

  const { table, sport, value, onchange }: Props = $props();
  let all = $state(false);

  const options = $derived([{ value: null, label: 'None' }, ...columnOptions(table)]);
  const fields = $derived(all ? columnsFor(sport) : usualFields(table, value, sport));
</script>

<div class="columns" role="group" aria-label="Columns">
  {#each fields as holds (columnKey(holds))}
    <Select
      label={columnLabel(holds)}
      {options}
      value={columnHolding(table, holds)}
      onchange={(column) => onchange(withColumn(value, holds, column))}
    />
  {/each}
  <Select
    label="Headings"
    options={headerOptions(table)}
    value={table.headerRow}
    onchange={(headerRow) => onchange({ ...value, headerRow })}
  />
</div>
<button type="button" class="link small" aria-expanded={all} onclick={() => (all = !all)}>
  {all ? 'Only the usual columns' : 'Colour, short name, handicap and more'}
</button>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
  }
  button {
    align-self: start;
  }
</style>
