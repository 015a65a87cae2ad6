<!-- @component All the set-ups side by side, with their charts on the same axes. -->
<script lang="ts">
  import { SIDE_LABELS, SIDES } from '../../../src-shared/base/side';
  import { describeSide, type Study } from '../../../src-shared/odds/study';
  import type { TallyMeasure } from '../../../src-shared/odds/theory';
  import ChanceMeter from '../../parts/charts/ChanceMeter.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ChartKey from './ChartKey.svelte';
  import ComparisonTable from './ComparisonTable.svelte';
  import { spreadViews } from './spread-view';
  import SpreadChart from './SpreadChart.svelte';

  const { studies }: { studies: readonly Study[] } = $props();
  const OPTIONS: { value: TallyMeasure; label: string }[] = [
    { value: 'margin', label: 'Margin' },
    { value: 'home', label: 'Home’s score' },
    { value: 'visitor', label: 'Visitors’ score' },
  ];

  let measure = $state<TallyMeasure>('margin');
  const views = $derived(
    spreadViews(
      studies.map((study) => ({ study, measure })),
      280 / studies.length,
    ),
  );
</script>

<div class="row">
  <div class="grow">
    <Segmented label="Chart" hideLabel look="small" options={OPTIONS} bind:value={measure} />
  </div>
  <ChartKey played={studies.some(({ experiment }) => experiment)} />
</div>
<div class="columns">
  {#each views as view (view.study.letter)}
    {const { letter, sport, matchup, theory } = $derived(view.study)}
    <section class="card" aria-label="Set-up {letter}">
      <div>
        <h2>{letter} · {sport.shortName}</h2>
        <p class="soft small">{sport.rules.describe(matchup.rules)}</p>
        {#if matchup.mustSettle}<p class="soft small">Played on to a winner</p>{/if}
        {#each SIDES as side (side)}
          <p class="small">
            <strong>{SIDE_LABELS[side]}:</strong>
            {describeSide(view.study, side)}
          </p>
        {/each}
      </div>
      <ChanceMeter chances={theory.chances} names={SIDE_LABELS} digits={1} />
      <SpreadChart {view} height={12} />
      <ComparisonTable study={view.study} />
    </section>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(4, auto);
    gap: var(--space-3);
  }
  section {
    display: grid;
    grid-row: span 4;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: subgrid;
    padding: var(--space-3);
  }
</style>
