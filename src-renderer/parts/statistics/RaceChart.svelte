<!-- @component A table round by round. Lines that are picked out differ in dash and mark, and are named. -->
<script lang="ts">
  import {
    line,
    symbol,
    symbolCircle,
    symbolCross,
    symbolDiamond,
    symbolSquare,
    symbolStar,
    symbolTriangle,
  } from 'd3-shape';
  import { at } from '../../../src-shared/base/arrays';
  import { inProse } from '../../../src-shared/base/words';
  import type { TableRace, RaceLine } from '../../../src-shared/records/statistics/race';
  import { CHARACTER, spaced } from '../charts/axis';
  import Plot from '../charts/Plot.svelte';
  import { describeRace, levelName, racePlot, spreadOut } from './race-view';

  interface Props {
    race: TableRace;
    name: string;
    picked: readonly RaceLine[];
    byPlace: boolean;
  }

  const { race, name, picked, byPlace }: Props = $props();
  /** Team colours may clash, so the lines have their own. */
  const LOOKS = [
    { colour: 'var(--home)', dash: 'none', mark: symbolCircle },
    { colour: 'var(--visitor)', dash: '9 4', mark: symbolSquare },
    { colour: 'var(--good)', dash: '2 4', mark: symbolTriangle },
    { colour: 'var(--ink)', dash: '10 4 2 4', mark: symbolDiamond },
    { colour: 'var(--warn)', dash: '5 5', mark: symbolCross },
    { colour: 'var(--focus)', dash: '16 5', mark: symbolStar },
  ];
  const MOST_MARKS = 12;

  const plot = $derived(racePlot(race, byPlace));
  const names = $derived(picked.map(({ team }) => inProse(team.name)));
  const margin = $derived(3 + Math.max(0, ...names.map(({ length }) => length)) * CHARACTER * 1.1);
  const markEvery = $derived(Math.ceil(race.rounds.length / MOST_MARKS));
</script>

<Plot
  description={describeRace(race, name, picked)}
  across={race.rounds[0]?.date ? 'Date' : 'Round'}
  up={byPlace ? 'Place' : levelName(race)}
  acrossTicks={(room) => spaced(plot.acrossTicks, room / 1.5)}
  upTicks={plot.upTicks}
  {margin}
>
  {#snippet children({ width, height, em })}
    {const pixelsOf = (each: RaceLine): [number, number][] =>
      plot.pointsOf(each).map(([across, up]) => [across * width, (1 - up) * height])}
    {const drawn = $derived(picked.map(pixelsOf))}
    {const labelsAt = $derived(
      spreadOut(
        drawn.map((points) => points.at(-1)?.[1] ?? 0),
        1.35 * em,
        height,
      ),
    )}
    <!-- Every place is always taken, so by place the other teams would only be a tangle. -->
    {#if !byPlace}
      <path class="rest" d={race.lines.map((each) => line()(pixelsOf(each))).join('')} />
    {/if}
    {#each drawn as points, index (index)}
      {const { colour, dash, mark } = $derived(at(LOOKS, index))}
      {const shape = $derived(symbol(mark, 0.32 * em * em)())}
      <g style:color={colour}>
        <path class="picked" d={line()(points)} stroke-dasharray={dash} />
        {#each points as [x, y], step (step)}
          {#if (points.length - 1 - step) % markEvery === 0 && (byPlace || step > 0)}
            <path class="mark" d={shape} transform="translate({x} {y})" />
          {/if}
        {/each}
        <g transform="translate({width + 1.3 * em} {labelsAt[index]})">
          <path class="mark" d={shape} />
          <text x="0.7em" dy="0.32em">{names[index]}</text>
        </g>
      </g>
    {/each}
  {/snippet}
</Plot>

<style>
  .rest,
  .picked {
    fill: none;
    stroke-linejoin: round;
  }
  .rest {
    stroke: var(--line-strong);
    opacity: 0.35;
  }
  .picked {
    stroke: currentColor;
    stroke-width: 2.5;
  }
  .mark {
    fill: currentColor;
    stroke: var(--card);
    stroke-width: 2;
    paint-order: stroke;
  }
  text {
    fill: currentColor;
    font-size: 1.1em;
    font-weight: 700;
  }
</style>
