<!-- @component Every table if all can be read at once, or else one, with its round's matches. -->
<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { fixtureAt, type Fixture } from '../../../src-shared/tournament/view/fixture';
  import { tablesOf } from '../../../src-shared/tournament/view/table';
  import { figureColumnsOf } from '../../../src-shared/tournament/view/table-columns';
  import FixtureCard from '../bracket/FixtureCard.svelte';
  import Standings from '../standings/Standings.svelte';
  import { showsOdds } from '../tournament-words/shows-odds';
  import { tableGrid } from './glance-layout';

  interface Props {
    tournament: Tournament;
    /** The one in play, or next. */
    fixture: Fixture;
    /** Matches in play, by id. */
    begun?: ReadonlyMap<string, Match>;
    /** The key of the fixture at the head of the queue. */
    next?: number;
    /** Leaves out the round's matches, where those in play are shown beside it. */
    bare: boolean;
  }

  const { tournament, fixture, begun, next, bare }: Props = $props();

  /** A longer table is scrolled to the Home team. */
  const ROWS_IN_VIEW = 16;
  /** The smallest type for tables side by side, as a share of the window's height. */
  const LEAST_EM = 1 / 66;

  let width = $state(0);
  let height = $state(0);
  const tall = $derived(height > width);

  const tables = $derived(tablesOf(tournament));
  const own = $derived(tables.filter(({ section }) => section === fixture.section));
  const longest = $derived(Math.max(...tables.map(({ rows }) => rows.length)));
  /** The width in ems that a table needs: its places and names, and then each column of figures. */
  const ems = $derived(
    figureColumnsOf(tournament, own[0]?.rows ?? [])
      .filter(({ role }) => role !== 'detail')
      .reduce((total, { short }) => total + Math.max(2.7, 0.6 * short.length), 15.5),
  );
  const grid = $derived(tableGrid(tables.length, longest, { width, height }));
  const all = $derived(tables.length > 1 && grid.em >= LEAST_EM * innerHeight);

  const matches = $derived.by(() => {
    const most = tall ? 4 : 6;
    const keys = fixture.section.rounds.find(({ id }) => id === fixture.round.id)?.fixtures ?? [];
    const from = Math.max(0, Math.min(keys.indexOf(fixture.key) - most / 2, keys.length - most));
    return keys.slice(from, from + most).map((key) => fixtureAt(tournament, key));
  });
</script>

<div class={['room', { all, tall }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="tables"
    style:--columns={all ? grid.columns : 1}
    style:--em={all ? `${grid.em}px` : undefined}
    style:--ems={Math.max(25, ems)}
    style:--rows={Math.min(longest, ROWS_IN_VIEW) + 2}
  >
    {#each all ? tables : own as table (table.section)}
      <div class={['group', { playing: all && table.section === fixture.section }]}>
        {#if table.section.name}<h2>{table.section.name}</h2>{/if}
        <Standings
          {tournament}
          {table}
          found={all || table.finished || table.rows.length <= ROWS_IN_VIEW
            ? undefined
            : fixture.meeting?.teams.home.id}
          brief
        />
      </div>
    {/each}
  </div>
  {#if !all && !bare}
    <section class={{ few: matches.length <= 2 }} aria-label="Matches of the round">
      <h2>{fixture.round.name}</h2>
      {#each matches as each (each.key)}
        <FixtureCard
          {tournament}
          fixture={each}
          {begun}
          next={each.key === next}
          odds={showsOdds(tournament)}
        />
      {/each}
    </section>
  {/if}
</div>

<style>
  .room {
    display: flex;
    flex: 1;
    gap: var(--space-5);
    min-width: 0;
    margin: var(--space-3);
  }
  .tall {
    flex-direction: column;
    gap: var(--space-3);
    margin: 0;
  }
  .tables {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    align-items: center;
    min-height: 0;
    container-type: size;
  }
  .group {
    display: flex;
    flex-direction: column;
    max-height: 100%;
    font-size: var(--em, max(12px, min(100cqw / var(--ems), 45cqh / var(--rows))));
  }
  /* From across a room, the names need the width more than the tie-breaks do. */
  .group :global(.split) {
    display: none;
  }
  .all .group {
    padding: 0 0.5em;
  }
  h2 {
    font-size: 1.2em;
  }
  .playing h2 {
    color: var(--accent);
  }
  section {
    display: grid;
    grid-template-columns: 15em;
    align-content: center;
    gap: 0.3em 0.8em;
    font-size: min(1.2rem, 2.7cqh);
  }
  .tall section {
    grid-template-columns: 1fr 1fr;
    padding: 0.2em;
    font-size: 3.3cqw;
  }
  .tall .few {
    grid-template-columns: 1fr;
    font-size: min(4.6cqw, 3.2cqh);
  }
  section h2 {
    grid-column: 1 / -1;
  }
</style>
