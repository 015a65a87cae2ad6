<script lang="ts">
  import { at } from '../../../../src-shared/base/arrays';
  import { dashed, formatResults } from '../../../../src-shared/base/words';
  import { MOST_LEGS } from '../../../../src-shared/tournament/setup/format';
  import {
    crossTableOf,
    mostMeetingsIn,
    summedResults,
    tablesFor,
  } from '../../../../src-shared/tournament/view/table';
  import { allowsDraws } from '../../../../src-shared/tournament/view/table-columns';
  import LongTable from '../../../parts/standings/LongTable.svelte';
  import TeamCell from '../../../parts/standings/TeamCell.svelte';
  import TeamMark from '../../../parts/teams/TeamMark.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import Pager from './Pager.svelte';
  import TableCard from './TableCard.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const COLUMNS = 12;

  const { groups, between } = $derived(controller.plan);
  let group = $derived(Math.max(controller.groupPlace, 0));
  let page = $state(0);
  const table = $derived(at(tablesFor(controller.tournament, [groups[group] ?? at(groups, 0)]), 0));
  const legs = $derived(mostMeetingsIn(controller.plan, table.section));
  const isSummed = $derived(legs > MOST_LEGS);
  const draws = $derived(allowsDraws(controller.tournament));
  const note = $derived(
    isSummed
      ? `Each row gives that team’s ${draws ? 'wins, draws' : 'wins'} and losses against the others.`
      : 'Each row gives that team’s score first. Its wins are in bold.',
  );
  const meetings = $derived(crossTableOf(controller.tournament, table));
  const columns = $derived([...table.rows.entries()].slice(page * COLUMNS, (page + 1) * COLUMNS));
</script>

<TableCard
  note="{note}{between.size > 0 ? ' Matches between groups are in the schedule.' : ''}"
  wide={table.rows.length * (isSummed ? 1 : legs) > 8}
>
  {#snippet tools()}
    {#if table.rows.length > COLUMNS}
      <Pager what="opponents" count={Math.ceil(table.rows.length / COLUMNS)} bind:page>
        Against {page * COLUMNS + 1}–{page * COLUMNS + columns.length}
      </Pager>
    {/if}
    {#if groups.length > 1}
      <Select
        label="Group"
        hideLabel
        value={group}
        options={groups.map(({ section }, value) => ({ value, label: section.name }))}
        onchange={(chosen) => ([group, page] = [chosen, 0])}
      />
    {/if}
  {/snippet}
  <LongTable
    label="Cross-table"
    items={table.rows}
    found={table.rows.findIndex(({ entrant }) => entrant.id === controller.found?.id)}
  >
    {#snippet head()}
      <th scope="col">Team</th>
      {#each columns as [, { entrant }] (entrant.id)}
        <th scope="col" class="meeting" title={entrant.name}>
          <TeamMark team={entrant} /><span class="visually-hidden">{entrant.name}</span>
        </th>
      {/each}
    {/snippet}
    {#snippet cells({ entrant, withdrawn }, row)}
      <TeamCell {entrant} {withdrawn} onopen={(id) => (controller.team = id)} />
      {#each columns as [column, rival] (column)}
        <td class={['meeting', { own: column === row }]}>
          {#if isSummed}
            {const record = $derived(summedResults(meetings(row, column)))}
            {record ? formatResults(record, draws) : ''}
          {:else}
            {#each meetings(row, column) as { fixture, won, drawn, struck, text } (fixture)}
              {const how = $derived(
                won === null
                  ? 'to be played'
                  : `${won ? 'won' : drawn ? 'drew' : 'lost'} ${dashed(text)}${struck ? ', struck' : ''}`,
              )}
              <button
                type="button"
                class={{ won: won && !struck, struck }}
                aria-label="{entrant.name} v {rival.entrant.name}: {how}"
                onclick={() => (controller.opened = fixture)}
              >
                {dashed(text) || '·'}
              </button>
            {/each}
          {/if}
        </td>
      {/each}
    {/snippet}
  </LongTable>
</TableCard>

<style>
  th.meeting.meeting,
  td.meeting.meeting {
    min-width: 4em;
    padding-inline: var(--space-1);
    border-left: 1px solid var(--line);
    text-align: center;
  }
  .own {
    background: repeating-linear-gradient(-45deg, var(--line) 0 1px, transparent 1px 6px);
  }
  button {
    min-width: 3.4em;
    margin: 0 1px;
    padding: 0.1em 0.3em;
    border: 0;
    border-radius: 0.3em;
    background: none;
    color: var(--ink-soft);
  }
  .won {
    background: var(--good-soft);
    color: var(--good);
    font-weight: 800;
  }
  button:hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .struck {
    text-decoration: line-through;
  }
</style>
