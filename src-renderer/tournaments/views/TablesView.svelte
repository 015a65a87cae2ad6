<!-- @component The tables, with the round that is being played beside them. -->
<script lang="ts">
  import { fixtureAt, stagesOf } from '../../../src-shared/tournament/view/fixture';
  import { rematchNotice, tablesOf } from '../../../src-shared/tournament/view/table';
  import { preferences } from '../../app/preferences.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import type { Desk } from '../desk.svelte';
  import FixtureCard from '../drawing/FixtureCard.svelte';
  import Pager from './Pager.svelte';
  import Standings from './Standings.svelte';

  const { desk }: { desk: Desk } = $props();
  const { tournament } = $derived(desk);
  const ROWS_A_PAGE = 96;

  const tables = $derived(tablesOf(tournament));
  const each = $derived(Math.max(1, Math.floor(ROWS_A_PAGE / (tables[0]?.rows.length ?? 1))));
  const foundIn = $derived(
    tables.findIndex(({ rows }) => rows.some(({ entrant }) => entrant.id === desk.found?.id)),
  );
  let page = $derived(Math.floor(Math.max(foundIn, 0) / each));

  const rounds = $derived(stagesOf(tournament)[0]?.rounds ?? []);
  const current = $derived(rounds.findIndex(({ id }) => id === desk.next?.round.id));
  let shown = $derived(current < 0 ? rounds.length - 1 : current);
  const round = $derived(rounds[shown]);
  const fixtures = $derived(
    Array.from({ length: round?.count ?? 0 }, (_, n) => (round?.first ?? 0) + n),
  );
  const rematches = $derived(round && rematchNotice(tournament, round));

  let list = $state<{ reveal(index: number): void }>();
  $effect(() => list?.reveal(Math.max(0, fixtures.indexOf(desk.next?.fixture ?? -1))));
  const onopen = (id: string): string => (desk.team = id);
</script>

<div class="halves">
  <div class="stack">
    {#if rematches}<Notice tone="warn">{rematches}</Notice>{/if}
    {#if tables.length === 1 && tables[0]}
      <div class={['card', { few: tables[0].rows.length <= 6 }]}>
        <Standings {tournament} table={tables[0]} found={desk.found?.id} {onopen} />
      </div>
    {:else}
      {#if tables.length > each}
        <Pager what="groups" count={Math.ceil(tables.length / each)} bind:page>
          {tables[page * each]?.section.name} to {(tables[(page + 1) * each - 1] ?? tables.at(-1))
            ?.section.name}
        </Pager>
      {/if}
      <Scroller label="Groups">
        <div class="groups">
          {#each tables.slice(page * each, (page + 1) * each) as table (table.section.name)}
            <div
              class="card group"
              {@attach (card) =>
                void (table === tables[foundIn] && card.scrollIntoView({ block: 'nearest' }))}
            >
              <h2>{table.section.name}</h2>
              <Standings {tournament} {table} found={desk.found?.id} brief {onopen} />
            </div>
          {/each}
        </div>
      </Scroller>
    {/if}
    <p class="soft small">
      Ranked by wins; the last column says what split teams that are level.
      {#if tournament.format.advance > 0}Places in a circle go on to the knockout.{/if}
    </p>
  </div>
  <section class="stack round" aria-label="Matches of the round">
    <Pager what="round" count={rounds.length} bind:page={shown}>
      {round?.name} of {rounds.length}
    </Pager>
    <VirtualList
      bind:this={list}
      label={round?.name ?? ''}
      items={fixtures}
      key={(index) => index}
      rowHeight={5.3}
    >
      {#snippet row(index)}
        <div class="slip">
          <FixtureCard
            {tournament}
            fixture={fixtureAt(tournament, index)}
            next={index === desk.next?.fixture}
            begun={desk.begun}
            odds={preferences.showOdds}
            lit={desk.found ? [desk.found.id] : []}
            placed
            onopen={() => (desk.opened = index)}
          />
        </div>
      {/snippet}
    </VirtualList>
  </section>
</div>

<style>
  .halves {
    --gap: var(--space-2);
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17.5rem;
    gap: var(--space-3);
    min-height: 0;
  }
  .card {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: var(--space-2) var(--space-3);
  }
  .few {
    font-size: 1.15rem;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(28rem, 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  .group {
    max-height: 40rem;
  }
  h2 {
    padding: var(--space-1) var(--space-2) 0;
    font-size: 1.05rem;
  }
  .round {
    --gap: 0;
  }
  .slip {
    padding: 0 var(--space-2);
  }
</style>
