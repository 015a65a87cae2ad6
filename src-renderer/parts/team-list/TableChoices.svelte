<!-- @component "Columns and rows": all that a person can say about a table, folded away at first. -->
<script lang="ts">
  import type { ListTable, TeamList } from '../../../src-shared/files/team-list/team-list';
  import type { ListRemedy } from '../../../src-shared/files/text/remark';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Segmented from '../../ui/Segmented.svelte';
  import ChoicesBox from './ChoicesBox.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import type { ListChoices } from './list-choices';
  import RowChoices from './RowChoices.svelte';

  interface Props {
    list: TeamList;
    table: ListTable;
    sport: Sport;
    value: ListChoices;
    onchange: (choices: ListChoices) => void;
  }

  const { list, table, sport, value, onchange }: Props = $props();
  let box: ChoicesBox;

  const remedies = $derived(list.problems.flatMap(({ remedy }) => remedy ?? []));
  const needed = $derived(remedies.length > 0);
  const suggested = $derived(
    remedies.flatMap((remedy) =>
      remedy.kind === 'rows' ? remedy.examples.map(({ column }) => column) : [],
    ),
  );
  const asksMark = $derived(
    value.decimalMark !== undefined || remedies.some(({ kind }) => kind === 'decimal-mark'),
  );

  const CONTROLS = {
    column: '[aria-label=Columns] select',
    rows: 'select',
    'decimal-mark': '[type=radio]',
  };

  /** Opens at the control that would settle a doubt. */
  export async function show({ kind }: ListRemedy): Promise<void> {
    await box.show(CONTROLS[kind]);
  }
</script>

<ChoicesBox bind:this={box} {needed}>
  {#if asksMark}
    <Segmented
      label="Ratings are written like"
      value={value.decimalMark}
      options={[
        { value: '.' as const, label: '1,850.5' },
        { value: ',' as const, label: '1.850,5' },
      ]}
      onchange={(decimalMark) => onchange({ ...value, decimalMark })}
    />
  {/if}
  <RowChoices {table} {suggested} {value} {onchange} />
  <ColumnChoices {table} {sport} {value} {onchange} />
</ChoicesBox>
