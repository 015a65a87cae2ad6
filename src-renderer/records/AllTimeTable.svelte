<!-- @component Every team that has played, each opening its own page. -->
<script lang="ts">
  import type { Annals } from '../../src-shared/records/copies';
  import { allTimeTable, formatLuck } from '../../src-shared/records/team-record';
  import { library } from '../app/library.svelte';
  import { router } from '../app/router.svelte';
  import TeamName from '../ui/TeamName.svelte';
  import VirtualList from '../ui/VirtualList.svelte';

  const { played, titles }: Annals = $props();

  const stored = $derived(new Map(library.teams.map((team) => [team.id, team])));
  const champions = $derived(titles.map(({ champion }) => champion?.id));
  const COLUMNS = ['Won–lost', 'Titles', 'Luck'];
</script>

<div class="line head small" aria-hidden="true">
  <span></span><span>Team</span>
  {#each COLUMNS as column (column)}<span class="figure">{column}</span>{/each}
</div>
<VirtualList
  label="All-time table"
  items={allTimeTable(played)}
  key={({ team }) => team.id}
  rowHeight={2.5}
>
  {#snippet row(line, place)}
    {const { id } = $derived(line.team)}
    {const won = $derived(champions.filter((champion) => champion === id).length)}
    <button type="button" class="line" onclick={() => router.go({ screen: 'team', id })}>
      <span class="figure soft">{place + 1}</span>
      <TeamName team={stored.get(id) ?? line.team} />
      {#each [`${line.wins}–${line.losses}`, won, formatLuck(line)] as figure, column (column)}
        <span class="figure"><span class="visually-hidden">{COLUMNS[column]}</span> {figure}</span>
      {/each}
    </button>
  {/snippet}
</VirtualList>

<style>
  .line {
    position: relative;
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 24rem) repeat(3, 6rem);
    align-items: center;
    gap: var(--space-3);
    padding: 0;
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    font-weight: 600;
    text-align: start;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .head {
    margin-bottom: calc(-1 * var(--space-3));
    padding-bottom: var(--space-1);
    border-bottom: 2px solid var(--ink);
    font-weight: 700;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
