<!-- @component The race in one table, as a chart or in figures, beside the teams to pick out. -->
<script lang="ts">
  import type { CsvStyle } from '../../../src-shared/files/csv/csv-style';
  import { makeRaceCsv } from '../../../src-shared/files/csv/statistics-csv';
  import { raceOf } from '../../../src-shared/records/statistics/race';
  import type { NamedTable } from '../../../src-shared/records/statistics/tables';
  import { textOf } from '../../../src-shared/share/text/text-table';
  import Segmented from '../../ui/Segmented.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import Empty from '../dice/Empty.svelte';
  import LongTable from '../standings/LongTable.svelte';
  import { matchingIn } from '../teams/roster';
  import TeamName from '../teams/TeamName.svelte';
  import type { StatisticsChoices } from './choices.svelte';
  import { formatLevel, MOST_PICKED, pickedLines, raceText } from './race-view';
  import RaceChart from './RaceChart.svelte';
  import ViewFrame from './ViewFrame.svelte';

  interface Props {
    table: NamedTable;
    choices: StatisticsChoices;
    found?: string;
  }

  const { table, choices, found }: Props = $props();

  const race = $derived(raceOf(table));
  const picked = $derived(
    pickedLines(race, choices.picked?.table === table.id ? choices.picked.teams : undefined, found),
  );
  const text = $derived(raceText(race, table.name, picked));
  const exports = { csv: (style: CsvStyle) => makeRaceCsv(race, style), tables: () => text };

  /** One more than there is room for takes the place of the one that was picked first. */
  function pick(id: string, on: boolean): void {
    const others = picked.map(({ team }) => team.id).filter((each) => each !== id);
    choices.picked = { table: table.id, teams: on ? [...others, id].slice(-MOST_PICKED) : others };
  }
</script>

<ViewFrame
  what="the race"
  fileName="{table.name} race"
  exports={race.rounds.length > 0 ? exports : null}
>
  {#snippet tools()}
    <Segmented
      label="Show the race by"
      hideLabel
      look="small"
      options={[
        { value: 'levels', label: race.byPoints ? 'Points' : 'Wins' },
        { value: 'places', label: 'Place' },
        { value: 'figures', label: 'Figures' },
      ] as const}
      bind:value={choices.raceBy}
    />
  {/snippet}
  {#if race.rounds.length === 0}
    <Empty title="No race yet">It is drawn from the first result in this table.</Empty>
  {:else}
    <div class="halves">
      <div class="card stack">
        {#if choices.raceBy === 'figures'}
          <LongTable label={text.title ?? ''} items={text.rows}>
            {#snippet head()}
              {#each text.columns as { label }, index (index)}
                <th scope="col" class={{ number: index > 0 }}><bdi>{label}</bdi></th>
              {/each}
            {/snippet}
            {#snippet cells([round = '', ...figures])}
              <th scope="row">{textOf(round)}</th>
              {#each figures as figure, index (index)}<td class="number">
                  {textOf(figure)}
                </td>{/each}
            {/snippet}
          </LongTable>
          <p class="soft small">{text.notes?.join(' ')}</p>
        {:else}
          <RaceChart {race} name={table.name} {picked} byPlace={choices.raceBy === 'places'} />
        {/if}
      </div>
      <div class="card stack">
        <h2 class="eyebrow">Pick up to {MOST_PICKED} teams</h2>
        <VirtualList
          label="Teams to pick out"
          items={matchingIn(race.lines, choices.query, ({ team }) => team)}
          key={({ team }) => team.id}
          rowHeight={1.9}
        >
          {#snippet row(line)}
            <label class="row">
              <input
                type="checkbox"
                aria-label={line.team.name}
                checked={picked.includes(line)}
                onchange={(event) => pick(line.team.id, event.currentTarget.checked)}
              />
              <span class="place soft small">{line.places.at(-1)}</span>
              <span class="grow"><TeamName team={line.team} /></span>
              <span class="numerals">{formatLevel(race, line.levels.at(-1) ?? 0)}</span>
            </label>
          {/snippet}
        </VirtualList>
      </div>
    </div>
  {/if}
</ViewFrame>

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18rem;
    gap: var(--space-3);
    min-height: 0;
  }
  .card {
    padding: var(--space-2) var(--space-3);
  }
  label {
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    background: var(--hover);
  }
  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }
  .place {
    min-width: 1.1rem;
    text-align: end;
  }
</style>
