<!-- @component The tables, with the round that is being played beside them. -->
<script lang="ts">
  import { at } from '../../../../src-shared/base/arrays';
  import { standingsText } from '../../../../src-shared/share/text/tournament-tables';
  import { pairingWarning } from '../../../../src-shared/tournament/view/round-notes';
  import { roundsOfGroup } from '../../../../src-shared/tournament/view/schedule-lines';
  import { tablesFor } from '../../../../src-shared/tournament/view/table';
  import {
    scoringNotes,
    tieBreakNote,
    wildcardNote,
  } from '../../../../src-shared/tournament/view/table-columns';
  import CopyMenu from '../../../parts/sharing/CopyMenu.svelte';
  import Standings from '../../../parts/standings/Standings.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import GroupSelect from './GroupSelect.svelte';
  import Pager from './Pager.svelte';
  import RoundPanel from './RoundPanel.svelte';

  const { controller }: { controller: TournamentController } = $props();
  const { tournament, plan, group, found } = $derived(controller);
  const ROWS_A_PAGE = 96;
  /** A page of a season's many conferences is shorter, since they are also chosen by name. */
  const ROWS_OF_MANY = 48;
  /** The pixels that a table needs to show every column, when it has draws and points too. */
  const WIDE_ENOUGH = 800;

  let width = $state(Infinity);
  const isPlain = $derived(!plan.scoring.byShare && plan.between.size === 0);
  const hasMany = $derived(tournament.format.points !== undefined || !isPlain);

  const { groups } = $derived(plan);
  const largest = $derived(Math.max(1, ...groups.map(({ entrants }) => entrants.length)));
  const each = $derived(
    Math.max(1, Math.floor((plan.between.size > 0 ? ROWS_OF_MANY : ROWS_A_PAGE) / largest)),
  );
  const foundIn = $derived(
    found ? groups.findIndex(({ entrants }) => entrants.includes(found.key)) : -1,
  );
  let page = $derived(Math.floor(Math.max(foundIn, 0) / each));
  const inView = $derived(group ? [group] : groups.slice(page * each, (page + 1) * each));
  const tables = $derived(tablesFor(tournament, inView));

  const rounds = $derived(group ? roundsOfGroup(plan, group) : at(plan.stages, 0).rounds);
  const present = $derived(controller.next?.round.order ?? Infinity);
  const current = $derived(rounds.findIndex(({ order }) => order >= present));
  let shown = $derived(current < 0 ? rounds.length - 1 : current);
  const round = $derived(rounds[shown]);
  const warning = $derived(round && pairingWarning(tournament, round));

  const onopen = (id: string): string => (controller.team = id);
  const copied = (): ReturnType<typeof standingsText>[] =>
    tablesFor(tournament, group ? [group] : groups).map((table) =>
      standingsText(tournament, table),
    );
</script>

<div class="halves">
  <div class="stack">
    {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
    {#if groups.length > 1 && (groups.length > each || group || plan.between.size > 0)}
      <div class="row tools">
        <GroupSelect {controller} />
        {#if !group && groups.length > each}
          <div class="grow">
            <Pager what="groups" count={Math.ceil(groups.length / each)} bind:page>
              {tables[0]?.section.name} to {tables.at(-1)?.section.name}
            </Pager>
          </div>
        {/if}
      </div>
    {/if}
    {#if (group || groups.length === 1) && tables[0]}
      {const brief = $derived(hasMany && width < WIDE_ENOUGH)}
      <div class={['card', { few: !brief && tables[0].rows.length <= 6 }]} bind:clientWidth={width}>
        <Standings {tournament} table={tables[0]} found={found?.id} {brief} {onopen} />
      </div>
    {:else}
      <Scroller label="Groups">
        <div class="groups">
          {#each tables as table (table.section.name)}
            {const isFound = $derived(table.section === groups[foundIn]?.section)}
            <div
              class="card group"
              {@attach (card) =>
                void (isFound && found && card.scrollIntoView({ block: 'nearest' }))}
            >
              <h2>{table.section.name}</h2>
              <Standings {tournament} {table} found={found?.id} brief splits={!hasMany} {onopen} />
              {#if hasMany}<p class="splits soft small">{tieBreakNote(table.rows)}</p>{/if}
            </div>
          {/each}
        </div>
      </Scroller>
    {/if}
    <div class="row tools">
      <p class="soft small grow">
        {#if !hasMany}Ranked by wins; the last column says what split teams that are level.{/if}
        {scoringNotes(tournament).join(' ')}
        {#if tournament.format.advance > 0}Places in a circle go on to the knockout.{/if}
        {wildcardNote(tournament)}
      </p>
      <CopyMenu what={group || groups.length === 1 ? 'the table' : 'the tables'} tables={copied} />
    </div>
  </div>
  {#if rounds.length > 0}<RoundPanel {controller} {rounds} bind:shown />{/if}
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
  .tools {
    flex: none;
  }
</style>
