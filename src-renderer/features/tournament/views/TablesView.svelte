<!-- @component The tables, with the round that is being played beside them. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { fixtureAt, stagesOf } from '../../../../src-shared/tournament/view/fixture';
  import { idleNote, pairingWarning } from '../../../../src-shared/tournament/view/round-notes';
  import { listedFixtures } from '../../../../src-shared/tournament/view/round-places';
  import { tablesOf } from '../../../../src-shared/tournament/view/table';
  import {
    scoringNotes,
    tieBreakNote,
    wildcardNote,
  } from '../../../../src-shared/tournament/view/table-columns';
  import FixtureCard from '../../../parts/bracket/FixtureCard.svelte';
  import Standings from '../../../parts/standings/Standings.svelte';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import VirtualList from '../../../ui/VirtualList.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import Pager from './Pager.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const { tournament } = $derived(controller);
  const ROWS_A_PAGE = 96;
  /** The pixels that a table needs to show every column, when it has draws and points too. */
  const WIDE_ENOUGH = 800;

  let width = $state(Infinity);
  const withPoints = $derived(tournament.format.points !== undefined);

  const tables = $derived(tablesOf(tournament));
  const largest = $derived(Math.max(1, ...tables.map(({ rows }) => rows.length)));
  const each = $derived(Math.max(1, Math.floor(ROWS_A_PAGE / largest)));
  const foundIn = $derived(
    tables.findIndex(({ rows }) => rows.some(({ entrant }) => entrant.id === controller.found?.id)),
  );
  let page = $derived(Math.floor(Math.max(foundIn, 0) / each));

  const rounds = $derived(
    stagesOf(tournament).flatMap(({ kind, rounds }) => (kind === 'tables' ? rounds : [])),
  );
  const current = $derived(rounds.findIndex(({ id }) => id === controller.next?.round.id));
  let shown = $derived(current < 0 ? rounds.length - 1 : current);
  const round = $derived(rounds[shown]);
  const fixtures = $derived(round ? listedFixtures(tournament, round) : []);
  const warning = $derived(round && pairingWarning(tournament, round));
  const idle = $derived(round && idleNote(tournament, round));
  const isOpen = $derived(
    fixtures.some((key) => tournament.journal.state.statuses[key] === 'ready'),
  );

  let list = $state<{ reveal(index: number): void }>();
  $effect(() => list?.reveal(Math.max(0, fixtures.indexOf(controller.next?.fixture ?? -1))));
  const onopen = (id: string): string => (controller.team = id);
</script>

<div class="halves">
  <div class="stack">
    {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
    {#if tables.length === 1 && tables[0]}
      {const brief = $derived(withPoints && width < WIDE_ENOUGH)}
      <div class={['card', { few: !brief && tables[0].rows.length <= 6 }]} bind:clientWidth={width}>
        <Standings {tournament} table={tables[0]} found={controller.found?.id} {brief} {onopen} />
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
              <Standings
                {tournament}
                {table}
                found={controller.found?.id}
                brief
                splits={!withPoints}
                {onopen}
              />
              {#if withPoints}<p class="splits soft small">{tieBreakNote(table.rows)}</p>{/if}
            </div>
          {/each}
        </div>
      </Scroller>
    {/if}
    <p class="soft small">
      {#if !withPoints}Ranked by wins; the last column says what split teams that are level.{/if}
      {scoringNotes(tournament).join(' ')}
      {#if tournament.format.advance > 0}Places in a circle go on to the knockout.{/if}
      {wildcardNote(tournament)}
    </p>
  </div>
  <section class="stack round" aria-label="Matches of the round">
    <Pager what="round" count={rounds.length} bind:page={shown}>
      {round?.name}{round?.name === round?.usualName ? '' : `, ${shown + 1}`} of {rounds.length}
    </Pager>
    <VirtualList
      bind:this={list}
      label={round?.name ?? ''}
      items={fixtures}
      key={(key) => key}
      rowHeight={5.3}
    >
      {#snippet row(key)}
        <div class="slip">
          <FixtureCard
            {tournament}
            fixture={fixtureAt(tournament, key)}
            next={key === controller.upNext}
            begun={controller.begun}
            odds={showsOdds(tournament)}
            lit={controller.found ? [controller.found.id] : []}
            placed
            onopen={() => (controller.opened = key)}
          />
        </div>
      {/snippet}
    </VirtualList>
    {#if idle}<p class="soft small slip">{idle}</p>{/if}
    {#if round && isOpen}
      <Button
        look="quiet"
        size="small"
        icon={ArrowLeftRight}
        onclick={() => (controller.pairing = round.id)}
      >
        Change the pairings
      </Button>
    {/if}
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
  .splits {
    padding-inline: var(--space-2);
  }
  .round {
    --gap: 0;
  }
  .slip {
    padding: 0 var(--space-2);
  }
</style>
