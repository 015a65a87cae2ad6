<!-- @component The chance to win through a match: Home above the middle, the Visitors below. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area, line } from 'd3-shape';
  import { at } from '../../../src-shared/base/arrays';
  import { SIDES, type PerSide } from '../../../src-shared/base/side';
  import { chanceLine, chanceSeries, describeSwing } from '../../../src-shared/odds/chance-series';
  import { describeChances, formatChances } from '../../../src-shared/odds/chance-words';
  import type { Sport, Timeline } from '../../../src-shared/sports/core/sport';
  import { spaced } from './axis';
  import Plot from './Plot.svelte';

  interface Props {
    sport: Sport;
    timeline: Timeline;
    names: PerSide<string>;
  }

  const { sport, timeline, names }: Props = $props();
  const id = $props.id();

  /** The first few rolls would otherwise be stretched across the whole chart. */
  const FEWEST_PLACES = 6;
  const LEVELS = [0, 0.25, 0.5, 0.75, 1];

  const series = $derived(chanceSeries(sport, timeline));
  const { chances, outcomes, periods, swing } = $derived(series);
  const last = $derived(chances.length - 1);
  const span = $derived(sport.prompt(timeline.state) ? Math.max(last, FEWEST_PLACES) : last);
  const cause = $derived(swing && sport.commentary(at(timeline.steps, swing.place - 1), names));

  function standing(place: number): string {
    return describeChances(formatChances(at(outcomes, place)), names);
  }

  const description = $derived(
    [
      `Chart of the chance to win. At the start: ${standing(0)}.`,
      ...periods.map(({ label, to }) => `${label}: ${standing(to)}.`),
    ].join(' '),
  );
</script>

<figure class="stack">
  <div class="key row small" aria-hidden="true">
    {#each SIDES as side (side)}
      <span class="row">
        <svg class={side} viewBox="-7 -7 14 14">
          <path d={side === 'home' ? 'M0,-6l7,12h-14z' : 'M0,6l7,-12h-14z'} fill="currentColor" />
        </svg>
        <bdi class="truncate">{names[side]}</bdi>
      </span>
    {/each}
  </div>
  <Plot
    {description}
    height={13}
    across="Play, roll by roll"
    up="Chance to win"
    upTicks={LEVELS.map((level) => ({ at: level, label: `${Math.max(level, 1 - level) * 100}%` }))}
    acrossTicks={(room) =>
      spaced(
        periods.map(({ label, from, to }) => ({ at: (from + to) / 2 / span, label })),
        room,
      )}
  >
    {#snippet children({ width, height })}
      {const x = $derived(scaleLinear([0, span], [0, width]))}
      {const y = $derived(scaleLinear([0, 1], [height, 0]))}
      {const points = $derived(
        chanceLine(series, width / 2).map(([place, chance]): [number, number] => [
          x(place),
          y(chance),
        ]),
      )}
      {const filled = $derived(area().y0(y(0.5))(points))}
      {#each SIDES as side (side)}
        <clipPath id="{id}-{side}">
          <rect y={side === 'home' ? 0 : height / 2} {width} height={height / 2} />
        </clipPath>
        <path class={['lead', side]} d={filled} clip-path="url(#{id}-{side})" />
      {/each}
      {#each periods.slice(1) as { from } (from)}
        <line class="boundary" x1={x(from)} x2={x(from)} y2={height} />
      {/each}
      <line class="level" x2={width} y1={y(0.5)} y2={y(0.5)} />
      <path class={['chance', { dense: last > width / 2 }]} d={line()(points)} />
      {#if swing}
        {const [x2, y2] = $derived([x(swing.place), y(at(chances, swing.place))])}
        <line
          class="swing"
          x1={x(swing.place - 1)}
          y1={y(at(chances, swing.place - 1))}
          {x2}
          {y2}
        />
        <path class="mark" d="M{x2},{y2 - 6}l6,6l-6,6l-6,-6z" />
      {/if}
      {#if swing?.place !== last}<circle cx={x(last)} cy={y(at(chances, last))} r="3" />{/if}
    {/snippet}
  </Plot>
  <figcaption class="small">
    {#if swing}
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <path class="mark" d="M0,-6l6,6l-6,6l-6,-6z" />
      </svg>
      <strong>{describeSwing(swing, names)}</strong>
      <span class="soft">{cause}</span>
    {:else}
      <span class="soft">The line moves with every roll.</span>
    {/if}
    {#if at(outcomes, 0).draw > 0}<span class="soft">
        A draw counts as half for each side.
      </span>{/if}
  </figcaption>
</figure>

<style>
  figure {
    --gap: var(--space-1);
  }
  .home {
    color: var(--home);
  }
  .visitor {
    color: var(--visitor);
  }
  .lead {
    fill: currentColor;
    opacity: 0.25;
  }
  .boundary,
  .level {
    stroke: var(--line-strong);
  }
  .boundary {
    stroke-dasharray: 2 3;
  }
  .chance {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.75;
    stroke-linejoin: round;
  }
  .dense {
    stroke-width: 1;
  }
  .swing {
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .mark {
    fill: var(--lamp);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--ink);
  }
  .key {
    justify-content: center;
    gap: var(--space-4);
    font-weight: 700;
  }
  .key span {
    max-width: 48%;
    gap: var(--space-1);
  }
  figcaption {
    overflow-wrap: anywhere;
  }
  svg {
    flex: none;
    width: 0.9em;
    vertical-align: -0.08em;
  }
</style>
