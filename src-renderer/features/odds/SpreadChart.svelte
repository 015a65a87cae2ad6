<!-- @component The distribution of a score or the margin: exact as bars, simulated as dots. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { at } from '../../../src-shared/base/arrays';
  import { mean } from '../../../src-shared/dice/distribution';
  import { formatSigned } from '../../../src-shared/odds/chance-words';
  import type { Bar } from '../../../src-shared/odds/histogram';
  import { measureName } from '../../../src-shared/odds/theory';
  import { spaced } from '../../parts/charts/axis';
  import Plot from '../../parts/charts/Plot.svelte';
  import { countedMatches } from './comparison-words';
  import { describeChart, matchesOffChart, type SpreadView } from './spread-view';

  const { view, height: rems }: { view: SpreadView; height: number } = $props();
  const { study, measure, bars, top } = $derived(view);
  const { least, most: firstMost } = $derived(at(bars, 0));
  const { most } = $derived(at(bars, bars.length - 1));
  const centre = $derived(mean(study.theory.measures[measure]));
  const offChart = $derived(matchesOffChart(view));

  const across = $derived(scaleLinear([least - 0.5, most + 0.5], [0, 1]));
  const up = $derived(scaleLinear([0, top * 1.18], [0, 1]));
  const grouping = $derived(firstMost > least ? `, in ${firstMost - least + 1}s` : '');

  function toneOf(bar: Bar): string {
    if (measure !== 'margin') return measure;
    if (bar.most < 0) return 'visitor';
    return bar.most > 0 ? 'home' : 'level';
  }
</script>

<figure>
  <Plot
    description={describeChart(view)}
    height={rems}
    across={measureName(measure, study.theory.units) + grouping}
    up="Share of matches"
    upTicks={up.ticks(4).map((tick) => ({ at: up(tick), label: up.tickFormat(4, '%')(tick) }))}
    acrossTicks={(room) =>
      spaced(
        across
          .ticks(room / 4)
          .filter(Number.isInteger)
          .map((tick) => ({ at: across(tick), label: formatSigned(tick) })),
        room,
      )}
  >
    {#snippet children({ width, height })}
      {const x = (value: number): number => across(value) * width}
      {const y = (share: number): number => (1 - up(share)) * height}
      {const step = $derived(width / bars.length)}
      {const gap = $derived(step < 3 ? 0 : Math.max(0.75, step / 8))}
      {#each bars as bar (bar.least)}
        <rect
          class={toneOf(bar)}
          x={x(bar.least - 0.5) + gap / 2}
          y={y(bar.exact)}
          width={step - gap}
          height={height - y(bar.exact)}
        />
      {/each}
      {#if measure === 'margin' && least < 0 && most > 0}
        {const zero = $derived(x(grouping ? -0.5 : 0))}
        <line class="zero" x1={zero} x2={zero} y1={y(top)} y2={height} />
      {/if}
      <line class="mean" x1={x(centre)} x2={x(centre)} y2={height} />
      <text
        x={x(centre)}
        dx={across(centre) > 0.5 ? '-0.35em' : '0.35em'}
        dy="0.65em"
        text-anchor={across(centre) > 0.5 ? 'end' : 'start'}
      >
        Mean {formatSigned(centre, 1)}
      </text>
      {#each bars.filter(({ seen }) => seen > 0) as bar (bar.least)}
        <circle
          cx={x((bar.least + bar.most) / 2)}
          cy={y(bar.seen)}
          r={Math.min(Math.max(step * 0.4, 1.6), 4)}
        />
      {/each}
    {/snippet}
  </Plot>
  {#if study.experiment}
    <figcaption class="soft">
      {#if offChart > 0}{countedMatches(offChart)} fell off the chart.{/if}
    </figcaption>
  {/if}
</figure>

<style>
  figure {
    min-width: 0;
  }
  rect {
    opacity: 0.6;
  }
  .home {
    fill: var(--home);
  }
  .visitor {
    fill: var(--visitor);
  }
  .level {
    fill: var(--line-strong);
  }
  .zero {
    stroke: var(--line-strong);
  }
  .mean {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 4;
  }
  circle {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 0.5;
  }
  figcaption {
    min-height: 1.4em;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
