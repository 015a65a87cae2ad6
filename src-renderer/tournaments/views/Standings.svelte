<script lang="ts">
  import { sportById } from '../../../src-shared/sports/list';
  import { TIE_BREAKS } from '../../../src-shared/tournament/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { Table } from '../../../src-shared/tournament/view/table';
  import LongTable from './LongTable.svelte';
  import TeamCell from './TeamCell.svelte';

  interface Props {
    tournament: Tournament;
    table: Table;
    /** The id of a team to light. */
    found?: string;
    /** Leaves out the columns that a narrow table can spare. */
    brief?: boolean;
    onopen?: (id: string) => void;
  }

  const { tournament, table, found, brief = false, onopen }: Props = $props();
  const swiss = $derived(tournament.format.kind === 'swiss');
  const units = $derived(`${sportById(tournament.sport).tallyUnit(tournament.rules)}s`);
  const signed = (figure: number): string =>
    figure > 0 ? `+${figure}` : String(figure).replace('-', '−');
</script>

<LongTable
  label={table.section.name || 'Standings'}
  items={table.rows}
  found={table.rows.findIndex(({ entrant }) => entrant.id === found)}
>
  {#snippet head()}
    <th scope="col" class="number"><abbr title="Place">#</abbr></th>
    <th scope="col">Team</th>
    {#if !brief}<th scope="col" class="number"><abbr title="Played">P</abbr></th>{/if}
    <th scope="col" class="number"><abbr title="Won">W</abbr></th>
    <th scope="col" class="number"><abbr title="Lost">L</abbr></th>
    {#if !brief}
      <th scope="col" class="number" title="The {units} scored">For</th>
      <th scope="col" class="number" title="The {units} conceded">Against</th>
    {/if}
    <th scope="col" class="number"><abbr title="Difference in {units}">+/−</abbr></th>
    {#if swiss}<th scope="col" class="number" title={TIE_BREAKS.buchholz.hint}>Buchholz</th>{/if}
    <th scope="col" class="split">Tie-break</th>
  {/snippet}
  {#snippet cells(row)}
    <td class="number">
      <span class={['place numerals', { through: row.qualifies }]}>{row.place}</span>
      {#if row.qualifies}<span class="visually-hidden">(goes on)</span>{/if}
    </td>
    <TeamCell entrant={row.entrant} withdrawn={row.withdrawn} {onopen} />
    {#if !brief}<td class="number">{row.played}</td>{/if}
    <td class="number"><b>{row.wins}</b></td>
    <td class="number">{row.losses}</td>
    {#if !brief}
      <td class="number soft">{row.scored}</td>
      <td class="number soft">{row.conceded}</td>
    {/if}
    <td class="number">{signed(row.difference)}</td>
    {#if swiss}<td class="number">{row.buchholz}</td>{/if}
    <td class="soft split"><small>{row.decidedBy && TIE_BREAKS[row.decidedBy].label}</small></td>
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
</style>
