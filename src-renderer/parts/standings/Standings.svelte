<script lang="ts">
  import { TIE_BREAKS } from '../../../src-shared/tournament/setup/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { GroupTable } from '../../../src-shared/tournament/view/table';
  import { figureColumnsOf } from '../../../src-shared/tournament/view/table-columns';
  import LongTable from './LongTable.svelte';
  import TeamCell from './TeamCell.svelte';

  interface Props {
    tournament: Tournament;
    table: GroupTable;
    /** The id of a team to highlight. */
    found?: string;
    /** Leaves out the columns that a narrow table can spare. */
    brief?: boolean;
    /** Whether it has the column that says which tie-break decided. */
    splits?: boolean;
    onopen?: (id: string) => void;
  }

  const { tournament, table, found, brief = false, splits = true, onopen }: Props = $props();
  const columns = $derived(
    figureColumnsOf(tournament, table.rows).filter(({ role }) => !brief || role !== 'detail'),
  );
</script>

<LongTable
  label={table.section.name || 'Standings'}
  items={table.rows}
  found={table.rows.findIndex(({ entrant }) => entrant.id === found)}
>
  {#snippet head()}
    <th scope="col" class="number"><abbr title="Place">#</abbr></th>
    <th scope="col">Team</th>
    {#each columns as { label, short, hint } (label)}
      <th scope="col" class="number"><abbr title={hint ?? label}>{short}</abbr></th>
    {/each}
    {#if splits}<th scope="col" class="split">Tie-break</th>{/if}
  {/snippet}
  {#snippet cells(row)}
    <td class="number">
      <span class={['place numerals', { through: row.qualifies, wildcard: row.wildcard }]}>
        {row.place}
      </span>
      {#if row.qualifies}<span class="visually-hidden">
          (goes on{row.wildcard ? ' as a wildcard' : ''})
        </span>{/if}
    </td>
    <TeamCell entrant={row.entrant} withdrawn={row.withdrawn} struck={row.struck} {onopen} />
    {#each columns as { label, role, text } (label)}
      <td class={['number', role]}>{text(row)}</td>
    {/each}
    {#if splits}<td class="soft split">
        <small>{row.decidedBy && TIE_BREAKS[row.decidedBy].label}</small>
      </td>{/if}
  {/snippet}
</LongTable>

<style>
  th.split,
  td.split {
    min-width: 7.5em;
    padding-left: var(--space-4);
  }
  abbr {
    text-decoration: none;
  }
  .place {
    display: inline-block;
    min-width: 1.45em;
    padding: 0 0.2em;
    border-radius: 1em;
    font-size: 1.05em;
    text-align: center;
  }
  .through {
    background: var(--good);
    color: var(--paper);
  }
  .wildcard {
    background: none;
    box-shadow: inset 0 0 0 2px var(--good);
    color: inherit;
  }
  .rank {
    font-weight: 700;
  }
  .detail {
    color: var(--ink-soft);
  }
</style>
