<!-- @component All the set-ups side by side, with their charts on the same axes. -->
<script lang="ts">
  import { describeSide, type Study } from '../../src-shared/odds/study';
  import type { Measure } from '../../src-shared/odds/theory';
  import { SIDE_LABELS, SIDES } from '../../src-shared/side';
  import Segmented from '../ui/Segmented.svelte';
  import ChanceMeter from './ChanceMeter.svelte';
  import ChartKey from './ChartKey.svelte';
  import FindingsTable from './FindingsTable.svelte';
  import { spreadViews } from './spread-view';
  import SpreadChart from './SpreadChart.svelte';

  const { studies }: { studies: readonly Study[] } = $props();
  const OPTIONS: { value: Measure; label: string }[] = [
    { value: 'margin', label: 'Margin' },
    { value: 'home', label: 'Home’s score' },
    { value: 'visitor', label: 'Visitors’ score' },
  ];

  let measure = $state<Measure>('margin');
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
    {const { letter, sport, meeting, theory } = $derived(view.study)}
    <section class="card" aria-label="Set-up {letter}">
      <div>
        <h2>{letter} · {sport.shortName}</h2>
        <p class="soft small">{sport.rules.describe(meeting.rules)}</p>
        {#each SIDES as side (side)}
          <p class="small">
            <strong>{SIDE_LABELS[side]}:</strong>
            {describeSide(view.study, side)}
          </p>
        {/each}
      </div>
      <ChanceMeter chance={theory.chance} names={SIDE_LABELS} digits={1} />
      <SpreadChart {view} height={12} />
      <FindingsTable study={view.study} />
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
