<!-- @component "Columns and rows": all that a person can say about a table, folded away at first. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { ListTable, TeamList } from '../../../src-shared/files/team-list/team-list';
  import type { ListRemedy } from '../../../src-shared/files/text/remark';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Segmented from '../../ui/Segmented.svelte';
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
  let open = $state(false);
  let body = $state<HTMLElement>();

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

  $effect(() => {
    if (needed) open = true;
  });

  const CONTROLS = {
    column: '[aria-label=Columns] select',
    rows: 'select',
    'decimal-mark': '[type=radio]',
  };

  /** Opens at the control that would settle a doubt. */
  export async function show({ kind }: ListRemedy): Promise<void> {
    open = true;
    await tick();
    body?.querySelector<HTMLElement>(CONTROLS[kind])?.focus();
  }
</script>

<div class={['choices', { open }]}>
  <Disclosure label="Columns and rows" bind:open>
    <div class="body stack" bind:this={body}>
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
    </div>
  </Disclosure>
</div>

<style>
  .choices {
    --control: 1.9rem;
    flex: none;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .open {
    flex: 0 1 auto;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .body {
    --gap: var(--space-2);
    padding-bottom: var(--space-1);
    font-size: var(--text-s);
  }
  .body :global(select) {
    padding-block: 0;
    padding-left: var(--space-2);
  }
</style>
