<!-- @component Every team that has played, each opening its own page. -->
<script lang="ts">
  import { formatResults } from '../../../src-shared/base/words';
  import type { MatchHistory } from '../../../src-shared/records/copies';
  import {
    allTimeTable,
    formatLuck,
    resultsHeading,
  } from '../../../src-shared/records/team-record';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';

  const { played, titles }: MatchHistory = $props();

  const stored = $derived(new Map(library.teams.map((team) => [team.id, team])));
  const champions = $derived(titles.map(({ champion }) => champion?.id));
  const anyDraw = $derived(played.some(({ outcome }) => outcome.winner === null));
  const columns = $derived([resultsHeading(anyDraw), 'Titles', 'Luck']);
</script>

<div class="line head small" aria-hidden="true">
  <span></span><span>Team</span>
  {#each columns as column (column)}<span class="figure">{column}</span>{/each}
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
      {#each [formatResults(line, anyDraw), won, formatLuck(line)] as figure, column (column)}
        <span class="figure"><span class="visually-hidden">{columns[column]}</span> {figure}</span>
      {/each}
    </button>
  {/snippet}
</VirtualList>

<style>
  .line {
    position: relative;
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 24rem) 8rem repeat(2, 6rem);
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
