<!-- @component Every team's figures, sorted by any of them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CsvStyle } from '../../../src-shared/files/csv/csv-style';
  import { makeStatisticsCsv } from '../../../src-shared/files/csv/statistics-csv';
  import { statisticColumns } from '../../../src-shared/records/statistics/columns';
  import {
    statisticsRows,
    type LikeTournaments,
  } from '../../../src-shared/records/statistics/rows';
  import type { NamedTable } from '../../../src-shared/records/statistics/tables';
  import type { TeamStatistics } from '../../../src-shared/records/statistics/team-statistics';
  import { seasonWith } from '../../../src-shared/season/season';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import LongTable from '../standings/LongTable.svelte';
  import { matchingIn } from '../teams/roster';
  import SortButton from '../teams/SortButton.svelte';
  import { sortedTeams, sortOrder } from '../teams/sorted-teams';
  import TeamName from '../teams/TeamName.svelte';
  import type { StatisticsChoices } from './choices.svelte';
  import FormMarks from './FormMarks.svelte';
  import { formatPlace, statisticsText } from './text-tables';
  import ViewFrame from './ViewFrame.svelte';

  interface Props {
    game: LikeTournaments;
    teams: readonly TeamStatistics[];
    tables: readonly NamedTable[];
    title: string;
    choices: StatisticsChoices;
    found?: string;
  }

  const { game, teams, tables, title, choices, found }: Props = $props();

  const rows = $derived(statisticsRows(teams, tables));
  const columns = $derived(statisticColumns(rows, game));
  const column = $derived(
    choices.sortedBy === 'team'
      ? undefined
      : (columns.find(({ key }) => key === choices.sortedBy) ?? columns[0]),
  );
  const sortedBy = $derived(column?.key ?? 'team');
  const order = $derived(sortOrder(column, choices.reversed));
  const sorted = $derived(sortedTeams(rows, column, choices.reversed));
  const shown = $derived(matchingIn(sorted, choices.query, ({ item }) => item.team));

  const note = $derived.by(() => {
    if (shown.length === 0) return `No team here has “${choices.query.trim()}” in its name.`;
    return column ? `${column.label}: ${column.hint}` : 'Choose a heading to sort by it.';
  });

  /** A new order, or a new choice of teams, is read from the top. */
  function startAtTop(card: HTMLElement): void {
    void [sortedBy, order, choices.query, choices.table];
    if (!untrack(() => found)) card.firstElementChild?.scrollTo({ top: 0 });
  }

  function sort(key: StatisticsChoices['sortedBy']): void {
    choices.reversed = key === sortedBy && !choices.reversed;
    choices.sortedBy = key;
  }

  function openTeam(id: string): void {
    const [first, second] = game.tournaments;
    const season = second && seasonWith(library.seasons, second.id)?.id;
    router.go({ screen: 'team', id, ...(season ? { season } : { tournament: first?.id }) });
  }
</script>

{#snippet heading(key: StatisticsChoices['sortedBy'], short: string, label = short, hint = '')}
  {const own = $derived(key === sortedBy ? order : undefined)}
  <th scope="col" class={key === 'team' ? 'team' : 'number'} aria-sort={own}>
    <SortButton order={own} title={hint && `${label}: ${hint}`} onclick={() => sort(key)}>
      {short}{#if label !== short}<span class="visually-hidden">, {label}</span>{/if}
    </SortButton>
  </th>
{/snippet}

<ViewFrame
  what="the statistics"
  fileName="{title} statistics"
  exports={{
    csv: (style: CsvStyle) =>
      makeStatisticsCsv(
        shown.map(({ item }) => item),
        style,
      ),
    tables: () => statisticsText(title, shown, columns),
  }}
  {note}
>
  <div class="card" {@attach startAtTop}>
    <LongTable
      label="Statistics"
      spare={8}
      items={shown}
      found={shown.findIndex(({ item }) => item.team.id === found)}
    >
      {#snippet head()}
        <th scope="col" class="number"><abbr title="Place">#</abbr></th>
        {@render heading('team', 'Team')}
        {#each columns as { key, short, label, hint } (key)}
          {@render heading(key, short, label, hint)}
        {/each}
      {/snippet}
      {#snippet cells({ place, item: row })}
        <td class="number soft">{formatPlace(place)}</td>
        <th scope="row" class="team">
          <span class="row">
            <button type="button" onclick={() => openTeam(row.team.id)}>
              <TeamName team={row.team} />
            </button>
            {#if tables.length > 1}
              <bdi class="conference soft truncate">{row.standing?.table.name}</bdi>
            {/if}
          </span>
        </th>
        {#each columns as { key, text } (key)}
          <td class={['number', { sorted: key === sortedBy }]}>
            {#if key === 'form' && row.form.length > 0}<FormMarks form={row.form} />
            {:else}{text(row)}{/if}
          </td>
        {/each}
      {/snippet}
    </LongTable>
  </div>
</ViewFrame>

<style>
  .card {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: var(--space-1) var(--space-2);
    font-size: 0.95rem;
  }
  .card :global(table :is(th, td)) {
    padding-inline: 0.4em;
  }
  abbr {
    text-decoration: none;
  }
  .team {
    width: 28%;
    min-width: 12em;
    max-width: 0;
  }
  .team button {
    display: flex;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
  }
  .team button:hover {
    color: var(--accent);
  }
  .conference {
    flex: 1 1 0;
    font-size: 0.85em;
  }
  td.sorted {
    background: var(--hover);
    font-weight: 700;
  }
</style>
