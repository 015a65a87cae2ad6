<!-- @component The part of a tournament that matters now, large, to be read across a room. -->
<script lang="ts">
  import type { Tournament } from '../../src-shared/tournament/tournament';
  import { findFixture, fixtureAt, stagesOf } from '../../src-shared/tournament/view/fixture';
  import { nextGame } from '../../src-shared/tournament/view/game';
  import { geometryOf } from '../../src-shared/tournament/view/geometry';
  import { tablesOf } from '../../src-shared/tournament/view/table';
  import { preferences } from '../app/preferences.svelte';
  import BracketPicture from './drawing/BracketPicture.svelte';
  import { cutAround, sheetOf } from './drawing/sheet';
  import Standings from './views/Standings.svelte';

  /** `game` is the id of the game to centre on, if not the next to be played. */
  const { tournament, game }: { tournament: Tournament; game?: string } = $props();

  /** A longer table is scrolled to the Home team. */
  const ROWS_IN_VIEW = 12;

  const fixture = $derived(
    findFixture(tournament, game ?? nextGame(tournament)?.id ?? '') ??
      fixtureAt(tournament, stagesOf(tournament).at(-1)?.rounds.at(-1)?.first ?? 0),
  );
  const geometry = $derived(fixture.stage.kind === 'bracket' ? geometryOf(tournament) : null);
  const table = $derived(
    geometry ? null : tablesOf(tournament).find(({ section }) => section === fixture.section),
  );
</script>

<div class="glance">
  {#if geometry}
    <BracketPicture
      label="Bracket"
      {tournament}
      sheet={sheetOf(geometry, cutAround(geometry, fixture.round, 4))}
      least={1}
      most={2.5}
      focus={fixture.index}
      close={game !== undefined}
      odds={preferences.showOdds}
    />
  {:else if table}
    <div class="standings" style:--rows={Math.min(table.rows.length, ROWS_IN_VIEW) + 2}>
      {#if table.section.name}<h2>{table.section.name}</h2>{/if}
      <Standings
        {tournament}
        {table}
        found={table.finished || table.rows.length <= ROWS_IN_VIEW
          ? undefined
          : fixture.game?.teams.home.id}
        brief
      />
    </div>
  {/if}
</div>

<style>
  .glance {
    display: flex;
    flex: 1;
    width: 100%;
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--card);
    color: var(--ink);
    container-type: size;
  }
  .standings {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-height: 100%;
    margin: auto;
    padding: var(--space-4);
    font-size: max(1rem, min(2.7cqw, 42cqh / var(--rows)));
  }
  h2 {
    font-size: 1.2em;
  }
</style>
