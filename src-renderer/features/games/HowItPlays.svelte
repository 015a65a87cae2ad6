<script lang="ts">
  import type { GameDefinition } from '../../../src-shared/sports/definition/game-definition';
  import KeyFigures from './report/KeyFigures.svelte';
  import { LiveReport } from './report/live-report.svelte';
  import ScoreChart from './report/ScoreChart.svelte';

  const { game }: { game: GameDefinition } = $props();
  const report = new LiveReport(() => game);
  const preview = $derived(report.current ? report.latest?.preview : null);
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id} aria-busy={!report.current}>
  <div class="stack">
    <h3 {id}>How it plays, with no handicaps</h3>
    {#if preview}<KeyFigures {preview} />{/if}
  </div>
  {#if preview}<ScoreChart {preview} height={9} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-6);
    min-height: 12.5rem;
    padding-inline: var(--space-5);
  }
  h3 {
    font-size: var(--text-l);
  }
</style>
