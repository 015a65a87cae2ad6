<!-- @component The table, the leaders and the race of one game, under the filters that they share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LikeTournaments } from '../../../src-shared/records/statistics/rows';
  import { namedTablesIn } from '../../../src-shared/records/statistics/tables';
  import { teamStatistics } from '../../../src-shared/records/statistics/team-statistics';
  import type { Option } from '../../ui/option';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { StatisticsChoices, StatisticsView } from './choices.svelte';
  import Leaders from './Leaders.svelte';
  import RaceView from './RaceView.svelte';
  import StatisticsTable from './StatisticsTable.svelte';

  interface Props {
    game: LikeTournaments;
    choices: StatisticsChoices;
    name: string;
    found?: string;
    /** More filters. */
    children: Snippet;
  }

  const { game, choices, name, found, children }: Props = $props();
  /** With no more teams than this, all are in view and there is nothing to search for. */
  const FEW_TEAMS = 8;

  const { tournaments } = $derived(game);
  const tables = $derived(namedTablesIn(tournaments));
  const everyone = $derived(teamStatistics(tournaments));

  const views: Option<StatisticsView>[] = $derived([
    { value: 'table', label: 'Teams' },
    ...(tournaments[0]?.sport.scoresOnly ? [] : [{ value: 'leaders', label: 'Leaders' } as const]),
    ...(tables.length > 0 ? [{ value: 'race', label: 'The race' } as const] : []),
  ]);
  const view = $derived(views.find(({ value }) => value === choices.view)?.value ?? 'table');

  const chosen = $derived(tables.find(({ id }) => id === choices.table));
  /** A race is always of one table. */
  const raced = $derived(
    chosen ?? tables.find(({ teamIds }) => teamIds.has(found ?? '')) ?? tables[0],
  );
  const teams = $derived(
    chosen ? everyone.filter(({ team }) => chosen.teamIds.has(team.id)) : everyone,
  );
  const title = $derived(chosen && chosen.name !== name ? `${name}, ${chosen.name}` : name);
</script>

<div class="statistics">
  <div class="bar row">
    {#if views.length > 1}
      <Segmented
        label="Statistics to show"
        hideLabel
        look="small"
        value={view}
        options={views}
        onchange={(next) => (choices.view = next)}
      />
    {/if}
    {@render children()}
    {#if tables.length > 1}
      <div class="filter">
        <Select
          label="Conference or group"
          hideLabel
          value={(view === 'race' ? raced : chosen)?.id ?? ''}
          options={[
            ...(view === 'race' ? [] : [{ value: '', label: 'All teams' }]),
            ...tables.map(({ id, name: label }) => ({ value: id, label })),
          ]}
          onchange={(id) => (choices.table = id)}
        />
      </div>
    {/if}
    {#if everyone.length > FEW_TEAMS || choices.query}
      <div class="filter">
        <TextField
          type="search"
          label="Filter by name"
          hideLabel
          placeholder="Filter by name"
          bind:value={choices.query}
        />
      </div>
    {/if}
  </div>
  {#if view === 'race' && raced}
    <RaceView table={raced} {choices} {found} />
  {:else if view === 'leaders'}
    <Leaders {tournaments} teams={teams.map(({ team }) => team)} {title} {choices} {found} />
  {:else}
    <StatisticsTable {game} {teams} tables={chosen ? [chosen] : tables} {title} {choices} {found} />
  {/if}
</div>

<style>
  /* Each view puts its tools beside the filters, and the rest of itself below them. */
  .statistics {
    --control: 1.9rem;
    display: grid;
    flex: 1;
    grid-template:
      'filters tools' auto
      'view view' minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: var(--space-2);
    min-height: 0;
  }
  .bar {
    grid-area: filters;
  }
  .statistics :global(.input) {
    padding-block: 0;
  }
  .bar > :global(:has([role='radiogroup'])) {
    flex: none;
  }
  .filter {
    flex: 0 1 12rem;
    min-width: 7rem;
  }
</style>
