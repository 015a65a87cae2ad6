<!-- @component Every team that has played, each opening its own page. -->
<script lang="ts" module>
  // Kept between visits, so that coming back from a team's page finds the same rows.
  let query = $state('');
  /** The index of a column, or -1 for the name. */
  let sortedBy = $state(0);
  let reversed = $state(false);
</script>

<script lang="ts">
  import { counted } from '../../../src-shared/base/words';
  import type { MatchHistory } from '../../../src-shared/records/copies';
  import type { RecordScope } from '../../parts/statistics/scope';
  import { matchingIn } from '../../parts/teams/roster';
  import SortButton from '../../parts/teams/SortButton.svelte';
  import { sortedTeams, sortOrder } from '../../parts/teams/sorted-teams';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import TeamSearch from '../../parts/teams/TeamSearch.svelte';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import { allTimeColumns, allTimeRows } from './all-time-rows';

  const { history, label, scope }: { history: MatchHistory; label: string; scope: RecordScope } =
    $props();

  const rows = $derived(allTimeRows(history, library.teams));
  const columns = $derived(allTimeColumns(rows.some(({ draws }) => draws > 0)));
  const sorted = $derived(sortedTeams(rows, columns[sortedBy], reversed));
  const shown = $derived(matchingIn(sorted, query, ({ item }) => item.team));
</script>

{#snippet heading(text: string, index: number)}
  {const order = $derived(index === sortedBy ? sortOrder(columns[index], reversed) : undefined)}
  <span class={{ figure: index >= 0 }}>
    <SortButton
      {order}
      aria-label="Sort by {text}{order ? `, ${order}` : ''}"
      onclick={() => ([reversed, sortedBy] = [index === sortedBy && !reversed, index])}
    >
      {text}
    </SortButton>
  </span>
{/snippet}

<div class="row">
  <TeamSearch bind:value={query} />
  <p class="soft small" role="status">
    {shown.length > 0 ? counted(shown.length, 'team') : 'No team has that in its name.'}
  </p>
</div>
<div class="line head small">
  <span></span>
  {@render heading('Team', -1)}
  {#each columns as column, index (index)}{@render heading(column.label, index)}{/each}
</div>
<VirtualList {label} items={shown} key={({ item }) => item.team.id} rowHeight={2.5}>
  {#snippet row({ place, item })}
    <button
      type="button"
      class="line"
      onclick={() => router.go({ screen: 'team', id: item.team.id, ...scope })}
    >
      <span class="figure soft">{place}</span>
      <TeamName team={item.team} />
      {#each columns as column (column.label)}
        <span class="figure">
          <span class="visually-hidden">{column.label}</span>
          {column.text(item)}
        </span>
      {/each}
    </button>
  {/snippet}
</VirtualList>

<style>
  .line {
    position: relative;
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 24rem) 8rem repeat(3, 6rem);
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
